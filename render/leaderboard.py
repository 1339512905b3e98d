"""One page of a server's standings."""

from dataclasses import dataclass, replace
from functools import partial

from render.parts.badges import draw_pill, draw_place, pill_width
from render.parts.names import lettered
from render.parts.sheet import PADDING, Sheet
from render.parts.style import Style, Words
from render.raster.canvas import Box, Canvas
from render.raster.palette import Colour

_ROW = 76
_PLACE, _MATCHES, _VALUE = 100, 170, 170
_TAG = 26
_NAME, _LEAST_NAME_ROOM = 40, 220


@dataclass(frozen=True)
class RankedRow:
    place: int
    name: str
    value: int
    matches: int
    provisional: bool = False
    own: bool = False
    """It is the asker's."""


@dataclass(frozen=True)
class Leaderboard:
    title: str
    """What it ranks by, in words."""
    subtitle: str
    """The game and the period, in words."""
    rows: tuple[RankedRow, ...]
    own: RankedRow | None = None
    """The asker's row. It is added, set apart, if the page lacks it."""


def draw_leaderboard(board: Leaderboard, style: Style) -> bytes:
    sheet, words = Sheet(), style.words
    sheet.heading(board.title, board.subtitle)

    apart = [board.own] if board.own and board.own not in board.rows else []
    rows = [*board.rows, *apart]
    unnamed = [words("picture-player")] * len(rows)
    names = lettered(
        [row.name for row in rows], _NAME, _LEAST_NAME_ROOM, unnamed, rows[0].place if rows else 1
    )
    for row, name in zip(rows, names, strict=True):
        paint = partial(_draw_row, row=replace(row, name=name), words=words)
        sheet.add(_ROW, paint, Colour.AMBER if row.own else Colour.FELT, 30 if row in apart else 6)
    if not board.rows:
        sheet.add(220, partial(_draw_nobody, words=words), Colour.FELT)
    return sheet.png()


def _draw_nobody(canvas: Canvas, box: Box, words: Words) -> None:
    canvas.text(words("picture-nobody"), box.centre, box.middle, 40, Colour.MIST, "centre")


def _draw_row(canvas: Canvas, box: Box, row: RankedRow, words: Words) -> None:
    ink, faint, bright = (Colour.NIGHT,) * 3 if row.own else (Colour.IVORY, Colour.MIST, Colour.GOLD)
    draw_place(canvas, row.place, box.x + _PLACE // 2, box.middle, 56, faint, _PLACE - 22)
    right = box.right - PADDING
    canvas.text(str(row.value).replace("-", "−"), right, box.middle, 46, bright, "right", _VALUE - 16)
    matches = words("picture-matches", count=row.matches)
    used = canvas.text(matches, right - _VALUE, box.middle + 3, 28, faint, "right", _MATCHES)

    tags = [words(f"picture-{key}") for key, on in (("you", row.own), ("provisional", row.provisional)) if on]
    x = box.x + _PLACE + 4
    room = right - _VALUE - used - 14 - x - sum(pill_width(tag, _TAG) + 8 for tag in tags)
    x += canvas.text(row.name, x, box.middle, _NAME, ink, room=room)
    for tag in tags:
        x += 8 + draw_pill(canvas, tag, x + 8, box.middle + 2, _TAG, Colour.IVORY, Colour.NIGHT)
