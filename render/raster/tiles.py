"""A tile at any size: body, edge, shadow, carving and corner marks."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.pieces.tiles import FIRST_HONOUR, Tile, is_honour, rank, suit
from render.raster.atlas import CELL, carving
from render.raster.icons import Icon, icon_mask
from render.raster.palette import Colour
from render.raster.text import lettering

_OVERSAMPLE = 4
_SMALL = 64
_DOTS = 1
_SUIT_INKS = (Colour.RED, Colour.BLUE, Colour.GREEN)
_HONOUR_MARKS = (
    *((wind, Colour.BLUE) for wind in ("E", "S", "W", "N", "Wh")),
    ("G", Colour.GREEN),
    ("R", Colour.RED),
)


class _Finish(NamedTuple):
    bands: tuple[tuple[Colour, float], ...]
    """The tile's thickness from the foot up, each band with the share of the height that it reaches."""
    bevel: Colour
    glint: Colour
    top: Colour


_THICKNESS = ((Colour.MOSS, 0.975), (Colour.JADE, 0.955), (Colour.BONE, 0.925))
_FACE_UP = _Finish(_THICKNESS, Colour.CREAM, Colour.WHITE, Colour.IVORY)
_WILD = _Finish(_THICKNESS, Colour.HONEY, Colour.WHITE, Colour.AMBER)
_GREY = _Finish(_THICKNESS, Colour.BONE, Colour.BONE, Colour.BONE)
_FACE_DOWN = _Finish(
    ((Colour.BONE, 0.975), (Colour.CREAM, 0.955), (Colour.GREEN, 0.91)), Colour.MOSS, Colour.JADE, Colour.JADE
)


def tile_height(width: int) -> int:
    return width * 4 // 3


def corner_radius(width: int) -> int:
    return width // 8 + 1


def paint_tile(
    tile: Tile | None,
    size: tuple[int, int],
    *,
    marks: bool,
    wild: bool = False,
    grey: bool = False,
    shown_at: int = 0,
) -> Image.Image:
    """In RGBA. None is a tile face down; a wild one is amber, unless it is `grey`, and has a star.

    `shown_at` is the width that it will be shrunk to, if that is known.
    """
    width, height = size
    rim = 3 if shown_at else 1
    if tile is None:
        return _body(size, _FACE_DOWN, rim)
    picture = _body(size, _GREY if grey else _WILD if wild else _FACE_UP, rim).copy()
    # A small carving is hard to read, so small tiles get a larger corner number and less carving.
    small = (shown_at or width) < _SMALL
    is_wide = width > height
    if is_wide:
        room = (0.36, 0.07, 0.9, 0.85) if marks or wild else (0.22, 0.07, 0.78, 0.85)
    elif marks and small:
        room = (0.24, 0.34, 0.92, 0.86) if is_honour(tile) else (0.35, 0.32, 0.93, 0.86)
    elif marks or wild:
        room = (0.15, 0.255, 0.85, 0.85)
    else:
        room = (0.1, 0.07, 0.9, 0.83)
    _carve(picture, tile, room)
    corner = rim + round(width * 0.07), rim + round(height * 0.05)
    if marks:
        _mark(picture, tile, corner, 0.45 if shown_at else 0.4 if small or is_wide else 0.27)
    if wild:
        star = icon_mask(Icon.STAR, round(min(size) * (0.32 if small else 0.28)))
        place = (
            (corner[0] - 2, height // 2) if is_wide else (width - star.width - corner[0] + 2, corner[1] - 2)
        )
        picture.paste((*Colour.RED.rgb, 255), place, star)
    return picture


def _carve(picture: Image.Image, tile: Tile, room: tuple[float, ...]) -> None:
    left, top, right, bottom = (round(edge * side) for edge, side in zip(room, picture.size * 2, strict=True))
    width, height = right - left, bottom - top
    if not is_honour(tile) and suit(tile) == _DOTS:
        # Characters and bamboo may stretch, but a dot must stay round.
        width = min(width, round(height * CELL[0] / CELL[1]))
        height = round(width * CELL[1] / CELL[0])
    picture.alpha_composite(
        carving(tile, (width, height)), ((left + right - width) // 2, (top + bottom - height) // 2)
    )


def _mark(picture: Image.Image, tile: Tile, corner: tuple[int, int], share: float) -> None:
    """In the colour of its suit, which tells the suits apart where the carving is too small to."""
    if is_honour(tile):
        mark, ink = _HONOUR_MARKS[tile - FIRST_HONOUR]
        share *= 0.88 if len(mark) == 1 else 0.64
    else:
        mark, ink = str(rank(tile)), _SUIT_INKS[suit(tile)]
    letters = Image.fromarray(lettering(mark, round(picture.height * share)))
    # Twice, a little apart, since the font has no heavier weight.
    for shift in (0, max(1, picture.width // 48)):
        picture.paste((*ink.rgb, 255), (corner[0] + shift, corner[1]), letters.crop(letters.getbbox()))


@lru_cache(maxsize=96)
def _body(size: tuple[int, int], finish: _Finish, rim: int) -> Image.Image:
    width, height = size
    body = Image.new("RGBA", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    draw = ImageDraw.Draw(body)

    def layer(colour: Colour, side: int, top: int, bottom: int) -> None:
        # Whole pixels keep the straight edges crisp.
        box = [edge * _OVERSAMPLE for edge in (side, top, width - side, bottom)]
        radius = max(1, corner_radius(width) - side) * _OVERSAMPLE
        draw.rounded_rectangle((box[0], box[1], box[2] - 1, box[3] - 1), radius, colour.rgb)

    layer(Colour.NIGHT, 0, 0, height)
    for colour, share in finish.bands:
        layer(colour, rim, rim, round(height * share))
    slope, foot = max(1, width // 40), round(height * 0.89)
    layer(finish.bevel, rim, rim, foot)
    layer(finish.glint, rim + slope, rim, foot // 2)
    layer(finish.top, rim + slope, rim + slope, foot - slope)
    return body.reduce(_OVERSAMPLE)
