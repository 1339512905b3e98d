"""A holiday: whole days in which a player's clocks stand still, at tables played over days."""

from math import ceil

from msgspec.structs import replace

from bot.refusal import Refusal
from data.preferences import Person
from engine.model.clock import DAY

DAYS_A_YEAR = 21
YEAR = 365 * DAY


def holiday_end(person: Person, now: float) -> float:
    """0 unless they are on holiday."""
    return next((until for _, until in person.holidays if now < until), 0)


def days_left(person: Person, now: float) -> int:
    """A day that was begun counts whole, or short holidays could restart a clock without end."""
    return DAYS_A_YEAR - sum(max(1, ceil((until - began) / DAY)) for began, until in _recent(person, now))


def take(person: Person, now: float, days: int) -> Person:
    if holiday_end(person, now):
        raise Refusal("holiday-already")
    if not 1 <= days <= days_left(person, now):
        raise Refusal("holiday-too-long", left=days_left(person, now), limit=DAYS_A_YEAR)
    began = float(int(now))
    return replace(person, holidays=(*_recent(person, now), (began, began + days * DAY)))


def come_back(person: Person, now: float) -> Person:
    return replace(person, holidays=tuple((began, min(until, now)) for began, until in person.holidays))


def _recent(person: Person, now: float) -> list[tuple[float, float]]:
    return [(began, until) for began, until in person.holidays if began > now - YEAR]
