"""A seat's plate on the board: name, number, score, and what sets the seat apart."""

from functools import lru_cache
from typing import NamedTuple

from render.badges import draw_seat, draw_status, signed, status_pills, status_width
from render.canvas import Canvas
from render.icons import Icon
from render.palette import Colour
from render.style import Style

WIDTH, HEIGHT = 180, 126
_INSET = 8
_LOCK = 30


class Plate(NamedTuple):
    seat: int
    name: str
    score: int
    dealer: bool
    piao: int
    locked: bool
    on_turn: bool

    @property
    def colour(self) -> Colour:
        return Colour.GOLD if self.on_turn else Colour.PLATE


@lru_cache(maxsize=256)
def draw_plate(plate: Plate, style: Style) -> Canvas:
    canvas = Canvas(WIDTH - 2 * _INSET, HEIGHT - 4, plate.colour)
    ink = Colour.NIGHT if plate.on_turn else Colour.IVORY
    room = WIDTH - 2 * _INSET
    bare = not (plate.dealer or plate.piao or plate.locked)
    top = 19 + (16 if bare else 0)
    canvas.text(plate.name, 0, top, 32, ink, room=room)
    middle = top + (48 if bare else 41)
    canvas.icon(Icon.DISC, 20, middle, 40, Colour.NIGHT)
    draw_seat(canvas, plate.seat, 20, middle, 36)
    canvas.text(signed(plate.score), 47, middle, 34, ink, room=room - 47)
    for shortened in range(3):
        pills = status_pills(style.words, plate.dealer, plate.piao, shortened)
        if status_width(pills) + _LOCK * plate.locked <= room:
            break
    draw_status(canvas, pills, 0, 103)
    if plate.locked:
        canvas.icon(Icon.LOCK, status_width(pills) + _LOCK // 2, 103, _LOCK, ink)
    return canvas
