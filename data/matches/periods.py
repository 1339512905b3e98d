"""A server's calendar: its time zone, weeks, months and seasons."""

from datetime import datetime, time, timedelta
from sqlite3 import Connection
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

Stretch = Literal["today", "week", "last-week", "month"]
Period = Stretch | Literal["season", "all"]
PERIODS: tuple[Period, ...] = ("today", "week", "last-week", "month", "season", "all")
ALL_TIME = "all"


class Span(Struct, frozen=True):
    """In Unix seconds."""

    start: float
    end: float


def span_at(stretch: Stretch, moment: float, zone: ZoneInfo) -> Span:
    """Weeks turn at the midnight that begins Monday."""
    first = datetime.fromtimestamp(moment, zone).date()
    if stretch == "today":
        following = first + timedelta(days=1)
    elif stretch == "month":
        first = first.replace(day=1)
        following = (first + timedelta(days=31)).replace(day=1)
    else:
        first -= timedelta(days=first.weekday() + 7 * (stretch == "last-week"))
        following = first + timedelta(days=7)
    return Span(*(datetime.combine(each, time(), zone).timestamp() for each in (first, following)))


def next_week(at: float, zone: ZoneInfo, weeks: int = 1) -> float:
    """The same time on the clock, whatever the clocks do meanwhile.

    A time that they skip comes an hour later. To return to it the week after, count `weeks` from the first.
    """
    return (datetime.fromtimestamp(at, zone) + timedelta(weeks=weeks)).timestamp()


def season_key(number: int) -> str:
    return f"season {number}"


def time_zone(connection: Connection, guild_id: int) -> ZoneInfo:
    row = connection.execute("SELECT zone FROM time_zones WHERE guild_id = ?", (guild_id,)).fetchone()
    return ZoneInfo(row[0] if row else "UTC")


def current_season(connection: Connection, guild_id: int) -> int:
    return (
        connection.execute("SELECT max(number) FROM seasons WHERE guild_id = ?", (guild_id,)).fetchone()[0]
        or 1
    )


def start_season(connection: Connection, guild_id: int, number: int, now: float) -> bool:
    """False, with nothing changed, unless `number` is the next season: a second tap starts no second one."""
    if number != current_season(connection, guild_id) + 1:
        return False
    connection.execute("INSERT INTO seasons VALUES (?, ?, ?)", (guild_id, number, now))
    return True
