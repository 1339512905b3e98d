"""What people and servers chose. None always means that no choice was made."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from msgspec import Struct, json


class Person(Struct, frozen=True, omit_defaults=True):
    text_mode: bool = False
    language: str | None = None
    marks: bool | None = None
    ready_hints: bool = True
    two_taps: bool = False
    """A tile is picked by one tap, and thrown by a second."""
    prompt_messages: bool = False
    """Each prompt comes as a new message at any pace, so that a screen reader speaks it."""
    zone: str | None = None
    quiet_hours: tuple[int, int] | None = None
    """From and until, in hours of the day in `zone`."""
    quiet_offered: bool = False
    holidays: tuple[tuple[float, float], ...] = ()
    """From and until, in Unix seconds, oldest first."""
    silenced: tuple[str, ...] = ()
    """What they do not want to hear from their tables."""
    dm_channel: int | None = None
    dm_closed_at: float | None = None
    """When a DM to them was last refused."""


class Preset(Struct, frozen=True):
    rules: str
    options: dict[str, Any]


class Server(Struct, frozen=True, omit_defaults=True):
    rules: str | None = None
    pace: str | None = None
    language: str | None = None
    options: dict[str, dict[str, Any]] = {}
    """Default house rules, by game."""
    presets: dict[str, Preset] = {}
    """Named sets of house rules."""
    channels: tuple[int, ...] = ()
    """Where tables may open; anywhere if empty."""
    fewest_rated_seats: int = 2
    only_managers_make_events: bool = False


def load_person(connection: Connection, user_id: int) -> Person:
    row = connection.execute("SELECT state FROM people WHERE user_id = ?", (user_id,)).fetchone()
    return json.decode(row[0], type=Person) if row else Person()


def update_person(connection: Connection, user_id: int, edit: Callable[[Person], Person]) -> Person:
    person = edit(load_person(connection, user_id))
    connection.execute("REPLACE INTO people VALUES (?, ?)", (user_id, json.encode(person)))
    return person


def load_server(connection: Connection, guild_id: int) -> Server:
    row = connection.execute("SELECT state FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return json.decode(row[0], type=Server) if row else Server()


def update_server(connection: Connection, guild_id: int, edit: Callable[[Server], Server]) -> Server:
    server = edit(load_server(connection, guild_id))
    connection.execute("REPLACE INTO servers VALUES (?, ?)", (guild_id, json.encode(server)))
    return server
