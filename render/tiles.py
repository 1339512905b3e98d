"""A tile at any size: body, edge, shadow, carving and corner marks."""

from functools import lru_cache

from PIL import Image, ImageDraw

from engine.tiles import FIRST_HONOUR, Tile, is_honour, rank
from render.atlas import carving
from render.icons import Icon, icon_mask
from render.palette import Colour
from render.text import lettering

_OVERSAMPLE = 4
_SMALL = 64
_HONOUR_MARKS = ("E", "S", "W", "N", "Wh", "G", "R")


def tile_height(width: int) -> int:
    return width * 4 // 3


def paint_tile(
    tile: Tile | None, size: tuple[int, int], *, marks: bool, wild: bool = False, shown_at: int = 0
) -> Image.Image:
    """In RGBA. None is a tile face down; a wild one is amber and has a star.

    `shown_at` is the width that it will be shrunk to, if that is known.
    """
    if tile is None:
        return _body(size, Colour.JADE, Colour.IVORY)
    picture = _body(size, Colour.AMBER if wild else Colour.IVORY, Colour.JADE).copy()
    width, height = size
    # The smaller the tile, the more its number must tell, and the carving gives way to it.
    small = (shown_at or width) < _SMALL
    if marks and small and not is_honour(tile):
        left, top, right, bottom = (0.35, 0.32, 0.94, 0.865)
    elif wild:
        left, top, right, bottom = (0.17, 0.28, 0.83, 0.855)
    elif marks:
        left, top, right, bottom = (0.25, 0.26, 0.92, 0.85)
    else:
        left, top, right, bottom = (0.08, 0.06, 0.92, 0.84)
    x, y = round(left * width), round(top * height)
    picture.alpha_composite(carving(tile, (round(right * width) - x, round(bottom * height) - y)), (x, y))
    if marks:
        mark = _HONOUR_MARKS[tile - FIRST_HONOUR] if is_honour(tile) else str(rank(tile))
        letters = lettering(
            mark,
            round(height * (0.25 if is_honour(tile) else 0.31) * (1.35 if small and len(mark) == 1 else 1)),
        )
        corner = (round(width * 0.08), round(height * 0.045))
        picture.paste((*Colour.NIGHT.rgb, 255), corner, letters.crop(letters.getbbox()))
    if wild:
        star = icon_mask(Icon.STAR, round(width * 0.34))
        picture.paste((*Colour.RED.rgb, 255), (round(width * 0.59), round(height * 0.025)), star)
    return picture


@lru_cache(maxsize=96)
def _body(size: tuple[int, int], top: Colour, underside: Colour) -> Image.Image:
    width, height = size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE
    body = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(body)
    rim, radius = _OVERSAMPLE, width * 0.13
    draw.rounded_rectangle((0, 0, width - 1, height - 1), radius + rim, Colour.NIGHT.rgb)
    for colour, share in ((underside, 0.98), (Colour.BONE, 0.93), (top, 0.885)):
        # Whole pixels keep the straight edges crisp.
        bottom = round(size[1] * share) * _OVERSAMPLE
        draw.rounded_rectangle((rim, rim, width - rim - 1, bottom - 1), radius, colour.rgb)
    return body.reduce(_OVERSAMPLE)
