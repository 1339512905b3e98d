"""Making all that is derived again, from the stored matches and their events."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from data.matches.storage import UNREADABLE, load_counted_results, match_at
from data.sqlite import files, schema
from data.sqlite.errors import DatabaseRefused
from data.standings.results import count_match

DERIVED_TABLES = (
    "results",
    "standings",
    "careers",
    "rivals",
    "stale_results",
    "stale_ratings",
    "collected",
    "uncollected",
)


def rebuild(connection: Connection, progress: Callable[[int, int], None]) -> int:
    """Tells `progress` how many matches are done, of how many, and returns how many were counted."""
    for table in DERIVED_TABLES:
        connection.execute(f"DELETE FROM {table}")
    order = [seq for (seq,) in connection.execute("SELECT seq FROM matches WHERE NOT voided ORDER BY seq")]
    for done, seq in enumerate(order, 1):
        match = match_at(connection, seq)
        try:
            results = load_counted_results(connection, match)
        except UNREADABLE as error:
            raise DatabaseRefused(
                f"The hands of match {match.id} cannot be read, so nothing was changed: void it first."
            ) from error
        count_match(connection, seq, match, results)
        progress(done, len(order))
    return len(order)


def rebuild_file(path: Path, progress: Callable[[int, int], None]) -> int:
    """Rebuilds a database that no bot is using, in one transaction: broken off, it changes nothing."""
    files.require(path)
    with (
        closing(files.lock(path)),
        closing(schema.connect_writer(path)) as connection,
        files.refusing(f"The database {path} could not be rebuilt, and is as it was"),
        connection,
    ):
        connection.execute("BEGIN IMMEDIATE")
        return rebuild(connection, progress)
