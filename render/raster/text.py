"""Lettering in the shipped font, and making any name safe to letter."""

import json
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

FONT = Path(__file__).parents[1] / "assets" / "text.otf"
COVERAGE = FONT.with_name("coverage.json")

_LONGEST = 100
ENDING_LETTERS = 5
_ENDING = re.compile(rf"((…|\.\.\.)[^.…#]{{1,{ENDING_LETTERS}}}| #\d+)$")
# The font sets these as wide as a Chinese character.
_NARROWED = "×·‘’“”"
# A FreeType face serves one thread at a time.
_LETTERING = Lock()


@lru_cache(maxsize=2)
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Few are kept, as each takes over 1 MB, and is needed only for a character that is new at its size."""
    # The basic layout needs no library of the host's, so every machine draws the same picture.
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _covered() -> frozenset[str]:
    runs = json.loads(COVERAGE.read_text(encoding="utf-8"))
    return frozenset(chr(code) for first, last in runs for code in range(first, last + 1))


def drawable(text: str) -> str:
    """The text on one line. Letters that the font lacks are made plain (𝓐 and ᴀ as A) or spelled in Latin."""
    spaced = " ".join(unicodedata.normalize("NFC", text[:_LONGEST]).split())
    return " ".join("".join(map(_drawable_character, spaced)).split())


def _drawable_character(character: str) -> str:
    covered = _covered()
    if character in covered:
        return character
    if plain := "".join(each for each in unicodedata.normalize("NFKD", character) if each in covered):
        return plain
    if unicodedata.name(character, "").startswith("COMBINING"):
        return ""
    latin = anyascii(character)
    if unicodedata.category(character)[0] in "LMN":
        return latin
    # Of symbols, only those that are a letter in a box or a circle.
    return latin if len(latin := latin.strip(":")) == 1 and latin.isalnum() else ""


@lru_cache(maxsize=4096)
def legible(name: str, otherwise: str) -> str:
    """What can be drawn of a name. One of nothing but emoji is given by their English names."""
    return drawable(name) or drawable(anyascii(name).replace(":", " ").replace("_", " ")) or otherwise


def split_ending(name: str) -> tuple[str, str]:
    """The ending is what tells a name from another that starts alike, so shortening must keep it."""
    found = _ENDING.search(name)
    return (name[: found.start()], found[0]) if found else (name, "")


def join_ending(start: str, ending: str, dots: str) -> str:
    """A name whose start has been cut short."""
    return start.rstrip(" \u200d") + (ending if ending.startswith(("…", "...")) else dots + ending.lstrip())


@lru_cache(maxsize=3072)
def _glyph(character: str, size: int) -> NDArray[np.uint8]:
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
    return np.asarray(mask)[:, left:right].copy()


def measure(text: str, size: int) -> int:
    return sum(_glyph(character, size).shape[1] for character in text)


@lru_cache(maxsize=4096)
def squeeze(text: str, size: int, room: int) -> tuple[str, int]:
    """The text and size that fit: up to a fifth smaller, and then cut short."""
    for smaller in (size, size * 9 // 10, size * 4 // 5):
        if _fitting(text, smaller, room) == text:
            return text, smaller
    start, ending = split_ending(text)
    if measure(join_ending(start[:1], ending, "..."), smaller) > room:
        start, ending = text, ""
    kept = _fitting(start, smaller, room - measure(join_ending("", ending, "..."), smaller))
    return join_ending(kept, ending, "..."), smaller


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


def lettering(text: str, size: int) -> NDArray[np.uint8]:
    """Rows of coverage, with capitals and Chinese characters centred on their height."""
    return np.hstack([_glyph(character, size) for character in text])
