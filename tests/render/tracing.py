"""Notes what a picture is made of, and where each part lands, while it is really drawn."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from io import BytesIO
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image

from render.raster.canvas import Box, Canvas
from render.raster.text import squeeze
from render.raster.tiles import tile_height


class Laid(NamedTuple):
    box: Box
    tile: int | None
    wild: bool
    grey: bool


class Written(NamedTuple):
    box: Box
    text: str
    """As it was asked for, before any shortening."""
    size: int
    shown: str


@dataclass
class Trace:
    tiles: list[Laid] = field(default_factory=list)
    texts: list[Written] = field(default_factory=list)
    outside: list[Box] = field(default_factory=list)
    picture: Image.Image | None = None

    @property
    def words(self):
        return [each.text for each in self.texts]

    def collisions(self):
        return [pair for pair in combinations(self.tiles + self.texts, 2) if collide(*pair)]


def collide(under, over):
    one, other = under.box, over.box
    if one.x >= other.right or other.x >= one.right or one.y >= other.bottom or other.y >= one.bottom:
        return False
    # A wild's real face is tucked over the foot of the tile that it stands for.
    both_wild = all(isinstance(each, Laid) and each.wild for each in (under, over))
    return not (both_wild and other.width < one.width and other.y > one.bottom - one.height // 8)


def ink_of(sprite, x, y):
    left, top, right, bottom = Image.fromarray(sprite.mask).getbbox() or (0, 0, 0, 0)
    return Box(x + left, y + top, right - left, bottom - top)


def trace(draw, *arguments, **flags):
    """Parts with a canvas of their own, such as the jing on the board, are left out."""
    traces, last = {}, []
    put, fill, tile, text, png = Canvas.put, Canvas.fill, Canvas.tile, Canvas.text, Canvas.png

    def of(canvas):
        return traces.setdefault(canvas, Trace())

    def note_if_outside(canvas, box):
        if box.x < 0 or box.y < 0 or box.right > canvas.width or box.bottom > canvas.height:
            of(canvas).outside.append(box)

    def noting_put(canvas, sprite, x, y):
        last[:] = sprite, x, y
        note_if_outside(canvas, Box(x, y, sprite.width, sprite.height))
        put(canvas, sprite, x, y)

    def noting_fill(canvas, box, colour):
        note_if_outside(canvas, box)
        fill(canvas, box, colour)

    def noting_tile(canvas, kind, x, y, width, marks, wild=False, *, grey=False, height=0):
        of(canvas).tiles.append(Laid(Box(x, y, width, height or tile_height(width)), kind, wild, grey))
        tile(canvas, kind, x, y, width, marks, wild, grey=grey, height=height)

    def noting_text(canvas, words, x, middle, size, ink, align="left", room=0):
        if width := text(canvas, words, x, middle, size, ink, align, room):
            shown = squeeze(words, size, room)[0] if room else words
            of(canvas).texts.append(Written(ink_of(*last), words, size, shown))
        return width

    def noting_png(canvas, *rest, **more):
        of(canvas).picture = Image.open(BytesIO(png(canvas, *rest, **more)))
        return of(canvas)

    with ExitStack() as patches:
        for name, noting in (
            ("put", noting_put),
            ("fill", noting_fill),
            ("tile", noting_tile),
            ("text", noting_text),
            ("png", noting_png),
        ):
            patches.enter_context(patch.object(Canvas, name, noting))
        return draw(*arguments, **flags)
