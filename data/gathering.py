"""Who wants to hear of which tables, whom they have blocked, and the house rules that they keep."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import Struct, json, structs

from data.preferences import Preset


class Wishes(Struct, frozen=True, omit_defaults=True):
    """Other people are named by `erasure_log.fingerprint`, so that being erased lifts no block."""

    muted: tuple[str, ...] = ()
    """The kinds of message that they turned off."""
    blocked: tuple[str, ...] = ()
    invited: dict[str, float] = {}
    """Whom they have lately invited, and when."""
    called_at: float = 0
    """When a call for players last pinged them."""
    saved_rules: dict[str, Preset] = {}
    last_rules: dict[str, dict[str, Any]] = {}
    """By game, the house rules of the last match that they hosted."""


class Interest(NamedTuple):
    rules: str
    over_days: bool


def load_wishes(connection: Connection, user_id: int) -> Wishes:
    row = connection.execute("SELECT state FROM wishes WHERE user_id = ?", (user_id,)).fetchone()
    return json.decode(row[0], type=Wishes) if row else Wishes()


def update_wishes(connection: Connection, user_id: int, edit: Callable[[Wishes], Wishes]) -> Wishes:
    wishes = edit(load_wishes(connection, user_id))
    connection.execute("REPLACE INTO wishes VALUES (?, ?)", (user_id, json.encode(wishes)))
    return wishes


def subscribers(connection: Connection, guild_id: int, interest: Interest, called_by: float) -> list[int]:
    """Those whom no call has pinged since `called_by`. Whoever has waited longest is first."""
    rows = connection.execute(
        "SELECT user_id, coalesce(json_extract(CAST(state AS TEXT), '$.called_at'), 0) AS called_at "
        "FROM subscriptions LEFT JOIN wishes USING (user_id) "
        "WHERE guild_id = ? AND rules = ? AND over_days = ? AND called_at <= ? ORDER BY called_at, user_id",
        (guild_id, *interest, called_by),
    )
    return [row[0] for row in rows]


def interests_of(connection: Connection, guild_id: int, user_id: int) -> list[Interest]:
    query = "SELECT rules, over_days FROM subscriptions WHERE user_id = ? AND guild_id = ?"
    return [Interest(rules, bool(slow)) for rules, slow in connection.execute(query, (user_id, guild_id))]


def subscribe(connection: Connection, guild_id: int, user_id: int, interest: Interest) -> None:
    connection.execute(
        "INSERT OR IGNORE INTO subscriptions VALUES (?, ?, ?, ?)", (guild_id, *interest, user_id)
    )


def set_interests(connection: Connection, guild_id: int, user_id: int, interests: Iterable[Interest]) -> None:
    connection.execute("DELETE FROM subscriptions WHERE user_id = ? AND guild_id = ?", (user_id, guild_id))
    for interest in interests:
        subscribe(connection, guild_id, user_id, interest)


def call_role(connection: Connection, guild_id: int) -> int | None:
    row = connection.execute("SELECT role_id FROM call_roles WHERE guild_id = ?", (guild_id,)).fetchone()
    return row[0] if row else None


def set_call_role(connection: Connection, guild_id: int, role_id: int | None) -> None:
    connection.execute("DELETE FROM call_roles WHERE guild_id = ?", (guild_id,))
    if role_id:
        connection.execute("INSERT INTO call_roles (guild_id, role_id) VALUES (?, ?)", (guild_id, role_id))


def take_role_ping(connection: Connection, guild_id: int, now: float, every: float) -> list[int]:
    """The server's role, if it has one that was not pinged in the last `every` seconds. Now it has been."""
    update = "UPDATE call_roles SET pinged_at = ? WHERE guild_id = ? AND pinged_at <= ? RETURNING role_id"
    return [row[0] for row in connection.execute(update, (now, guild_id, now - every))]


def name_in_server(connection: Connection, guild_id: int, user_id: int) -> str | None:
    """None for somebody who has finished no match there."""
    query = "SELECT name FROM members WHERE user_id = ? AND guild_id = ?"
    row = connection.execute(query, (user_id, guild_id)).fetchone()
    return row[0] if row else None


def own_gathering_data(connection: Connection, user_id: int) -> dict[str, Any]:
    """For a person's copy of their data. Other people are only counted."""
    wishes = load_wishes(connection, user_id)
    rows = connection.execute(
        "SELECT guild_id, rules, over_days FROM subscriptions WHERE user_id = ?", (user_id,)
    )
    return structs.asdict(wishes) | {
        "blocked": len(wishes.blocked),
        "invited": len(wishes.invited),
        "subscriptions": [
            {"server_id": str(guild_id), "game": rules, "over_days": bool(slow)}
            for guild_id, rules, slow in rows
        ],
    }
