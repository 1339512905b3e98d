"""Making a backup, and putting one back."""

from contextlib import closing
from pathlib import Path

from data.sqlite import files, schema
from data.sqlite.errors import DatabaseRefused

_SIDE_FILES = ("-wal", "-shm", "-journal")


def back_up(database: Path, target: Path | None = None) -> Path:
    """Copies the database, in use or not, to a new file or into a folder, and checks the copy."""
    files.require(database)
    target = target or files.dated_name(database, files.backup_folder(database))
    if target.is_dir() or not (target.suffix or target.exists()):
        target = files.dated_name(database, target)
    if target.exists():
        raise DatabaseRefused(f"{target} exists already: name a new file, or a folder.")
    files.copy(database, target)
    try:
        files.check(target, thorough=True)
    except DatabaseRefused as error:
        target.unlink()
        raise DatabaseRefused(f"The database {database} is damaged, so no backup was made.") from error
    return target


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
            kept = _set_aside(database)
            incoming.replace(database)
        finally:
            incoming.unlink(missing_ok=True)
    return kept


def _set_aside(database: Path) -> Path | None:
    """Moves the files as they are, for they may be damaged. A log left behind would corrupt their heir."""
    kept = files.dated_name(database, database.parent, "replaced")
    for suffix in ("", *_SIDE_FILES):
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{kept}{suffix}")
    return kept if kept.exists() else None
