"""Lettering in the shipped font, and making any name safe to letter."""

import json
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

FONT = Path(__file__).parents[1] / "assets" / "text.otf"
COVERAGE = FONT.with_name("coverage.json")

_LONGEST = 100
# Letters that the font lacks and that Unicode does not take apart.
_PLAIN = str.maketrans("ŁłıĦħ", "LliHh")
# The font sets these as wide as a Chinese character.
_NARROWED = "×·‘’“”"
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


@lru_cache(maxsize=4096)
def legible(name: str, otherwise: str) -> str:
    """What can be drawn of a name, unless that is only the crumbs of it."""
    kept = drawable(name)
    lost_something = len(kept) < len(name.strip())
    return otherwise if not kept or (lost_something and not any(map(str.isalpha, kept))) else kept


@lru_cache(maxsize=3072)
def _glyph(character: str, size: int) -> tuple[bytes, ...]:
    """Rows of coverage. Text is set from these, so that a new name or score seldom needs FreeType."""
    with _LETTERING:
        font = _font(size)
        margin, advance = size // 2, round(font.getlength(character))
        mask = Image.new("L", (advance + 2 * margin, size * 13 // 10))
        ImageDraw.Draw(mask).text((margin, round(size * 1.02)), character, 255, font, "ls")
    left, _, right, _ = mask.getbbox() or (margin, 0, margin, 0)
    if character in _NARROWED:
        left, right = left - size // 16, right + size // 16
    else:
        left, right = min(left, margin), max(right, margin + advance)
    pixels = mask.tobytes()
    return tuple(pixels[row + left : row + right] for row in range(0, len(pixels), mask.width))


def measure(text: str, size: int) -> int:
    return sum(len(_glyph(character, size)[0]) for character in text)


@lru_cache(maxsize=4096)
def squeeze(text: str, size: int, room: int) -> tuple[str, int]:
    """The text and size that fit: up to a fifth smaller, and then cut short."""
    for smaller in (size, size * 9 // 10, size * 4 // 5):
        if (kept := _fitting(text, smaller, room)) == text:
            return text, smaller
    return _fitting(kept, smaller, room - measure("...", smaller)).rstrip() + "...", smaller


def _fitting(text: str, size: int, room: int) -> str:
    for index, character in enumerate(text):
        room -= measure(character, size)
        if room < 0:
            return text[:index]
    return text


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


def lettering(text: str, size: int) -> list[bytes]:
    """Rows of coverage, with capitals and Chinese characters centred on their height."""
    return [b"".join(parts) for parts in zip(*(_glyph(character, size) for character in text), strict=True)]
