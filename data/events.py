"""What is looked up about events without reading their states: their matches, the past ones, and titles."""

from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple


class Past(NamedTuple):
    id: int
    name: str
    ended_at: float


class Title(NamedTuple):
    event: str
    place: int


def link_matches(connection: Connection, event_id: int, match_ids: Iterable[int]) -> None:
    connection.executemany("INSERT INTO event_matches VALUES (?, ?)", [(one, event_id) for one in match_ids])


def event_of_match(connection: Connection, match_id: int) -> int | None:
    row = connection.execute("SELECT event_id FROM event_matches WHERE match_id = ?", (match_id,)).fetchone()
    return row[0] if row else None


def save_past(connection: Connection, guild_id: int, past: Past, places: Mapping[int, int]) -> None:
    """`places` are those on the podium, by user. They replace any that the event had."""
    connection.execute("INSERT OR IGNORE INTO past_events VALUES (?, ?, ?, ?)", (*past, guild_id))
    connection.execute("DELETE FROM event_titles WHERE event_id = ?", (past.id,))
    connection.executemany(
        "INSERT INTO event_titles VALUES (?, ?, ?)", [(past.id, *item) for item in places.items()]
    )


def past_events(connection: Connection, guild_id: int, count: int, skip: int = 0) -> list[Past]:
    """The latest first."""
    query = "SELECT id, name, ended_at FROM past_events WHERE guild_id = ? ORDER BY ended_at DESC LIMIT ?, ?"
    return [Past(*row) for row in connection.execute(query, (guild_id, skip, count))]


def titles_of(connection: Connection, guild_id: int, user_id: int) -> list[Title]:
    """The best first, and of those the latest."""
    rows = connection.execute(
        "SELECT name, place FROM event_titles JOIN past_events ON id = event_id "
        "WHERE user_id = ? AND guild_id = ? ORDER BY place, ended_at DESC",
        (user_id, guild_id),
    )
    return [Title(*row) for row in rows]
