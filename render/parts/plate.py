"""A seat's lane on the board, and its plate: name, number, score, and what sets the seat apart."""

from functools import lru_cache
from typing import NamedTuple

from render.parts.badges import draw_seat, draw_status, status_pills, status_width
from render.parts.style import Words
from render.parts.wording import signed
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import Colour
from render.raster.sprites import Sprite

WIDTH, POINTER = 184, 14
_INSET = 12
_ROOM = WIDTH - _INSET - 8
_LOCK = 36


class Plate(NamedTuple):
    seat: int
    name: str
    score: int
    dealer: bool
    piao: int
    locked: bool
    on_turn: bool


def draw_lane(canvas: Canvas, lane: Box, plate: Plate, words: Words) -> None:
    """The plate, and the bare felt beside it."""
    canvas.put(_bare_lane(lane.width, lane.height, plate.on_turn), lane.x, lane.y)
    ink = Colour.NIGHT if plate.on_turn else Colour.IVORY
    bare = not (plate.dealer or plate.piao or plate.locked)
    x, middle = lane.x + _INSET, lane.middle + (22 if bare else 0)
    canvas.text(plate.name, x, middle - (46 if bare else 41), 32, ink, room=_ROOM)
    if plate.on_turn:
        canvas.icon(Icon.DISC, x + 18, middle, 40, Colour.NIGHT)
    draw_seat(canvas, plate.seat, x + 18, middle, 36)
    # Far from the seat's number, so that the two are not read as one.
    canvas.text(signed(plate.score), x + _ROOM - 2, middle, 34, ink, "right", _ROOM - 48)
    for shortened in range(3):
        pills = status_pills(words, plate.dealer, plate.piao, shortened)
        if status_width(pills) + _LOCK * plate.locked <= _ROOM + 4:
            break
    draw_status(canvas, pills, x, middle + 43)
    if plate.locked:
        box = Box(x + status_width(pills), middle + 26, _LOCK, 35)
        canvas.panel(box, Colour.SKY, 8)
        canvas.icon(Icon.LOCK, box.centre, box.middle, 26, Colour.NIGHT)


@lru_cache(maxsize=16)
def _bare_lane(width: int, height: int, on_turn: bool) -> Sprite:
    canvas, colour = Canvas(width, height), Colour.GOLD if on_turn else Colour.PLATE
    canvas.panel(Box(WIDTH - 20, 0, width - WIDTH + 20, height), Colour.FELT)
    canvas.panel(Box(0, 0, WIDTH - 10, height), colour)
    canvas.fill(Box(WIDTH - 30, 0, 30, height), colour)
    if on_turn:
        canvas.icon(Icon.POINTER, WIDTH + POINTER // 2 - 1, height // 2, 2 * POINTER, Colour.GOLD)
    return canvas.sprite()
