"""The dated copies of a database: what they are called, and how long those that the bot makes are kept."""

import itertools
import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

DAILY = "daily"
DAILY_KEPT = 7
LONGEST_KEPT = timedelta(days=30)
"""The privacy policy and `/mahjong privacy` state this."""
_DATE = "%Y%m%d-%H%M%S"


class Copy(NamedTuple):
    made: datetime
    file: Path
    reason: str | None
    """Why it was made. None for one that the operator asked for, which is never deleted."""
    is_whole: bool
    """False for a copy that was broken off, and for the side files of a replaced database."""


def backup_folder(database: Path) -> Path:
    return database.parent / "backups"


def dated_name(database: Path, folder: Path, *labels: str, now: datetime | None = None) -> Path:
    """A name in `folder` that no file has yet, for a copy of the database."""
    stem = "-".join((database.stem, (now or datetime.now(UTC)).strftime(_DATE), *labels))
    names = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{database.suffix}" for n in itertools.count(1))
    return next(name for name in names if not name.exists())


def copies_of(database: Path) -> list[Copy]:
    """Those in its backup folder and beside it, oldest first."""
    real = database.resolve()
    return sorted([*_found(database, backup_folder(database)), *_found(real, real.parent)])


def _found(database: Path, folder: Path) -> Iterator[Copy]:
    name = re.compile(
        rf"{re.escape(database.stem)}-(?P<made>\d{{8}}-\d{{6}})"
        rf"(-(?P<reason>{DAILY}|replaced|rescued|schema-\d+))?(-\d+)?{re.escape(database.suffix)}"
        r"(?P<part>(\.partial)?(-wal|-shm|-journal)?)"
    )
    for file in folder.glob("*"):
        if parts := name.fullmatch(file.name):
            made = datetime.strptime(parts["made"], _DATE).replace(tzinfo=UTC)
            yield Copy(made, file, parts["reason"], not parts["part"])


def daily_copies(database: Path) -> list[Copy]:
    return [copy for copy in copies_of(database) if copy.reason == DAILY and copy.is_whole]


def expire(database: Path, now: datetime) -> None:
    """Deletes the bot's own copies that are too old or too many. Call it when no daily one is being made."""
    dailies = [copy for copy in daily_copies(database) if copy.made <= now][-DAILY_KEPT:]
    for copy in copies_of(database):
        is_surplus = copy.reason == DAILY and copy.made <= now and copy not in dailies
        if is_surplus or (copy.reason and now - copy.made >= LONGEST_KEPT):
            copy.file.unlink(missing_ok=True)
