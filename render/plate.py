"""A seat's plate on the board: name, number, score, and what sets the seat apart."""

from functools import lru_cache
from typing import NamedTuple

from render.badges import draw_pill, draw_seat, pill_width, signed
from render.canvas import Box, Canvas
from render.icons import Icon
from render.palette import Colour
from render.style import Style, Words

WIDTH, HEIGHT = 180, 126
_INSET = 8
_SIZE = 25
_LOCK = 30


class Plate(NamedTuple):
    seat: int
    name: str
    score: int
    dealer: bool
    piao: int | None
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
    bare = not (plate.dealer or plate.piao is not None or plate.locked)
    top = 19 + (16 if bare else 0)
    canvas.text(plate.name, 0, top, 32, ink, room=room)
    middle = top + (48 if bare else 41)
    canvas.icon(Icon.DISC, 20, middle, 40, Colour.NIGHT)
    draw_seat(canvas, plate.seat, 20, middle, 36)
    canvas.text(signed(plate.score), 47, middle, 34, ink, room=room - 47)
    _draw_status(canvas, plate, style.words, Box(0, 85, room, 36), ink)
    return canvas


def _draw_status(canvas: Canvas, plate: Plate, words: Words, box: Box, ink: Colour) -> None:
    for length in ("", "-short"):
        pills = []
        if plate.dealer:
            pills.append((words(f"picture-dealer{length}"), Colour.IVORY, Colour.RED))
        if plate.piao is not None:
            pills.append((words(f"picture-piao{length}", stake=plate.piao), Colour.NIGHT, Colour.IVORY))
        if sum(pill_width(text, _SIZE) + 4 for text, _, _ in pills) + _LOCK * plate.locked <= box.width:
            break
    x = box.x
    for text, letters, fill in pills:
        x += draw_pill(canvas, text, x, box.middle, _SIZE, letters, fill) + 4
    if plate.locked:
        canvas.icon(Icon.LOCK, x + _LOCK // 2, box.middle, _LOCK, ink)
