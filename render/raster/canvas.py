"""A picture in the making, in palette indices.

It is put together in a bytearray, not by Pillow's `paste`, which gives up the GIL at every call. Beside a
busy event loop, a drawing thread would have to win it back hundreds of times a picture.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from engine.pieces.tiles import Tile
from render.raster.icons import Icon
from render.raster.palette import Colour
from render.raster.png import encode_png
from render.raster.sprites import (
    Sprite,
    cap_sprites,
    icon_sprite,
    inked,
    rows_of,
    solid,
    text_sprite,
    tile_sprite,
)
from render.raster.text import squeeze
from render.raster.tiles import corner_radius, tile_height

Align = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Canvas:
    """Whatever is drawn blends its edges into the colour that it finds beneath it."""

    def __init__(self, width: int, height: int, ground: Colour = Colour.NIGHT) -> None:
        self.width, self.height = width, height
        # Rows lie as a PNG wants them: each after a zero, which says that it is not filtered.
        self._stride = width + 1
        self._pixels = memoryview(bytearray(b"\0" + bytes([ground]) * width) * height)

    def sprite(self) -> Sprite:
        starts = range(1, len(self._pixels), self._stride)
        return solid(tuple(bytes(self._pixels[start : start + self.width]) for start in starts))

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        if not (0 <= x <= self.width - sprite.width and 0 <= y <= self.height - sprite.height):
            self._put_clipped(sprite, x, y)
            return
        window = self._pixels[y * self._stride + x + 1 :]
        for place, run in zip(_places(sprite.starts, sprite.ends, self._stride), sprite.runs, strict=True):
            window[place] = run

    def fill(self, box: Box, colour: Colour) -> None:
        if box.height:
            self.put(solid((bytes([colour]) * box.width,) * box.height), box.x, box.y)

    def panel(self, box: Box, colour: Colour, radius: int = 14) -> None:
        radius = min(radius, box.width // 2, box.height // 2)
        self._cap(box, colour, radius)
        self.fill(Box(box.x, box.y + radius, box.width, box.height - 2 * radius), colour)

    def text(
        self, text: str, x: int, middle: int, size: int, ink: Colour, align: Align = "left", room: int = 0
    ) -> int:
        """Returns its width. Given `room`, it is never wider."""
        if room:
            text, size = squeeze(text, size, room)
        if not text:
            return 0
        inside = {"left": 1, "centre": 0, "right": -1}[align]
        sprite = text_sprite(text, size, ink, self._ground(x + inside, middle))
        self.put(sprite, x - sprite.width * (1 - inside) // 2, middle - sprite.height // 2)
        return sprite.width

    def icon(self, icon: Icon, centre: int, middle: int, size: int, ink: Colour) -> None:
        sprite = icon_sprite(icon, size, ink, self._ground(centre, middle))
        self.put(sprite, centre - sprite.width // 2, middle - size // 2)

    def stamp(self, mask: Image.Image, x: int, y: int, ink: Colour) -> None:
        self.put(inked(rows_of(mask), ink, self._ground(x, y)), x, y)

    def tile(
        self,
        tile: Tile | None,
        x: int,
        y: int,
        width: int,
        marks: bool,
        wild: bool = False,
        *,
        grey: bool = False,
        height: int = 0,
    ) -> None:
        sprite = tile_sprite(tile, (width, height or tile_height(width)), marks, wild, grey)
        self._cap(Box(x, y, width, sprite.height), Colour.NIGHT, corner_radius(width))
        self.put(sprite, x, y)

    def png(self) -> bytes:
        return encode_png(self._pixels, self.width, self.height)

    def _cap(self, box: Box, colour: Colour, radius: int) -> None:
        top, bottom = cap_sprites(box.width, radius, colour, self._ground(box.centre, box.y))
        self.put(top, box.x, box.y)
        self.put(bottom, box.x, box.bottom - radius)

    def _ground(self, x: int, y: int) -> int:
        return self._pixels[y % self.height * self._stride + x % self.width + 1]

    def _put_clipped(self, sprite: Sprite, x: int, y: int) -> None:
        for row, (start, run) in enumerate(zip(sprite.starts, sprite.runs, strict=True), y):
            left, right = max(0, x + start), min(self.width, x + start + len(run))
            if 0 <= row < self.height and left < right:
                first = row * self._stride + 1
                self._pixels[first + left : first + right] = run[left - x - start : right - x - start]


@lru_cache(maxsize=1024)
def _places(starts: tuple[int, ...], ends: tuple[int, ...], stride: int) -> list[slice]:
    """A sprite's rows as offsets, cached: working them out for each tile would take as long as copying."""
    spans = enumerate(zip(starts, ends, strict=True))
    return [slice(row * stride + start, row * stride + end) for row, (start, end) in spans]
