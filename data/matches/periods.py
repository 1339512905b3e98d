"""A server's calendar: its time zone, weeks, months and seasons."""

from datetime import datetime, time, timedelta
from sqlite3 import Connection
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

Period = Literal["week", "month", "season", "all"]
PERIODS: tuple[Period, ...] = ("week", "month", "season", "all")
ALL_TIME = "all"


class Span(Struct, frozen=True):
    """One week or month: its key in the standings, and its bounds in Unix seconds."""

    key: str
    start: float
    end: float


def span_at(period: Literal["week", "month"], moment: float, zone: ZoneInfo) -> Span:
    """Weeks turn at the midnight that begins Monday."""
    day = datetime.fromtimestamp(moment, zone).date()
    if period == "week":
        first = day - timedelta(days=day.weekday())
        following = first + timedelta(days=7)
    else:
        first = day.replace(day=1)
        following = (first + timedelta(days=31)).replace(day=1)
    start, end = (datetime.combine(each, time(), zone).timestamp() for each in (first, following))
    return Span(f"{period} {first}", start, end)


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
