"""Quiet hours: a stretch of each day in which a player's clock stands still."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from data.preferences import Person
from engine.model.clock import HOUR

LONGEST_HOURS = 10


def length_in_hours(start: int, end: int) -> int:
    return (end - start) % 24


def after_awake(person: Person, start: float, seconds: float) -> float:
    """The moment by which the person has had `seconds` outside their quiet hours. It is not in them."""
    for begins, ends in _nights(person, start):
        if start + seconds < begins:
            break
        if ends > start:
            seconds -= max(0.0, begins - start)
            start = ends
    return start + seconds


def is_quiet(person: Person, now: float) -> bool:
    return after_awake(person, now, 0) > now


def _nights(person: Person, start: float) -> Iterator[tuple[float, float]]:
    if person.zone is None or person.quiet_hours is None:
        return
    zone = ZoneInfo(person.zone)
    hours = timedelta(hours=length_in_hours(*person.quiet_hours))
    day = datetime.fromtimestamp(start - 24 * HOUR, zone).date()
    while True:
        # Arithmetic on an aware datetime follows the wall clock, and so daylight saving.
        begins = datetime.combine(day, time(person.quiet_hours[0]), zone)
        yield begins.timestamp(), (begins + hours).timestamp()
        day += timedelta(days=1)
