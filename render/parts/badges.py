"""The small signs that every picture shares: a seat's number, its name, pills and scores."""

from collections.abc import Sequence

from render.parts.names import lettered
from render.parts.style import Style, Words
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import SEAT_COLOURS, Colour
from render.raster.text import measure

Status = tuple[str, Colour, Colour]
"""A pill's text, ink and fill."""
_STATUS = 25
_MEDALS = {1: Colour.GOLD, 2: Colour.CREAM, 3: Colour.BRONZE}
_LEAST_NAME_ROOM = 160


def seat_names(names: Sequence[str], style: Style) -> list[str]:
    seats = [style.words("picture-seat", number=seat + 1) for seat in range(len(names))]
    return lettered(names, 32, _LEAST_NAME_ROOM, seats)


def lane_order(seats: int, reader: int | None) -> list[int]:
    """The seats in playing order, ending with the reader's."""
    return [(place if reader is None else reader + 1 + place) % seats for place in range(seats)]


def change_colour(points: int) -> Colour:
    return Colour.GOLD if points > 0 else Colour.IVORY if points < 0 else Colour.MIST


def draw_seat(canvas: Canvas, seat: int, centre: int, middle: int, size: int) -> None:
    canvas.icon(Icon.DISC, centre, middle, size, SEAT_COLOURS[seat])
    canvas.text(str(seat + 1), centre, middle, size * 4 // 5, Colour.NIGHT, "centre")


def draw_place(
    canvas: Canvas, place: int, centre: int, middle: int, size: int, ink: Colour, room: int = 0
) -> None:
    """The first three are on medals."""
    if medal := _MEDALS.get(place):
        canvas.icon(Icon.DISC, centre, middle, size + 6, Colour.NIGHT)
        canvas.icon(Icon.DISC, centre, middle, size, medal)
    canvas.text(str(place), centre, middle, size * 11 // 16, Colour.NIGHT if medal else ink, "centre", room)


def pill_width(text: str, size: int) -> int:
    return measure(text, size) + size * 2 // 3


def draw_pill(canvas: Canvas, text: str, x: int, middle: int, size: int, ink: Colour, fill: Colour) -> int:
    """Returns its width."""
    height = size * 7 // 5
    box = Box(x, middle - height // 2, pill_width(text, size), height)
    canvas.panel(box, fill, size // 3)
    canvas.text(text, box.centre, middle, size, ink, "centre")
    return box.width


def wrap_pills(texts: Sequence[str], size: int, room: int) -> list[tuple[str, int, int]]:
    """Each text with its place: how far along, and in which row."""
    placed, x, row = [], 0, 0
    for text in texts:
        width = pill_width(text, size)
        if x and x + width > room:
            x, row = 0, row + 1
        placed.append((text, x, row))
        x += width + size // 3
    return placed


def status_pills(words: Words, dealer: bool, piao: int, shortened: int = 0) -> list[Status]:
    """With `shortened` at 1 the dealer's takes its short form, and at 2 the stake's too."""
    pills = []
    if dealer:
        pills.append(
            (words("picture-dealer-short" if shortened else "picture-dealer"), Colour.IVORY, Colour.RED)
        )
    if piao:
        key = "picture-piao-short" if shortened > 1 else "picture-piao"
        pills.append((words(key, stake=str(piao)), Colour.NIGHT, Colour.IVORY))
    return pills


def status_width(pills: Sequence[Status]) -> int:
    return sum(pill_width(text, _STATUS) + 4 for text, _, _ in pills)


def draw_status(canvas: Canvas, pills: Sequence[Status], x: int, middle: int) -> None:
    for text, ink, fill in pills:
        x += draw_pill(canvas, text, x, middle, _STATUS, ink, fill) + 4
