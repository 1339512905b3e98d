"""Bringing a database to this release's schema, through the numbered files of `migrations/`."""

import sqlite3
from collections import Counter
from importlib import resources
from pathlib import Path

from data.sqlite import copies, files
from data.sqlite.errors import DatabaseRefused
from data.sqlite.facts import RESTORED, load_fact

OLDEST_SQLITE = (3, 35)
"""It brought RETURNING. Python on Linux uses the system's library, which may be older."""


def migrations() -> dict[int, str]:
    folder = resources.files("data.sqlite") / "migrations"
    scripts = (file for file in folder.iterdir() if file.name.endswith(".sql"))
    return dict(sorted((int(file.name.split("_")[0]), file.read_text(encoding="utf-8")) for file in scripts))


def usable_version(path: Path, *, thorough: bool = False) -> int:
    """The file's schema version, if this release can use it. Never writes to it."""
    version = files.check(path, thorough=thorough)
    if version > max(migrations()):
        raise DatabaseRefused(
            f"The database {path} is from a newer release and was left untouched: upgrade majiang-bot."
        )
    return version


def connect_writer(path: Path) -> sqlite3.Connection:
    """The one connection that writes, to a file that is checked and up to date. Hold its lock first."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise DatabaseRefused(
            f"This Python has SQLite {sqlite3.sqlite_version}: use one with {needed} or later."
        )
    with files.refusing(f"The database {path} cannot be opened for writing"):
        if not path.exists():
            refuse_if_lost(path)
            # It will hold hidden tiles and interaction tokens.
            path.touch(mode=0o600)
        version = usable_version(path)
        connection = files.connect(path, writable=True)
        try:
            _configure(connection)
            _migrate(connection, path, version)
            connection.execute("PRAGMA foreign_keys = ON")
            # A backup has no log file until it is first read in WAL mode, and `Presence` watches that file.
            connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except BaseException:
            connection.close()
            raise
    return connection


def refuse_if_lost(path: Path) -> None:
    """A blank database would look like a working bot, while its daily backups pushed the real ones out."""
    folder = copies.backup_folder(path)
    backups = [copy.file for copy in copies.copies_of(path) if copy.is_whole and copy.file.parent == folder]
    if backups:
        raise DatabaseRefused(
            f"The database {path} is missing: put it back, or run `majiang restore {backups[-1]}`. "
            f"To start afresh instead, move {folder} away."
        )


def _configure(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
        # Switching to WAL would write a journal file. If a kill left that behind, the next start's
        # read-only check could not open the database.
        connection.execute("PRAGMA journal_mode = MEMORY")
    connection.executescript(
        """PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA secure_delete = ON;
        PRAGMA journal_size_limit = 16777216;"""
    )


def _migrate(connection: sqlite3.Connection, path: Path, version: int) -> None:
    pending = {number: script for number, script in migrations().items() if number > version}
    if not pending:
        return
    # A restored file has its backup for a copy. A new one would keep erased people for longer.
    if version and load_fact(connection, RESTORED) is None:
        files.copy(path, copies.dated_name(path, copies.backup_folder(path), f"schema-{version}"))
    steps = (
        # With foreign keys on, dropping a table to rebuild it would delete every row that refers to it.
        "PRAGMA foreign_keys = OFF",
        "BEGIN IMMEDIATE",
        *pending.values(),
        f"PRAGMA application_id = {files.APPLICATION_ID}",
        f"PRAGMA user_version = {max(pending)}",
    )
    problem = f"The database {path} could not be upgraded, and is as it was"
    with files.refusing(problem), connection:
        broken_before = _broken_references(connection)
        connection.executescript("\n;".join(steps))
        broken = _broken_references(connection)
        if broken.total() > broken_before.total():
            raise DatabaseRefused(f"{problem} (rows of {', '.join(broken)} would refer to nothing).")


def _broken_references(connection: sqlite3.Connection) -> Counter[str]:
    """For each SQL table, how many of its rows refer to a row that is missing."""
    return Counter(table for table, *_ in connection.execute("PRAGMA foreign_key_check"))
