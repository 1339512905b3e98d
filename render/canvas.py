"""A picture in the making, in palette indices."""

from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple, Self, cast

from PIL import Image

from engine.tiles import Tile
from render.icons import Icon, icon_mask
from render.palette import PALETTE, Colour, shades, to_indices
from render.text import lettering, squeeze
from render.tiles import paint_tile, tile_height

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


class _Sprite(NamedTuple):
    indices: Image.Image
    mask: Image.Image


class Canvas:
    """Whatever is drawn blends its edges into the colour that it finds beneath it."""

    def __init__(self, width: int, height: int, ground: Colour = Colour.NIGHT) -> None:
        self._image = Image.new("L", (width, height), ground)

    def paste(self, other: Self, x: int, y: int) -> None:
        self._image.paste(other._image, (x, y))

    def fill(self, box: Box, colour: Colour) -> None:
        self._image.paste(colour, (box.x, box.y, box.right, box.bottom))

    def panel(self, box: Box, colour: Colour, radius: int = 14) -> None:
        radius = min(radius, box.width // 2, box.height // 2)
        corners = _corners(radius, colour, self._ground(box.x, box.y))
        self.fill(Box(box.x + radius, box.y, box.width - 2 * radius, box.height), colour)
        self.fill(Box(box.x, box.y + radius, box.width, box.height - 2 * radius), colour)
        places = [(x, y) for y in (box.y, box.bottom - radius) for x in (box.x, box.right - radius)]
        for corner, (x, y) in zip(corners, places, strict=True):
            self._put(corner, x, y)

    def text(
        self, text: str, x: int, middle: int, size: int, ink: Colour, align: Align = "left", room: int = 0
    ) -> int:
        """Returns its width. Given `room`, it is never wider."""
        if room:
            text, size = squeeze(text, size, room)
        inside = {"left": 1, "centre": 0, "right": -1}[align]
        sprite = _text(text, size, ink, self._ground(x + inside, middle))
        width, height = sprite.mask.size
        self._put(sprite, x - width * (1 - inside) // 2, middle - height // 2)
        return width

    def icon(self, icon: Icon, centre: int, middle: int, size: int, ink: Colour) -> None:
        sprite = _icon(icon, size, ink, self._ground(centre, middle))
        self._put(sprite, centre - sprite.mask.width // 2, middle - size // 2)

    def stamp(self, mask: Image.Image, x: int, y: int, ink: Colour) -> None:
        self._put(_inked(mask, ink, self._ground(x, y)), x, y)

    def tile(self, tile: Tile | None, x: int, y: int, width: int, marks: bool, wild: bool = False) -> None:
        self._put(_tile(tile, width, marks, wild), x, y)

    def png(self, effort: int = 6) -> bytes:
        """`effort` is zlib's level."""
        picture = self._image.copy()
        picture.putpalette(PALETTE)
        file = BytesIO()
        picture.save(file, "PNG", compress_level=effort)
        return file.getvalue()

    def _ground(self, x: int, y: int) -> int:
        return cast(int, self._image.getpixel((x, y)))

    def _put(self, sprite: _Sprite, x: int, y: int) -> None:
        self._image.paste(sprite.indices, (x, y), sprite.mask)


def _solid(mask: Image.Image, least: int) -> Image.Image:
    return mask.point([0] * least + [255] * (256 - least), "1")


def _inked(mask: Image.Image, ink: Colour, ground: int) -> _Sprite:
    return _Sprite(mask.point(shades(ink, ground)), _solid(mask, 32))


@lru_cache(maxsize=768)
def _text(text: str, size: int, ink: Colour, ground: int) -> _Sprite:
    return _inked(lettering(text, size), ink, ground)


@lru_cache(maxsize=256)
def _icon(icon: Icon, size: int, ink: Colour, ground: int) -> _Sprite:
    return _inked(icon_mask(icon, size), ink, ground)


@lru_cache(maxsize=256)
def _corners(radius: int, ink: Colour, ground: int) -> list[_Sprite]:
    disc = icon_mask(Icon.DISC, 2 * radius)
    quarters = (disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))
    return [_inked(quarter, ink, ground) for quarter in quarters]


@lru_cache(maxsize=1536)
def _tile(tile: Tile | None, width: int, marks: bool, wild: bool) -> _Sprite:
    # A tile's dark rim is its own edge, so one sprite serves on every ground.
    picture = paint_tile(tile, (width, tile_height(width)), marks=marks, wild=wild)
    return _Sprite(to_indices(picture), _solid(picture.getchannel("A"), 128))
