"""The closing card of a match (大结算): places, totals, how each player did, and the best hand."""

from dataclasses import dataclass
from functools import partial

from engine.settlement import Win
from render.example import lay_out_groups
from render.parts.badges import change_colour, draw_pill, draw_place, wrap_pills
from render.parts.clusters import TileSet
from render.parts.names import lettered
from render.parts.sheet import INNER, PADDING, ROOM, Sheet
from render.parts.style import Style
from render.parts.wording import pattern_names, signed
from render.raster.canvas import Box, Canvas
from render.raster.palette import Colour

_LINE = 52
_PLACE, _POINTS = 104, 220
_NAME, _DETAIL, _PILL = 50, 38, 36
_NAME_ROOM = INNER - _PLACE - _POINTS - 2 * PADDING


@dataclass(frozen=True)
class Finisher:
    place: int
    name: str
    points: int
    record: str
    """Their wins, self-draws and deal-ins, in words."""
    rating: str = ""
    forfeit: str = ""
    """Why they forfeited, in words, if they did."""


@dataclass(frozen=True)
class BestHand:
    finisher: int
    """Its winner's index in `ClosingCard.finishers`."""
    number: int
    gain: int
    win: Win


@dataclass(frozen=True)
class ClosingCard:
    subtitle: str
    finishers: tuple[Finisher, ...]
    """Best first."""
    best: BestHand | None
    is_void: bool = False


def draw_closing_card(card: ClosingCard, style: Style) -> bytes:
    sheet, words = Sheet(), style.words
    sheet.heading(words("picture-closing-void" if card.is_void else "picture-closing"), card.subtitle, 50)
    unnamed = [words("picture-player")] * len(card.finishers)
    names = lettered([one.name for one in card.finishers], _NAME, _NAME_ROOM, unnamed)
    for one, name in zip(card.finishers, names, strict=True):
        height = 128 + _LINE * bool(one.rating or one.forfeit)
        sheet.add(height, partial(_draw_finisher, one=one, name=name), Colour.FELT)
    if card.best:
        _add_best(sheet, card.best, names[card.best.finisher], style)
    return sheet.png()


def _draw_finisher(canvas: Canvas, box: Box, one: Finisher, name: str) -> None:
    left, right, upper = box.x + _PLACE, box.right - PADDING, box.y + 40
    draw_place(canvas, one.place, box.x + _PLACE // 2, box.middle, 74, Colour.MIST)
    canvas.text(name, left, upper, _NAME, Colour.GOLD if one.place == 1 else Colour.IVORY, room=_NAME_ROOM)
    canvas.text(signed(one.points), right, upper + 2, 62, change_colour(one.points), "right", _POINTS)
    canvas.text(one.record, left, upper + _LINE + 4, _DETAIL, Colour.MIST, room=right - left)
    lowest = upper + 2 * _LINE + 4
    if one.forfeit:
        left += canvas.text(one.forfeit, left, lowest, _DETAIL, Colour.CORAL) + 28
    canvas.text(one.rating, left, lowest, _DETAIL, Colour.IVORY, room=right - left)


def _add_best(sheet: Sheet, best: BestHand, name: str, style: Style) -> None:
    words = style.words
    titles = pattern_names(best.win.patterns, words) or [words("picture-small-win")]
    pills = wrap_pills(titles, _PILL, ROOM)
    hand = lay_out_groups(best.win.groups, 72, ROOM, best.win.tiles[0])
    pills_top = 2 * _LINE + 2
    hand_top = pills_top + pills[-1][2] * (_LINE + 6) + 46

    def paint(canvas: Canvas, box: Box) -> None:
        left, right, upper = box.x + PADDING, box.right - PADDING, box.y + 42
        gain = canvas.text(signed(best.gain), right, upper, 50, Colour.GOLD, "right", _POINTS)
        label = canvas.text(
            words("picture-best-of-match", hand=best.number), left, upper, _DETAIL, Colour.MIST
        )
        canvas.text(name, left + label + 20, upper, 44, Colour.IVORY, room=ROOM - label - gain - 40)
        for text, x, row in pills:
            middle = box.y + pills_top + row * (_LINE + 6)
            draw_pill(canvas, text, left + x, middle, _PILL, Colour.NIGHT, Colour.GOLD)
        hand.draw(canvas, TileSet(style.marks, ()), left, box.y + hand_top)

    sheet.add(hand_top + hand.height + PADDING + 6, paint, Colour.PLATE, 14)
