"""Making all that is derived again, from the stored matches and their events."""

from collections.abc import Callable
from sqlite3 import Connection

from data.matches import load_results, match_at
from data.results import count_match

DERIVED_TABLES = ("results", "standings", "careers", "rivals", "stale_ratings")


def rebuild(connection: Connection, progress: Callable[[int, int], None]) -> int:
    """Tells `progress` how many matches are done, of how many, and returns how many were counted."""
    for table in DERIVED_TABLES:
        connection.execute(f"DELETE FROM {table}")
    order = [seq for (seq,) in connection.execute("SELECT seq FROM matches WHERE NOT voided ORDER BY seq")]
    for done, seq in enumerate(order, 1):
        match = match_at(connection, seq)
        count_match(connection, seq, match, load_results(connection, match))
        progress(done, len(order))
    return len(order)
