"""A zone and its clock in plain text: a Discord timestamp would show the reader's own zone."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_datetime, format_skeleton, get_timezone_location

from bot.ui.voice import Voice


def zone_name(zone: str) -> str:
    """The database calls UTC+8 `Etc/GMT-8`, which would read as its opposite."""
    hours = zone.removeprefix("Etc/GMT")
    return f"UTC{-int(hours):+}" if hours and hours != zone else zone


def zone_city(say: Voice, zone: str) -> str:
    if zone.startswith("Etc/"):
        return zone_name(zone)
    return get_timezone_location(ZoneInfo(zone), _locale(say), return_city=True)


def local_time(say: Voice, zone: str, moment: float) -> str:
    """Such as `Tue 21:17`."""
    return format_datetime(datetime.fromtimestamp(moment, ZoneInfo(zone)), "EEE HH:mm", locale=_locale(say))


def local_day(say: Voice, day: date) -> str:
    """Such as `Tue, Dec 29`."""
    return format_skeleton("MMMEd", datetime.combine(day, time()), locale=_locale(say))


def clock_line(say: Voice, zone: str, now: float) -> str:
    return say("zone-clock", time=local_time(say, zone, now))


def _locale(say: Voice) -> Locale:
    return Locale.parse(say.words.language, sep="-")
