"""Who may not play in a server."""

from sqlite3 import Connection
from typing import NamedTuple

from data.sqlite.erasure_log import fingerprint

_IN_FORCE = "(until IS NULL OR until > ?)"


class Bar(NamedTuple):
    until: float | None
    """None is for good."""
    reason: str
    """Empty once its person has been erased."""


def bar_on(connection: Connection, guild_id: int, user_id: int, now: float) -> Bar | None:
    row = connection.execute(
        f"SELECT until, reason FROM bars WHERE guild_id = ? AND fingerprint = ? AND {_IN_FORCE}",
        (guild_id, fingerprint(user_id), now),
    ).fetchone()
    return Bar(*row) if row else None


def set_bar(connection: Connection, guild_id: int, user_id: int, name: str, bar: Bar) -> None:
    connection.execute(
        "REPLACE INTO bars VALUES (?, ?, ?, ?, ?, ?)",
        (guild_id, fingerprint(user_id), bar.until, user_id, name, bar.reason),
    )


def lift_bar(connection: Connection, guild_id: int, user_id: int) -> None:
    connection.execute(
        "DELETE FROM bars WHERE guild_id = ? AND fingerprint = ?", (guild_id, fingerprint(user_id))
    )


def barred_people(connection: Connection, guild_id: int, now: float) -> dict[int, str]:
    """Their names, by user. Those who have been erased are not known."""
    query = f"SELECT user_id, name FROM bars WHERE guild_id = ? AND user_id IS NOT NULL AND {_IN_FORCE}"
    return dict(connection.execute(query, (guild_id, now)))


def delete_ended_bars(connection: Connection, now: float) -> None:
    connection.execute("DELETE FROM bars WHERE until <= ?", (now,))
