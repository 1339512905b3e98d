"""Tiles as Discord emojis."""

from io import BytesIO

from PIL import Image

from engine.pieces.tiles import Tile
from render.raster.tiles import paint_tile

SIDE, SHOWN_AT = 128, 22
# Wider than a real tile, since Discord shows the square so small.
_WIDTH = 112


def draw_emoji(tile: Tile, marks: bool) -> bytes:
    picture = Image.new("RGBA", (SIDE, SIDE))
    picture.paste(paint_tile(tile, (_WIDTH, SIDE), marks=marks, shown_at=SHOWN_AT), ((SIDE - _WIDTH) // 2, 0))
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
