"""The middle of the table: the wall and dice, the tiles that play turns on, and the jing."""

from functools import lru_cache

from engine.view import Indicator, View
from render.badges import draw_seat
from render.canvas import Box, Canvas
from render.clusters import Cluster, TileSet
from render.icons import Icon
from render.palette import Colour
from render.style import Style
from render.text import measure, squeeze
from render.tiles import tile_height

HEIGHT = 132
_WALL = 176
_INDICATOR = 204
_DIE = 38
_LARGE = 86
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def draw_centre(canvas: Canvas, box: Box, view: View, style: Style) -> None:
    _draw_wall(canvas, box, view, style)
    right = box.right
    for indicator in reversed(view.indicators):
        right -= _INDICATOR
        canvas.paste(_indicator(indicator, style), right, box.y)
    if not view.indicators:
        right -= _WALL
        number = style.words("picture-hand", number=view.number)
        canvas.text(number, box.right - 8, box.middle, 32, Colour.MIST, "right", _WALL - 16)
    _draw_play(canvas, Box(box.x + _WALL, box.y, right - box.x - _WALL, box.height), view, style)


def _draw_wall(canvas: Canvas, box: Box, view: View, style: Style) -> None:
    middle = box.y + 40 if view.dice else box.middle
    x = box.x + 8
    count = str(view.tiles_left)
    before, _, after = style.words("picture-left", count=count).partition(count)
    x += canvas.text(before, x, middle + 8, 30, Colour.MIST)
    x += canvas.text(count, x, middle, 56, Colour.IVORY)
    canvas.text(after, x + 1, middle + 8, 30, Colour.MIST)
    for index, number in enumerate(view.dice):
        canvas.paste(_die(number), box.x + 8 + index * (_DIE + 3), box.y + 80)


@lru_cache(maxsize=6)
def _die(number: int) -> Canvas:
    die = Canvas(_DIE, _DIE)
    die.panel(Box(0, 0, _DIE, _DIE), Colour.IVORY, 8)
    # Chinese dice have a red one and four.
    ink = Colour.RED if number in (1, 4) else Colour.BLUE
    for pip in _PIPS[number]:
        die.icon(Icon.DISC, 9 + pip % 3 * 10, 9 + pip // 3 * 10, 16 if number == 1 else 8, ink)
    return die


@lru_cache(maxsize=128)
def _indicator(indicator: Indicator, style: Style) -> Canvas:
    canvas = Canvas(_INDICATOR, HEIGHT)
    box = Box(6, 4, _INDICATOR - 6, HEIGHT - 8)
    canvas.panel(box, Colour.PLATE)
    ink, size = (Colour.GOLD if indicator.wild else Colour.MIST), 62
    lines = style.words(f"picture-{indicator.name}").split()
    for index, line in enumerate(lines):
        middle = box.middle + 17 * (2 * index + 1 - len(lines))
        canvas.text(line, box.x + 35, middle, 30, ink, "centre", 64)
    for index, (tile, role) in enumerate(((indicator.main, "main"), (indicator.side, "side"))):
        x = box.right - 4 - (2 - index) * size
        canvas.tile(tile, x, box.y + 6, size, style.marks, indicator.wild)
        canvas.text(
            style.words(f"picture-{role}"), x + size // 2, box.bottom - 19, 26, ink, "centre", size - 4
        )
    return canvas


def _draw_play(canvas: Canvas, box: Box, view: View, style: Style) -> None:
    seats, key, tiles = _what_is_going_on(view)
    label = style.words(f"picture-{key}")
    if not tiles:
        label, size = squeeze(label, 36, box.width - 52 * len(seats) - 16)
        x = box.centre - (52 * len(seats) + measure(label, size)) // 2
        for seat in seats:
            draw_seat(canvas, seat, x + 22, box.middle, 44)
            x += 52
        canvas.text(label, x, box.middle, size, Colour.IVORY)
        return
    large = Cluster(tiles, ringed=0 if len(tiles) == 1 else None)
    width = large.width(_LARGE)
    label, size = squeeze(label, 30, box.width - width - 28)
    caption = max(measure(label, size), 48) + 14
    x = box.centre - (width + caption) // 2
    draw_seat(canvas, seats[0], x + caption // 2 - 7, box.middle - 20, 48)
    canvas.text(label, x + caption // 2 - 7, box.middle + 28, size, Colour.IVORY, "centre")
    top = box.middle - tile_height(_LARGE) // 2
    TileSet(style.marks, view.wilds).draw(canvas, large, x + caption, top, _LARGE)


def _what_is_going_on(view: View) -> tuple[list[int], str, tuple[int, ...]]:
    if view.result is not None:
        winners = [win.seat for win in view.result.wins]
        return winners, "won" if winners else "drawn", ()
    if view.latest is not None:
        return [view.latest.seat], f"offer-{view.latest.how}", view.latest.tiles
    if view.turn is not None:
        return [view.turn], "to-play", ()
    return [], "dealt" if view.dice else "before-deal", ()
