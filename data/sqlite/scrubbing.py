"""Getting what was erased out of the file itself.

`secure_delete` zeroes a deleted row, but two kinds of copy outlive it: old pages in the write-ahead log,
and leftovers in the unused part of any page that SQLite once moved the row out of.
"""

import sqlite3
from contextlib import suppress

from data.sqlite import erasure_log
from data.sqlite.errors import DatabaseRefused
from data.sqlite.facts import load_fact, save_fact

PERSONAL_TABLES = (
    "members",
    "people",
    "wishes",
    "event_titles",
    "bars",
    "hidden",
    "manager_log",
    "subscriptions",
    "erasures",
    "activities",
    "activity_people",
    "messages",
    "notes",
)
ROWS_REWRITTEN_IN_PLAY = 5000
"""Rewriting more would hold up moves, so it is left to `Database.finish_scrubbing`."""


def scrub_after_commit(connection: sqlite3.Connection) -> None:
    """Notes what is owed. The fact `scrub-pages` lists the tables still to rewrite; empty, it means all."""
    connection.execute("INSERT OR REPLACE INTO facts VALUES ('scrub-log', ''), ('scrub-pages', '')")


def log_after_commit(connection: sqlite3.Connection) -> None:
    """Has the next `scrub` write the erasure log."""
    save_fact(connection, "scrub-log", "")


def scrub(connection: sqlite3.Connection, *, stopping: bool = False) -> None:
    """Call it between transactions. It never fails: what cannot be done now stays owed."""
    with suppress(sqlite3.Error):
        if not stopping and not _is_owed(connection, "scrub-log"):
            return
        # Waiting for a reader, such as a backup, would hold up every move.
        connection.execute("PRAGMA busy_timeout = 0")
        is_logged = _write_erasure_log(connection)
        if _is_owed(connection, "scrub-pages") and (stopping or _rows(connection) <= ROWS_REWRITTEN_IN_PLAY):
            while scrub_next_table(connection):
                pass
        blocked, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if is_logged and not blocked:
            connection.execute("DELETE FROM facts WHERE name = 'scrub-log'")


def _write_erasure_log(connection: sqlite3.Connection) -> bool:
    try:
        erasure_log.flush(connection)
    except DatabaseRefused:
        # The bot's upkeep meets the same fault, and reports it.
        return False
    return True


def _is_owed(connection: sqlite3.Connection, name: str) -> bool:
    return connection.execute("SELECT 1 FROM facts WHERE name = ?", (name,)).fetchone() is not None


def _rows(connection: sqlite3.Connection) -> int:
    return sum(connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in PERSONAL_TABLES)


def scrub_next_table(connection: sqlite3.Connection) -> bool:
    """Rewrites one table in a transaction of its own. False if none was owed.

    Emptying a table zeroes its pages, and it is then filled again. VACUUM would copy every hand too.
    """
    owed = load_fact(connection, "scrub-pages")
    if owed is None:
        return False
    table, *rest = [name for name in owed.split() if name in PERSONAL_TABLES] or PERSONAL_TABLES
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
            connection.execute(f"DELETE FROM {table}")
            connection.execute(f"INSERT INTO {table} SELECT * FROM kept")
            connection.execute("DROP TABLE kept")
            if rest:
                save_fact(connection, "scrub-pages", " ".join(rest))
            else:
                connection.execute("DELETE FROM facts WHERE name = 'scrub-pages'")
                save_fact(connection, "scrub-log", "")
    finally:
        connection.execute("PRAGMA foreign_keys = ON")
    return True
