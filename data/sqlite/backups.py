"""Making a backup, and putting one back."""

from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import Connection

from data.sqlite import copies, erasure_log, files, schema
from data.sqlite.errors import DatabaseRefused
from data.sqlite.facts import RESTORED, save_fact

_SIDE_FILES = ("-wal", "-shm", "-journal")


def back_up(database: Path, target: Path | None = None) -> Path:
    """Copies the database, in use or not, to a new file or into a folder, and checks the copy."""
    files.require(database)
    target = target or copies.dated_name(database, copies.backup_folder(database))
    if target.is_dir() or not (target.suffix or target.exists()):
        target = copies.dated_name(database, target)
    if target.exists():
        raise DatabaseRefused(f"{target} exists already: name a new file, or a folder.")
    _copy_checked(database, target)
    return target


def back_up_daily(database: Path, now: datetime) -> None:
    """Makes a backup, unless the last day has one."""
    if not any(now - timedelta(days=1) < copy.made <= now for copy in copies.daily_copies(database)):
        folder = copies.backup_folder(database)
        _copy_checked(database, copies.dated_name(database, folder, copies.DAILY, now=now))


def _copy_checked(database: Path, target: Path) -> None:
    files.copy(database, target)
    try:
        files.check(target, thorough=True)
    except DatabaseRefused as error:
        target.unlink()
        raise DatabaseRefused(f"The database {database} is damaged, so no backup was made.") from error


def delete_old_copies(database: Path, now: datetime) -> None:
    with files.refusing(f"Old copies of {database} could not be deleted"):
        copies.expire(database, now)


def forget_old_erasures(connection: Connection, database: Path, now: datetime) -> None:
    """An erasure is remembered for as long as a copy from before it may exist, here or elsewhere."""
    made = [copy.made for copy in copies.copies_of(database)]
    erasure_log.forget_before(connection, min([now - copies.LONGEST_KEPT, *made]))


def restore(database: Path, backup: Path) -> Path | None:
    """Replaces the database with a backup that passes every check, and says where the old one is kept."""
    if not backup.is_file():
        raise DatabaseRefused(f"There is no backup at {backup}.")
    if database.exists() and backup.samefile(database):
        raise DatabaseRefused(f"{backup} is the database itself: name a backup of it.")
    database = database.resolve()
    incoming = database.with_name(f"{database.name}.incoming")
    with closing(files.lock(database)), files.refusing(f"The database {database} could not be replaced"):
        if not schema.usable_version(backup, thorough=True):
            raise DatabaseRefused(f"{backup} is empty, so nothing was restored.")
        try:
            files.copy(backup, incoming)
            kept = copies.dated_name(database, database.parent, "replaced")
            with closing(files.connect(incoming, writable=True)) as connection:
                save_fact(connection, RESTORED, kept.name)
            _set_aside(database, kept)
            incoming.replace(database)
        finally:
            incoming.unlink(missing_ok=True)
    return kept if kept.exists() else None


def _set_aside(database: Path, kept: Path) -> None:
    """Renames the database and its side files. They may be damaged, so they are not opened.

    SQLite would apply a log that was left behind to the restored database, and corrupt it.
    """
    for suffix in ("", *_SIDE_FILES):
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{kept}{suffix}")
