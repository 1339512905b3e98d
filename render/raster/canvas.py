"""A picture in the making, in palette indices."""

from typing import Literal, NamedTuple

import numpy as np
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
    solid,
    text_sprite,
    tile_sprites,
)
from render.raster.text import squeeze
from render.raster.tiles import tile_height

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
        self._scanlines = np.full((height, width + 1), ground, np.uint8)
        self._scanlines[:, 0] = 0
        self._pixels = self._scanlines[:, 1:]

    def sprite(self) -> Sprite:
        return solid(self._pixels.copy())

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        right, bottom = x + sprite.width, y + sprite.height
        if x >= 0 and y >= 0 and right <= self.width and bottom <= self.height:
            sprite.copy_to(self._pixels[y:bottom, x:right])
        else:
            self._put_clipped(sprite, x, y)

    def fill(self, box: Box, colour: Colour) -> None:
        self._pixels[max(0, box.y) : max(0, box.bottom), max(0, box.x) : max(0, box.right)] = colour.value

    def panel(self, box: Box, colour: Colour, radius: int = 14) -> None:
        radius = min(radius, box.width // 2, box.height // 2)
        top, bottom = cap_sprites(box.width, radius, colour, self._ground(box.centre, box.y))
        self.put(top, box.x, box.y)
        self.put(bottom, box.x, box.bottom - radius)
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
        self.put(inked(np.asarray(mask), ink, self._ground(x, y)), x, y)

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
        height = height or tile_height(width)
        ground = self._ground(x + width // 2, y)
        shaped, square = tile_sprites(tile, (width, height), marks, wild, grey, ground)
        is_on_plain = self._ground(x, y) == ground == self._ground(x + width - 1, y + height - 1)
        self.put(square if is_on_plain else shaped, x, y)

    def png(self) -> bytes:
        return encode_png(self._scanlines.data, self.width, self.height)

    def _ground(self, x: int, y: int) -> int:
        return self._pixels.item(y % self.height, x % self.width)

    def _put_clipped(self, sprite: Sprite, x: int, y: int) -> None:
        place = self._pixels[max(0, y) : max(0, y + sprite.height), max(0, x) : max(0, x + sprite.width)]
        top, left = max(0, -y), max(0, -x)
        part = np.s_[top : top + place.shape[0], left : left + place.shape[1]]
        mask = None if sprite.mask is None else sprite.mask[part]
        solid(sprite.pixels[part])._replace(mask=mask).copy_to(place)
