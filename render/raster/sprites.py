"""Small pictures as rows of palette indices, made once and kept."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.pieces.tiles import Tile
from render.raster.icons import Icon, icon_mask
from render.raster.palette import CLEAR, Colour, shades, to_indices
from render.raster.text import legible, lettering, squeeze
from render.raster.tiles import paint_tile


class Sprite(NamedTuple):
    """Each row is one solid run, from its start to its end. What lies to either side of it shows through."""

    width: int
    height: int
    starts: tuple[int, ...]
    ends: tuple[int, ...]
    runs: tuple[bytes, ...]


def solid(rows: tuple[bytes, ...]) -> Sprite:
    width, height = len(rows[0]), len(rows)
    return Sprite(width, height, (0,) * height, (width,) * height, rows)


def rows_of(picture: Image.Image) -> list[bytes]:
    pixels, width = picture.tobytes(), picture.width
    return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def _trimmed(rows: list[bytes], clear: int) -> Sprite:
    width, blank = len(rows[0]), bytes([clear])
    starts = tuple(width - len(row.lstrip(blank)) for row in rows)
    runs = tuple(row.strip(blank) for row in rows)
    ends = tuple(start + len(run) for start, run in zip(starts, runs, strict=True))
    return Sprite(width, len(rows), starts, ends, runs)


def inked(coverage: Iterable[bytes], ink: Colour, ground: int) -> Sprite:
    table = shades(ink, ground)
    return _trimmed([row.translate(table) for row in coverage], ground)


@lru_cache(maxsize=1024)
def text_sprite(text: str, size: int, ink: Colour, ground: int) -> Sprite:
    return inked(lettering(text, size), ink, ground)


def forget_lettering() -> None:
    """Empties the caches that hold people's names."""
    for cached in (text_sprite, squeeze, legible):
        cached.cache_clear()


@lru_cache(maxsize=512)
def icon_sprite(icon: Icon, size: int, ink: Colour, ground: int) -> Sprite:
    return inked(rows_of(icon_mask(icon, size)), ink, ground)


@lru_cache(maxsize=64)
def _disc(radius: int) -> list[bytes]:
    return rows_of(icon_mask(Icon.DISC, 2 * radius))


@lru_cache(maxsize=512)
def cap_sprites(width: int, radius: int, ink: Colour, ground: int) -> tuple[Sprite, Sprite]:
    """The top and the bottom of a box with round corners."""
    rows = [row[:radius] + b"\xff" * (width - 2 * radius) + row[radius:] for row in _disc(radius)]
    return inked(rows[:radius], ink, ground), inked(rows[radius:], ink, ground)


@lru_cache(maxsize=2048)
def tile_sprite(
    tile: Tile | None, size: tuple[int, int], marks: bool, wild: bool, grey: bool = False
) -> Sprite:
    """Only its solid pixels, so that it serves on every ground. Caps beneath it smooth the corners."""
    picture = paint_tile(tile, size, marks=marks, wild=wild, grey=grey)
    indices = to_indices(picture)
    indices.paste(CLEAR, mask=picture.getchannel("A").point([255] * 224 + [0] * 32))
    return _trimmed(rows_of(indices), CLEAR)
