"""The middle of the table: the wall and dice, the latest tiles on offer, and the jing."""

from collections.abc import Sequence
from functools import lru_cache

from engine.model.view import Indicator, View
from render.parts.badges import draw_seat
from render.parts.clusters import Cluster, TileSet
from render.parts.style import Style
from render.raster.canvas import Box, Canvas
from render.raster.icons import Icon
from render.raster.palette import Colour
from render.raster.sprites import Sprite
from render.raster.text import measure, squeeze
from render.raster.tiles import tile_height

HEIGHT = 132
_WALL = 176
_INDICATOR = 214
_SEAT = 40
_DIE = 36
_LARGE = 86
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def draw_centre(canvas: Canvas, box: Box, view: View, names: Sequence[str], style: Style) -> None:
    _draw_wall(canvas, box, view, style)
    right = box.right
    # There is room for two. The settlement shows them all.
    for indicator in reversed(view.indicators[:2]):
        right -= _INDICATOR
        canvas.put(_indicator(indicator, style), right, box.y)
    if not view.indicators:
        right -= _WALL
        number = style.words("picture-hand", number=str(view.number))
        canvas.text(number, box.right - 12, box.middle, 32, Colour.MIST, "right", _WALL - 24)
    _draw_play(canvas, Box(box.x + _WALL, box.y, right - box.x - _WALL, box.height), view, names, style)


def _draw_wall(canvas: Canvas, box: Box, view: View, style: Style) -> None:
    middle = box.y + 40 if view.dice else box.middle
    x = box.x + 12
    count = str(view.tiles_left)
    before, _, after = style.words("picture-left", count=count).partition(count)
    x += canvas.text(before, x, middle + 8, 30, Colour.MIST)
    x += canvas.text(count, x, middle, 56, Colour.IVORY)
    canvas.text(after, x + 2, middle + 8, 30, Colour.MIST)
    for index, number in enumerate(view.dice):
        canvas.put(_die(number), box.x + 12 + index * (_DIE + 4), box.y + 82)


@lru_cache(maxsize=6)
def _die(number: int) -> Sprite:
    die = Canvas(_DIE, _DIE)
    die.panel(Box(0, 0, _DIE, _DIE), Colour.IVORY, 8)
    # Chinese dice have a red one and four.
    ink = Colour.RED if number in (1, 4) else Colour.BLUE
    for pip in _PIPS[number]:
        die.icon(Icon.DISC, 9 + pip % 3 * 9, 9 + pip // 3 * 9, 16 if number == 1 else 8, ink)
    return die.sprite()


@lru_cache(maxsize=204)
def _indicator(indicator: Indicator, style: Style) -> Sprite:
    canvas = Canvas(_INDICATOR, HEIGHT)
    box = Box(4, 2, _INDICATOR - 4, HEIGHT - 4)
    canvas.panel(box, Colour.PLATE)
    ink, size = (Colour.GOLD if indicator.wild else Colour.MIST), 60
    title = style.words(f"picture-{indicator.name}")
    # Chinese stands upright, a character to a line.
    lines = title.split() if " " in title else list(title)
    for index, line in enumerate(lines):
        middle = box.middle + 18 * (2 * index + 1 - len(lines))
        canvas.text(line, box.x + 43, middle, 24 if len(line) > 1 else 34, ink, "centre", 78)
    for index, (tile, role) in enumerate(((indicator.main, "main"), (indicator.side, "side"))):
        x = box.right - 6 - (2 - index) * size
        canvas.tile(tile, x, box.y + 8, size, style.marks, indicator.wild)
        canvas.text(style.words(f"picture-{role}"), x + size // 2, box.bottom - 21, 22, ink, "centre", size)
    return canvas.sprite()


def _draw_play(canvas: Canvas, box: Box, view: View, names: Sequence[str], style: Style) -> None:
    seats, key, tiles = _what_is_going_on(view)
    large = Cluster(tiles, ringed=0 if len(tiles) == 1 else None)
    width = large.width(_LARGE) + 14 if tiles else 0
    room = box.width - width - 8
    label, size = squeeze(style.words(f"picture-{key}"), 30 if seats else 36, room)
    who = len(seats) * (_SEAT + 6)
    name, name_size = "", 0
    if len(seats) == 1:
        name, name_size = squeeze(names[seats[0]], 32, room - who)
        who += measure(name, name_size)
    caption = max(who, measure(label, size))
    left = box.centre - (caption + width) // 2
    x = left + (caption - who) // 2
    for seat in seats:
        draw_seat(canvas, seat, x + _SEAT // 2, box.middle - 22, _SEAT)
        x += _SEAT + 6
    canvas.text(name, x, box.middle - 22, name_size, Colour.IVORY)
    canvas.text(label, left + caption // 2, box.middle + 24 * bool(seats), size, Colour.MIST, "centre")
    top = box.middle - tile_height(_LARGE) // 2
    TileSet(style.marks, view.wilds).draw(canvas, large, left + caption + 14, top, _LARGE)


def _what_is_going_on(view: View) -> tuple[list[int], str, tuple[int, ...]]:
    if view.result is not None:
        winners = [win.seat for win in view.result.wins]
        return winners, "won" if winners else "drawn", ()
    if view.latest is not None:
        return [view.latest.seat], f"offer-{view.latest.how}", view.latest.tiles
    if view.turn is not None:
        return [view.turn], "to-play", ()
    return [], "dealt" if view.dice else "before-deal", ()
