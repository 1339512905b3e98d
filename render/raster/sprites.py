"""Small pictures as arrays of palette indices, made once and kept."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.pieces.tiles import Tile
from render.raster.icons import Icon, icon_mask
from render.raster.palette import CLEAR, Colour, shades, to_indices
from render.raster.text import legible, lettering, squeeze
from render.raster.tiles import corner_radius, paint_tile

Pixels: TypeAlias = NDArray[np.uint8]


class Sprite(NamedTuple):
    width: int
    height: int
    pixels: Pixels
    mask: NDArray[np.bool_] | None = None
    """Which of its pixels are drawn, if not all are."""

    def copy_to(self, place: Pixels) -> None:
        if self.mask is None:
            place[...] = self.pixels
        else:
            np.copyto(place, self.pixels, where=self.mask)


def solid(pixels: Pixels) -> Sprite:
    return Sprite(pixels.shape[1], pixels.shape[0], pixels)


def _trimmed(pixels: Pixels, clear: int) -> Sprite:
    """Each row is one run, from its first ink to its last, which is far quicker to copy than many."""
    ink = pixels != clear
    from_left = np.logical_or.accumulate(ink, axis=1)
    from_right = np.logical_or.accumulate(ink[:, ::-1], axis=1)[:, ::-1]
    return solid(pixels)._replace(mask=from_left & from_right)


def inked(coverage: Pixels, ink: Colour, ground: int) -> Sprite:
    return _trimmed(np.frombuffer(shades(ink, ground), np.uint8).take(coverage), ground)


@lru_cache(maxsize=1024)
def text_sprite(text: str, size: int, ink: Colour, ground: int) -> Sprite:
    return inked(lettering(text, size), ink, ground)


def forget_lettering() -> None:
    """Empties the caches that hold people's names."""
    for cached in (text_sprite, squeeze, legible):
        cached.cache_clear()


@lru_cache(maxsize=512)
def icon_sprite(icon: Icon, size: int, ink: Colour, ground: int) -> Sprite:
    return inked(np.asarray(icon_mask(icon, size)), ink, ground)


@lru_cache(maxsize=64)
def _disc(radius: int) -> Pixels:
    return np.asarray(icon_mask(Icon.DISC, 2 * radius))


@lru_cache(maxsize=512)
def cap_sprites(width: int, radius: int, ink: Colour, ground: int) -> tuple[Sprite, Sprite]:
    """The top and the bottom of a box with round corners."""
    disc, between = _disc(radius), np.full((2 * radius, width - 2 * radius), 255, np.uint8)
    rows = np.hstack((disc[:, :radius], between, disc[:, radius:]))
    return inked(rows[:radius], ink, ground), inked(rows[radius:], ink, ground)


@lru_cache(maxsize=2048)
def tile_sprites(
    tile: Tile | None, size: tuple[int, int], marks: bool, wild: bool, grey: bool, ground: int
) -> tuple[Sprite, Sprite]:
    """The tile alone, and with the ground in its corners, which is far quicker to copy."""
    width, height = size
    radius, pixels = corner_radius(width), np.full((height, width), ground, np.uint8)
    top, bottom = cap_sprites(width, radius, Colour.NIGHT, ground)
    top.copy_to(pixels[:radius])
    bottom.copy_to(pixels[-radius:])
    _bare_tile(tile, size, marks, wild, grey).copy_to(pixels)
    return solid(pixels)._replace(mask=_outline(width, height)), solid(pixels)


@lru_cache(maxsize=64)
def _outline(width: int, height: int) -> NDArray[np.bool_]:
    radius, mask = corner_radius(width), np.ones((height, width), np.bool_)
    top, bottom = cap_sprites(width, radius, Colour.NIGHT, Colour.IVORY)
    mask[:radius], mask[-radius:] = top.mask, bottom.mask
    return mask


@lru_cache(maxsize=2048)
def _bare_tile(tile: Tile | None, size: tuple[int, int], marks: bool, wild: bool, grey: bool) -> Sprite:
    """Only its solid pixels, so that it serves on every ground. Caps beneath it smooth the corners."""
    picture = paint_tile(tile, size, marks=marks, wild=wild, grey=grey)
    indices = to_indices(picture)
    indices.paste(CLEAR, mask=picture.getchannel("A").point([255] * 224 + [0] * 32))
    return _trimmed(np.asarray(indices), CLEAR)
