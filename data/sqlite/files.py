"""A database as a file: locking it, checking it and copying it."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from data.sqlite.errors import DatabaseRefused

APPLICATION_ID = int.from_bytes(b"MJNG")
CHECKED_WHOLE_BYTES = 64 * 2**20
"""A bigger file is checked at start only where play needs it, so that starting stays quick."""
LIVE_TABLES = ("activities", "activity_people", "messages", "notes", "facts")


def connect(path: Path, *, writable: bool = False) -> sqlite3.Connection:
    """A connection that begins no transaction unless it is told to."""
    uri = f"{file_uri(path.absolute())}?mode={'rwc' if writable else 'ro'}"
    return sqlite3.connect(
        uri, uri=True, isolation_level=None, timeout=1, check_same_thread=False, cached_statements=256
    )


def file_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so the server of a Windows share is written as part of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def primary_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def refusing(problem: str) -> Iterator[None]:
    """Turns a failure of the disk or of SQLite into one sentence, which starts with `problem`."""
    try:
        yield
    except OSError as error:
        raise DatabaseRefused(f"{problem} ({error.strerror}).") from error
    except sqlite3.Error as error:
        raise DatabaseRefused(f"{problem} ({error}).") from error


def require(path: Path) -> None:
    if not path.is_file():
        raise DatabaseRefused(f"There is no database at {path} yet.")


def lock(path: Path) -> sqlite3.Connection:
    """Claims the database until the result is closed, or the process ends in any way.

    The claim is SQLite's own lock on an empty file beside it, which works alike on every system.
    """
    with refusing(f"The database {path} cannot be opened for writing"):
        if path.is_dir():
            raise DatabaseRefused(f"{path} is a folder: name a file in it as the database.")
        path.parent.mkdir(parents=True, exist_ok=True)
        claim = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, check_same_thread=False)
        try:
            claim.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            claim.close()
            if primary_code(error) != sqlite3.SQLITE_BUSY:
                raise
            raise DatabaseRefused(f"Another majiang is using the database {path}: stop it first.") from None
    return claim


def check(path: Path, *, thorough: bool = False) -> int:
    """The file's schema version, 0 if it is blank. Refuses it if damaged or foreign; never writes to it."""
    damaged = f"{path} is damaged and was left untouched: use `majiang restore` with a sound backup."
    with refusing(f"The database {path} cannot be read"), closing(connect(path)) as connection:
        try:
            rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            tables = {name for (name,) in rows}
            if tables and connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise DatabaseRefused(f"{path} is another program's database, and was left untouched.")
            if _is_cut_short(connection, path):
                raise DatabaseRefused(damaged)
            if thorough:
                checks = ["integrity_check(1)"]
            elif path.stat().st_size <= CHECKED_WHOLE_BYTES:
                checks = ["quick_check(1)"]
            else:
                checks = [f"quick_check({table})" for table in LIVE_TABLES if table in tables]
            if any(connection.execute(f"PRAGMA {each}").fetchall() != [("ok",)] for each in checks):
                raise DatabaseRefused(damaged)
            return int(connection.execute("PRAGMA user_version").fetchone()[0])
        except UnicodeDecodeError as error:
            raise DatabaseRefused(damaged) from error
        except sqlite3.Error as error:
            if primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise DatabaseRefused(damaged) from error
            raise


def _is_cut_short(connection: sqlite3.Connection, path: Path) -> bool:
    """SQLite reads the missing end of a last page as zeros, which its own checks can take for data."""
    log = Path(f"{path.resolve()}-wal")
    if log.exists() and log.stat().st_size:
        # A full disk can leave half a page, which the log still holds whole.
        return False
    return bool(path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0])


def copy(source: Path, target: Path) -> None:
    """Copies one moment of a database, in use or not."""
    with refusing(f"{source} could not be copied to {target}"), closing(connect(source)) as reader:
        save(reader, target)


def save(reader: sqlite3.Connection, target: Path) -> None:
    """Writes a connection's database to one file, which appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    target.parent.mkdir(parents=True, exist_ok=True)
    partial.unlink(missing_ok=True)
    try:
        partial.touch(mode=0o600)
        with closing(connect(partial, writable=True)) as writer:
            reader.backup(writer)
            writer.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
