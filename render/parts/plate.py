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
from render.raster.text import measure

POINTER = 14
_WIDTH, _RELATION = 184, 32
_INSET = 12
_LOCK = 36


class Plate(NamedTuple):
    seat: int
    name: str
    score: int
    dealer: bool
    piao: int
    locked: bool
    on_turn: bool
    relation: str
    """How the seat lies from the reader's. Empty on the channel's board."""
    is_own: bool


def plate_width(*, with_relation: bool) -> int:
    return _WIDTH + _RELATION * with_relation


def draw_lane(canvas: Canvas, lane: Box, plate: Plate, words: Words) -> None:
    """The plate, and the bare felt beside it."""
    width = plate_width(with_relation=bool(plate.relation))
    canvas.put(_bare_lane(lane.width, lane.height, width, plate.on_turn, plate.is_own), lane.x, lane.y)
    ink = Colour.NIGHT if plate.on_turn or plate.is_own else Colour.IVORY
    bare = not (plate.dealer or plate.piao or plate.locked)
    x, middle, room = lane.x + _INSET, lane.middle + (22 if bare else 0), width - _INSET - 8
    step = min(43, lane.height // 2 - 21)
    canvas.text(plate.name, x, middle - (46 if bare else step - 2), 32, ink, room=room)
    if ink is Colour.NIGHT:
        canvas.icon(Icon.DISC, x + 18, middle, 40, Colour.NIGHT)
    draw_seat(canvas, plate.seat, x + 18, middle, 36)
    # Far from the seat's number, so that the two are not read as one.
    score_room = room - (80 if plate.relation else 48)
    left = room - 48 - canvas.text(signed(plate.score), x + room - 2, middle, 34, ink, "right", score_room)
    relation = plate.relation if measure(plate.relation, 22) <= left else plate.relation[:1]
    canvas.text(relation, x + 42, middle, 28, ink if ink is Colour.NIGHT else Colour.MIST, room=left)
    for shortened in range(3):
        pills = status_pills(words, plate.dealer, plate.piao, shortened)
        if status_width(pills) + _LOCK * plate.locked <= room + 4:
            break
    draw_status(canvas, pills, x, middle + step)
    if plate.locked:
        box = Box(x + status_width(pills), middle + step - 17, _LOCK, 35)
        canvas.panel(box, Colour.SKY, 8)
        canvas.icon(Icon.LOCK, box.centre, box.middle, 26, Colour.NIGHT)


@lru_cache(maxsize=32)
def _bare_lane(width: int, height: int, plate: int, on_turn: bool, is_own: bool) -> Sprite:
    canvas = Canvas(width, height)
    colour = Colour.GOLD if on_turn else Colour.MIST if is_own else Colour.PLATE
    felt = Box(plate - 20, 0, width - plate + 20, height)
    if is_own:
        canvas.panel(felt, colour)
    canvas.panel(felt.grown(-2 * is_own), Colour.FELT)
    canvas.panel(Box(0, 0, plate - 10, height), colour)
    canvas.fill(Box(plate - 30, 0, 30, height), colour)
    if on_turn:
        canvas.icon(Icon.POINTER, plate + POINTER // 2 - 1, height // 2, 2 * POINTER, Colour.GOLD)
    return canvas.sprite()
