"""Time zones as people type them. The first look-up reads the whole zone database, so use a thread."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.words import LANGUAGES
from engine.text.numerals import NUMBER, number
from engine.text.spellings import simplified

_WELL_KNOWN = {
    "Asia": "Shanghai Tokyo Bangkok Yangon Dhaka Kathmandu Kolkata Karachi Kabul Dubai Tehran Jerusalem",
    "America": "New_York Chicago Denver Phoenix Los_Angeles Anchorage Adak Mexico_City Bogota Halifax "
    "Puerto_Rico Santiago St_Johns Sao_Paulo Noronha Nuuk",
    "Europe": "London Berlin Athens Moscow",
    "Africa": "Abidjan Lagos Cairo Johannesburg",
    "Atlantic": "Azores Cape_Verde",
    "Australia": "Sydney Brisbane Adelaide Darwin Eucla Lord_Howe",
    "Pacific": "Auckland Honolulu Noumea Fiji Chatham Tongatapu Kiritimati Pago_Pago "
    "Marquesas Gambier Pitcairn",
}
WELL_KNOWN = tuple(f"{area}/{city}" for area, cities in _WELL_KNOWN.items() for city in cities.split())
"""One place for nearly every way in which clocks are set."""
_LARGE = "Toronto Vancouver Edmonton Winnipeg Regina Madrid Lisbon Manaus Rio_Branco Jakarta Kyiv Tijuana"
_FAME = {name: rank for rank, name in enumerate(" ".join([*_WELL_KNOWN.values(), _LARGE]).split())}

_OFFSET = re.compile(
    r"(?:utc|gmt)?(?P<sign>[+-])(?P<hours>[0-9]{1,2}?)(?::?(?P<minutes>[0-9]{2})|\.(?P<part>[0-9]{1,2}))?"
)
_CHINESE_OFFSET = re.compile(rf"(?P<side>[东東西])(?P<hours>{NUMBER})时?[区區]")
_CLOCK = re.compile(r"(?P<hours>[01]?[0-9]|2[0-3]):(?P<minutes>[0-5][0-9])")
_ENDING = re.compile(
    r"(?:standard|daylight|summer)?time$|(?:标准|標準)?时[间区區]$|(?:省|市|县|縣|自治区|自治區)$"
)
_DAY = timedelta(days=1)


def zones_meant(text: str, now: float) -> list[str]:
    """One zone if the text is clear, a few if it could mean any of them, and none if it is not known."""
    typed = "".join(simplified(unicodedata.normalize("NFKC", text).casefold()).replace("−", "-").split())
    if (offset := _offset(typed)) is not None:
        return _at_offset(offset, now)
    if clock := _CLOCK.fullmatch(typed):
        return _showing(timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"])), now)
    return _different_clocks(_named(_key(text)), now)


def zones_like(text: str, now: float) -> list[str]:
    """What `text` means, then zones whose names start with it, then those whose names hold it."""
    if not (typed := _key(text)):
        return list(WELL_KNOWN)
    if meant := zones_meant(text, now):
        # `Etc/GMT+8` is eight hours west, so it must not be offered for its name.
        typed = "" if re.search("[0-9]", typed) else typed
    found = sorted(
        (not name.startswith(typed), _obscurity(zone), zone)
        for name, zones in _names().items()
        if typed and typed in name and len(zones) == 1
        for zone in zones
        if "GMT" not in zone
    )
    return list(dict.fromkeys([*meant, *(zone for *_, zone in found)]))


def offset_at(zone: str, moment: float) -> timedelta:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).utcoffset() or timedelta()


def _offset(typed: str) -> timedelta | None:
    if found := _CHINESE_OFFSET.fullmatch(typed):
        return timedelta(hours=number(found["hours"])) * (-1 if found["side"] == "西" else 1)
    if found := _OFFSET.fullmatch(typed):
        hours = float(f"{found['hours']}.{found['part'] or 0}")
        return timedelta(hours=hours, minutes=int(found["minutes"] or 0)) * int(f"{found['sign']}1")
    return None


def _at_offset(offset: timedelta, now: float) -> list[str]:
    """The database has a zone for each whole hour. A half hour means the place that keeps it."""
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest and -12 <= hours <= 14:
        # Those zones' signs are the opposite of everybody else's.
        return [f"Etc/GMT{-hours:+}" if hours else "UTC"]
    return [zone for zone in WELL_KNOWN if offset_at(zone, now) == offset]


def _showing(clock: timedelta, now: float) -> list[str]:
    """Those whose clocks show about this time of day."""
    slack = timedelta(minutes=7)
    offset = clock - timedelta(seconds=now)
    return [zone for zone in WELL_KNOWN if (offset_at(zone, now) - offset + slack) % _DAY <= 2 * slack]


def _named(key: str) -> Sequence[str]:
    """`Changsha, China` and `江西南昌` are two names that agree."""
    if zones := _lookup(key):
        return zones
    for cut in range(2, len(key) - 1):
        if both := [zone for zone in _lookup(key[:cut]) if zone in _lookup(key[cut:])]:
            return both
    return ()


def _lookup(key: str) -> Sequence[str]:
    return _names().get(key) or _names().get(_ENDING.sub("", key), ())


def _different_clocks(zones: Iterable[str], now: float) -> list[str]:
    """Of those that will agree all year, the best known."""
    year = [now + month * 30 * _DAY.total_seconds() for month in range(12)]
    found: dict[tuple[timedelta, ...], str] = {}
    for zone in sorted(zones, key=_obscurity):
        found.setdefault(tuple(offset_at(zone, moment) for moment in year), zone)
    return list(found.values())


def _obscurity(zone: str) -> int:
    return _FAME.get(zone.rpartition("/")[2], len(_FAME))


def _key(text: str) -> str:
    """Without case, accents, spaces or punctuation. A sign before a digit stays."""
    plain = simplified(unicodedata.normalize("NFKD", text).casefold())
    return re.sub(r"[^\w/+-]|_|-(?![0-9])", "", plain)


@cache
def _names() -> Mapping[str, Sequence[str]]:
    """Where sources disagree the later one wins: countries and cities in our languages, zones, our list."""
    zones = sorted(available_timezones() - {"Factory"})
    present_name = get_global("zone_aliases")
    names: dict[str, Sequence[str]] = {}
    for locale in (Locale.parse(language, sep="-") for language in LANGUAGES):
        for country, its in get_global("territory_zones").items():
            names[locale.territories.get(country, country)] = [present_name.get(zone, zone) for zone in its]
        for zone, words in locale.time_zones.items():
            if "city" in words:
                names[words["city"]] = [present_name.get(zone, zone)]
    names |= dict.fromkeys(("US", "USA"), names["United States"])
    names |= {zone.rpartition("/")[2]: [zone] for zone in reversed(zones) if not zone.startswith("Etc/")}
    names |= {zone: [zone] for zone in zones}
    known = set(zones)
    keyed = {_key(name): its for name, its in names.items() if known.issuperset(its)}
    return {**keyed, **_listed_names()}


def _listed_names() -> dict[str, Sequence[str]]:
    text = (resources.files(__package__) / "zone_names.txt").read_text(encoding="utf-8")
    return {
        _key(name): zones.split()
        for zones, names in re.findall(r"^\[(.+)\]\n([^\[]+)", text, re.MULTILINE)
        for name in names.split()
    }
