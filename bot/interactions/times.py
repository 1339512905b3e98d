"""A time to play, as people type it in English or Chinese. What is not clear is refused, never guessed."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.interactions.time_words import Said, read_span, take_apart
from bot.refusal import Markup, Refusal
from engine.text.spellings import fold, quote, simplified

MOST_DAYS = 90
_DAY = timedelta(days=1)
_SOON = timedelta(hours=12)
_DAWN = 5
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")


def read_time(text: str, now: float, zone: ZoneInfo) -> float:
    """The moment that is meant, in Unix seconds. Raises Refusal, or Unreadable past 1,000 characters."""
    typed, shown = simplified(fold(text)).strip(" .。!"), quote(text)
    if stamp := _TIMESTAMP.fullmatch(typed):
        moment = float(stamp[1])
    elif (span := read_span(typed)) is not None:
        moment = now + span
    elif said := take_apart(typed):
        moment = _moment(_on_the_clock(said, datetime.fromtimestamp(now, zone), shown), shown)
    else:
        raise Refusal("time-unknown", text=shown)
    if moment <= now:
        raise Refusal("time-past", text=shown)
    if moment > now + MOST_DAYS * _DAY.total_seconds():
        raise Refusal("time-too-far", text=shown, days=MOST_DAYS)
    return moment


def _on_the_clock(said: Said, now: datetime, shown: str) -> datetime:
    if not said.times:
        raise Refusal("time-no-hour", text=shown)
    midnights = [datetime.combine(day, time(), now.tzinfo) for day in _days(said, now, shown)]
    # Arithmetic on an aware datetime follows the wall clock.
    readings = [midnight + since for midnight in midnights for since in said.times]
    if said.names_no_day:
        # Late in the evening, 00:30 means the coming one. But 8:30 is more likely a time just missed.
        soon = _SOON if len(said.times) == 1 else _SOON / 2
        readings += [one + _DAY for one in readings if one + _DAY - now <= soon]
        readings += [one - _DAY for one in readings if one.date() > now.date()]
    coming = sorted({one for one in readings if _is_after(one, now)})
    if said.names_no_day and len(said.times) == 1:
        coming = coming[:1]
    elif said.names_no_day:
        coming = [one for one in coming if one.date() == now.date()] or coming
    if not coming and said.weekday is not None and said.weeks is None:
        coming = [one + 7 * _DAY for one in readings]
    if not coming:
        raise Refusal("time-past", text=shown)
    if len(coming) > 1:
        form = "%H:%M" if coming[-1].date() == now.date() else "%Y-%m-%d %H:%M"
        raise Refusal(
            "time-ambiguous", text=shown, choices=Markup(" / ".join(f"`{one:{form}}`" for one in coming))
        )
    return coming[0]


def _is_after(reading: datetime, now: datetime) -> bool:
    """In an hour that comes twice, its second time may still be ahead."""
    return max(reading.timestamp(), reading.replace(fold=1).timestamp()) > now.timestamp()


def _days(said: Said, now: datetime, shown: str) -> list[date]:
    today = now.date()
    if said.dates:
        days = {day for month, number in said.dates if (day := _date(said.year, month, number, today))}
        days = {day for day in days if said.weekday in (None, day.weekday())}
        if not days:
            raise Refusal("time-no-such-day", text=shown)
        return sorted(days)
    if said.weekday is None:
        # In the small hours, "tonight at 2" is the night that is going on.
        is_last_night = said.days == 0 and now.hour < _DAWN and min(said.times) >= _DAY
        return [today + (-1 if is_last_night else said.days or 0) * _DAY]
    this_week = today + (said.weekday - today.weekday()) * _DAY
    if said.weeks is None:
        return [this_week if this_week >= today else this_week + 7 * _DAY]
    return [
        day
        for weeks in said.weeks
        if (day := this_week + 7 * weeks * _DAY) > today or weeks == said.weeks[-1]
    ]


def _date(year: int | None, month: int, day: int, today: date) -> date | None:
    """Without a year, the nearest: 3 January said in December is next year's, and yesterday is past."""
    found = []
    for each in [year] if year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            found.append(date(each, month, day))
    return min(found, key=lambda one: abs(one - today), default=None)


def _moment(reading: datetime, shown: str) -> float:
    first, second = reading.timestamp(), reading.replace(fold=1).timestamp()
    if first != second:
        raise Refusal("time-twice" if first < second else "time-skipped", text=shown)
    return first
