"""How many open tables one person, one channel and one server may have."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection

from msgspec import json

from bot.refusal import Refusal
from bot.settings import Settings
from bot.tables.table import Table
from data.activities import activities_in, activities_of, load_activity

KIND = "table"


def tables_of(connection: Connection, user_id: int) -> Iterator[Table]:
    """The open ones at which somebody sits."""
    for table_id in activities_of(connection, KIND, user_id):
        if row := load_activity(connection, table_id):
            yield json.decode(row[1], type=Table)


def check_own_limit(own: Iterable[Table], settings: Settings) -> None:
    """A daily hand does not count: there is one a day, and leaving it to make room would lose it."""
    if sum(not table.daily for table in own) >= settings.tables_per_user:
        raise Refusal("user-limit", limit=settings.tables_per_user)


def check_limits(connection: Connection, new: Table, settings: Settings) -> None:
    check_own_limit(tables_of(connection, new.host), settings)
    if new.is_solo:
        return
    for name, channel, limit in (
        ("channel", new.channel, settings.tables_per_channel),
        ("server", None, settings.tables_per_server),
    ):
        if len(activities_in(connection, KIND, new.guild, channel)) >= limit:
            raise Refusal(f"{name}-limit", limit=limit)
