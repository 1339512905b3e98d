"""Time zones as people type them."""

from functools import cache
from zoneinfo import available_timezones

from bot.refusal import Refusal

_CITIES = {
    "Asia/Shanghai": (
        "beijing",
        "china",
        "changsha",
        "北京",
        "中国",
        "中國",
        "上海",
        "长沙",
        "長沙",
        "北京时间",
    ),
    "Asia/Taipei": ("taiwan", "台北", "臺北", "台灣", "台湾"),
    "Asia/Hong_Kong": ("香港",),
}
"""Places whose zones are named for somewhere else, or in another script."""


def _fold(text: str) -> str:
    return " ".join(text.replace("_", " ").casefold().split())


@cache
def _spellings() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if zone not in ("localtime", "Factory"))
    cities = {_fold(zone.rpartition("/")[2]): zone for zone in reversed(zones) if not zone.startswith("Etc/")}
    aliases = {alias: zone for zone, names in _CITIES.items() for alias in names}
    return cities | {_fold(zone): zone for zone in zones} | aliases


def zone_named(text: str) -> str:
    if (zone := _spellings().get(_fold(text))) is None:
        raise Refusal("unknown-zone", text=text[:40])
    return zone


def zones_like(text: str) -> list[str]:
    """Those that start like `text` come first."""
    typed = _fold(text)
    found = sorted((not name.startswith(typed), zone) for name, zone in _spellings().items() if typed in name)
    return list(dict.fromkeys(zone for _, zone in found))
