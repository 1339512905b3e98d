"""Keeping what people typed as plain text."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache, partial

from render.parts.names import tell_apart
from render.raster.text import join_ending, split_ending

LONGEST_NAME = 16

_PUNCTUATION = re.compile(r"[\\*_~`|<>\[\]()#:.-]")
_JOINER = "\u200d"
# Hangul's fillers and the empty Braille cell, which Unicode does not count as spaces.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")


def clean(text: str) -> str:
    """One line, without control characters and direction overrides."""
    kept = (
        " " if char.isspace() else char
        for char in text.translate(_BLANKS)
        if char.isspace() or char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def recognisable(display_name: str, username: str) -> str:
    """The display name, unless it is blank or all emoji, which no picture could show."""
    name = clean(display_name)
    return name if any(char.isalnum() or "!" <= char <= "~" for char in name) else username


def shorten(name: str, longest: int = LONGEST_NAME) -> str:
    if len(name) <= longest:
        return name
    start, ending = split_ending(name)
    return join_ending(start[: longest - len(join_ending("", ending, "…"))], ending, "…")


@lru_cache(1024)
def distinct(
    names: tuple[str, ...], unnamed: str, first: int = 1, longest: int = LONGEST_NAME
) -> Sequence[str]:
    """None blank, and no two alike even once they are shortened."""
    return tell_apart([clean(name) or unnamed for name in names], partial(shorten, longest=longest), first)


@lru_cache(4096)
def escape(text: str) -> str:
    """No markup, mention, link or emoji code, and right-to-left text does not reorder the line around it."""
    text = clean(text)
    # No character becomes more than two, which is all that the fullest screens have room for.
    escaped = _PUNCTUATION.sub(r"\\\g<0>", text).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{escaped}\u2069"
    return escaped


def in_text(name: str) -> str:
    """Short and escaped, for running text."""
    return escape(shorten(name))
