"""Dates, and the wall that each one has."""

import secrets
from datetime import UTC, date, datetime, time, timedelta
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from msgspec import msgpack

from data.sqlite.facts import load_fact, save_fact
from engine.model.clock import HOUR
from engine.teaching.daily import DailyDeal

SECRET = "daily secret"
ONE_DAY = timedelta(days=1)
DATES_AT_ONCE = 3
"""Time zones span 26 hours, so up to three dates are running somewhere."""
_LAST_ZONE = 12 * HOUR


def date_in(zone: ZoneInfo, now: float) -> date:
    return datetime.fromtimestamp(now, zone).date()


def over_at(day: date) -> float:
    """When the date has ended in every time zone, so that nobody can still play it."""
    return datetime.combine(day + ONE_DAY, time(), UTC).timestamp() + _LAST_ZONE


def latest_over(now: float) -> date:
    return datetime.fromtimestamp(now - _LAST_ZONE, UTC).date() - ONE_DAY


def seed_for(connection: Connection, day: date) -> str:
    """From this installation's secret, which is made at first use."""
    if (secret := load_fact(connection, SECRET)) is None:
        save_fact(connection, SECRET, secret := secrets.token_hex(32))
    return f"{secret} {day}"


def load_deal(connection: Connection, day: date, rules: str) -> DailyDeal | None:
    query = "SELECT deal FROM daily_deals WHERE date = ? AND rules = ?"
    row = connection.execute(query, (str(day), rules)).fetchone()
    return msgpack.decode(row[0], type=DailyDeal) if row else None


def save_deal(connection: Connection, day: date, deal: DailyDeal) -> None:
    values = (str(day), deal.match.rules, msgpack.encode(deal))
    connection.execute("INSERT INTO daily_deals VALUES (?, ?, ?)", values)
    for table in ("daily_spent", "daily_seen"):
        connection.execute(f"DELETE FROM {table} WHERE date <= ?", (str(day - DATES_AT_ONCE * ONE_DAY),))
