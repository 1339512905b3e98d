"""A screen's size at 360 px wide, with the fonts and the measures of simcord's preview in Chromium."""

import re
from functools import cache
from importlib import resources

from PIL import ImageFont

from bot.ui.blocks import Menu, Picture, Row, Text
from render import board, hand

WIDTH = 272
_MENU, _ROW, _GAP = 46, 38, 8
_PICTURES = {
    "board.png": round(board.OWN_HEIGHT * WIDTH / board.WIDTH) + _GAP,
    "hand.png": round(hand.GRID_HEIGHT * WIDTH / hand.WIDTH) + _GAP,
}
_SHOWN = {
    r"<:\w+:\d+>": "\0",
    r"<#\d+>": "#mahjong-club",
    r"<t:\d+:R>": "in 30 seconds",
    r"<t:\d+:T>": "10:30:30 PM",
    r"<t:\d+:f>": "December 30, 2030 10:30 PM",
    r"\*\*|\\|\u200b|\u2060": "",
}


@cache
def _font(size, weight):
    path = resources.files("simcord") / "preview/static/fonts/noto-sans-latin-v2.015.ttf"
    font = ImageFont.truetype(str(path), size)
    font.set_variation_by_name(weight)
    return font


@cache
def _char_width(char, size, weight):
    return 20 if char == "\0" else size if ord(char) > 0x2100 else _font(size, weight).getlength(char)


def _width(text, size, weight):
    return sum(_char_width(char, size, weight) for char in text)


def row_width(row):
    def width(button):
        emoji = 0 if not button.emoji else 24 if button.label else 20
        return 26 + emoji + _width(button.label, 14, "SemiBold")

    return sum(map(width, row.buttons)) + _GAP * (len(row.buttons) - 1)


def _line_height(line):
    size, height = (14, 19) if line.startswith("-# ") else (16, 22)
    weight = "SemiBold" if line.startswith("**") else "Regular"
    text = line.removeprefix("-# ")
    for pattern, shown in _SHOWN.items():
        text = re.sub(pattern, shown, text)
    lines, used = 1, 0
    for word in re.findall(r"[!-\u2100]+ ?|.", text):
        if used + _width(word.rstrip(), size, weight) > WIDTH:
            lines, used = lines + 1, 0
        used += _width(word, size, weight)
    return lines * height + 3 * ("\0" in text)


def height(screen):
    """From the first picture to the last button."""
    first = next(place for place, block in enumerate(screen.blocks) if isinstance(block, Picture))
    total = 0
    for block in screen.blocks[first:]:
        if isinstance(block, Text):
            total += sum(map(_line_height, block.text.split("\n")))
        else:
            total += {Menu: _MENU, Row: _ROW}.get(type(block)) or _PICTURES[block.name]
    return total - 1


def wrapped_rows(screen):
    rows = [block for block in screen.blocks if isinstance(block, Row)]
    return [[button.label for button in row.buttons] for row in rows if row_width(row) > WIDTH]
