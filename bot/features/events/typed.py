"""What people type into an event's forms."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.events.event import LONGEST_NAME
from bot.events.matches import MOST_SCORE
from bot.interactions.times import read_time
from bot.refusal import Refusal
from bot.ui.names import clean
from engine.text.spellings import fold, quote

_EVERY = re.compile(r"\s*(?:every\b|weekly\b|每个?個?)\s*", re.IGNORECASE)


def whole(text: str, label: str, least: int = -MOST_SCORE, most: int = MOST_SCORE) -> int:
    typed = fold(text).replace("−", "-").replace(" ", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", typed) or not least <= int(typed) <= most:
        raise Refusal("event-number", label=label, text=quote(text), least=least, most=most)
    return int(typed)


def numbers(text: str, label: str) -> list[int]:
    return [whole(part, label) for part in re.split(r"[\s,/、]+", fold(text)) if part]


def event_name(text: str) -> str:
    if not (name := clean(text)[:LONGEST_NAME]):
        raise Refusal("event-needs-name")
    return name


def start_time(text: str, now: float, zone: str) -> tuple[float | None, bool]:
    """When, and whether every week."""
    if not text:
        return None, False
    every = _EVERY.match(text)
    return read_time(text[every.end() :] if every else text, now, ZoneInfo(zone)), bool(every)


def as_typed(moment: float | None, zone: str) -> str:
    return f"{datetime.fromtimestamp(moment, ZoneInfo(zone)):%Y-%m-%d %H:%M}" if moment else ""
