"""Lettering in the shipped font, and making any name safe to letter."""

import json
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

FONT = Path(__file__).with_name("assets") / "text.otf"
COVERAGE = FONT.with_name("coverage.json")

_LONGEST = 200
# Letters that the font lacks and that Unicode does not take apart.
_PLAIN = str.maketrans("ŁłıĦħ", "LliHh")
# A FreeType face serves one thread at a time.
_LETTERING = Lock()


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no library of the host's, so every machine draws the same picture.
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _covered() -> frozenset[str]:
    runs = json.loads(COVERAGE.read_text(encoding="utf-8"))
    return frozenset(chr(code) for first, last in runs for code in range(first, last + 1))


def drawable(text: str) -> str:
    """The text on one line, with what the font lacks made plain (𝓐 as A, ş as s) or dropped."""
    covered = _covered()
    spaced = " ".join(unicodedata.normalize("NFC", text[:_LONGEST]).split())
    plain = "".join(
        each if each in covered else unicodedata.normalize("NFKD", each).translate(_PLAIN) for each in spaced
    )
    return " ".join("".join(each for each in plain if each in covered).split())


def legible(name: str, otherwise: str) -> str:
    """What can be drawn of a name, unless that is only the crumbs of it."""
    kept = drawable(name)
    lost_something = len(kept) < len(name.strip())
    return otherwise if not kept or (lost_something and not any(map(str.isalpha, kept))) else kept


@lru_cache(maxsize=4096)
def measure(text: str, size: int) -> int:
    with _LETTERING:
        return round(_font(size).getlength(text))


@lru_cache(maxsize=1024)
def squeeze(text: str, size: int, room: int) -> tuple[str, int]:
    """The text and size that fit: up to a fifth smaller, and then cut short."""
    smallest = size * 4 // 5
    for smaller in range(size, smallest - 1, -1):
        if measure(text, smaller) <= room:
            return text, smaller
    while text and measure(text + "...", smallest) > room:
        text = text[:-1].rstrip()
    return text + "...", smallest


def wrap(phrases: Iterable[str], size: int, first_room: int, room: int) -> list[str]:
    """Lines that break only between phrases. The first is left empty if no phrase fits it."""
    lines = [""]
    for phrase in phrases:
        longer = f"{lines[-1]} {phrase}".lstrip()
        if measure(longer, size) <= (room if len(lines) > 1 else first_room):
            lines[-1] = longer
        else:
            lines.append(phrase)
    return lines


def lettering(text: str, size: int) -> Image.Image:
    """A mask, with capitals and Chinese characters centred on its height."""
    mask = Image.new("L", (max(1, measure(text, size)), size * 13 // 10))
    with _LETTERING:
        ImageDraw.Draw(mask).text((0, round(size * 1.02)), text, 255, _font(size), "ls")
    return mask
