"""How much room words take on a phone, 360 px wide. Discord does not say, so these are estimates."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from string import ascii_uppercase

from bot.ui.blocks import Button

ROW_WIDTH = 250
"""About how many pixels are left for a row of buttons."""
_LINE_WIDTH = 266
_EMOJI_WIDTH = 22
_SMALL = "-# "
_LARGE = 16 / 14
_LETTERS = (
    dict.fromkeys(ascii_uppercase, 10)
    | dict.fromkeys("MWmw@", 13)
    | dict.fromkeys("frt", 5)
    | dict.fromkeys("Iijl \u00a0.,:;!'()·", 4)
)

# What Discord shows for an emoji, a channel and a timestamp, and for marks that it hides.
_SHOWN = (
    (re.compile(r"<:\w+:\d+>"), "nnn"),
    (re.compile(r"<#\d+>"), "#" + "n" * 11),
    (re.compile(r"<t:\d+:R>"), "in 30 seconds"),
    (re.compile(r"<t:\d+:T>"), "10:30:30 PM"),
    (re.compile(r"<t:\d+:f>"), "December 30, 2030 10:30 PM"),
    (re.compile(r"\*\*|\\|\u2060"), ""),
)


def fits_a_row(buttons: Iterable[Button]) -> bool:
    widths = [_button_width(button.label) + _EMOJI_WIDTH * (button.emoji is not None) for button in buttons]
    return len(widths) <= 4 and sum(widths) <= ROW_WIDTH


@lru_cache(1024)
def _button_width(label: str) -> int:
    return 32 + sum(14 if _is_square(char) else 7 for char in label)


@lru_cache(1024)
def lines_taken(line: str) -> int:
    """Letter by letter, since a line may hold any name."""
    scale, text = 1 if line.startswith(_SMALL) else _LARGE, line.removeprefix(_SMALL)
    for pattern, shown in _SHOWN:
        text = pattern.sub(shown, text)
    width = sum(_LETTERS.get(char) or (14 if _is_square(char) else 8) for char in text)
    return ceil(width * scale / _LINE_WIDTH)


def _is_square(char: str) -> bool:
    return unicodedata.east_asian_width(char) in "WFA"
