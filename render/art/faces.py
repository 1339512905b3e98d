"""The 34 faces, in their traditional arrangements and colours."""

import cmath
from itertools import pairwise
from pathlib import Path

from PIL import Image

from engine.pieces.tiles import FIRST_HONOUR, KINDS, Tile, is_honour, rank, suit
from render.art.pen import Pen, Point, curve
from render.raster.atlas import CELL, COLUMNS, SEAL
from render.raster.palette import Colour

B, G, R = Colour.BLUE, Colour.GREEN, Colour.RED


def _grid(xs: tuple[float, ...], ys: tuple[float, ...]) -> list[Point]:
    return [(x, y) for y in ys for x in xs]


# For each rank: a radius, the centres, and their inks.
_DOTS: dict[int, tuple[float, list[Point], list[Colour]]] = {
    2: (27, _grid((50,), (34, 96)), [G, B]),
    3: (21.5, [(23, 25), (50, 65), (77, 105)], [B, R, G]),
    4: (22, _grid((25, 75), (34, 96)), [B, G, G, B]),
    5: (20, [*_grid((22, 78), (25, 105)), (50, 65)], [B, G, G, B, R]),
    6: (18.5, _grid((29, 71), (20, 71, 110)), [G, G, R, R, R, R]),
    7: (15.5, [(17, 17), (50, 29), (83, 41), *_grid((31, 69), (80, 113))], [G, G, G, R, R, R, R]),
    8: (15.5, _grid((30, 70), (16, 48.7, 81.3, 114)), [B] * 8),
    9: (15.7, _grid((16.5, 50, 83.5), (22, 65, 108)), [B, B, B, R, R, R, G, G, G]),
}
# For each rank: a stick's length and thickness, the centres, and their inks.
_BAMBOO: dict[int, tuple[float, float, list[Point], list[Colour]]] = {
    2: (60, 21, _grid((50,), (33, 97)), [G, G]),
    3: (60, 20, [(50, 33), (23, 97), (77, 97)], [G, G, G]),
    4: (60, 20, _grid((26, 74), (33, 97)), [G] * 4),
    5: (60, 18, [*_grid((16, 84), (33, 97)), (50, 65)], [G, G, G, G, R]),
    6: (60, 18, _grid((16, 50, 84), (33, 97)), [G] * 6),
    7: (40, 15, [(50, 20), *_grid((16, 50, 84), (65, 110))], [R] + [G] * 6),
    9: (40, 15, _grid((16, 50, 84), (20, 65, 110)), [G, R, G] * 3),
}
# Flat numerals keep their own height instead of being stretched.
_NUMERAL_HEIGHTS = {1: 15, 2: 40, 4: 44, 8: 46}


def draw_atlas(brush: Path) -> Image.Image:
    rows = SEAL // COLUMNS + 1
    atlas = Image.new("RGBA", (CELL[0] * COLUMNS, CELL[1] * rows))
    seal = Pen()
    seal.character("胡", brush, (2, 15, 98, 115), R, 1.2)
    for cell, pen in {SEAL: seal, **{tile: _face(tile, brush) for tile in range(KINDS)}}.items():
        atlas.paste(pen.finish(), (cell % COLUMNS * CELL[0], cell // COLUMNS * CELL[1]))
    return atlas


def _face(tile: Tile, brush: Path) -> Pen:
    pen = Pen()
    if is_honour(tile):
        _honour(pen, tile - FIRST_HONOUR, brush)
    elif suit(tile) == 0:
        half = _NUMERAL_HEIGHTS.get(rank(tile), 54) / 2
        pen.character("一二三四伍六七八九"[rank(tile) - 1], brush, (9, 28 - half, 91, 28 + half), B, 1.9)
        pen.character("萬", brush, (9, 60, 91, 130), R, 1.1)
    elif suit(tile) == 1:
        _dots(pen, rank(tile))
    else:
        _bamboo(pen, rank(tile))
    return pen


def _honour(pen: Pen, index: int, brush: Path) -> None:
    character = "東南西北白發中"[index]
    if character == "白":
        for inset, cut, ink in ((0, 3, B), (9, 0, None), (13, 13, B), (18, 10, None)):
            left, top, right, bottom = 9 + inset, 8 + inset, 91 - inset, 122 - inset
            upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
            lower = [(right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]
            pen.polygon(upper + lower, ink)
        return
    box = {"中": (8, 4, 92, 126), "西": (2, 20, 98, 110), "北": (1, 16, 99, 112)}.get(
        character, (1, 8, 99, 122)
    )
    ink, weight = {"發": (G, 0.9), "中": (R, 2.4)}.get(character, (B, 1.6))
    pen.character(character, brush, box, ink, weight)


def _dots(pen: Pen, count: int) -> None:
    if count == 1:
        _rosette(pen)
        return
    radius, centres, inks = _DOTS[count]
    for centre, ink in zip(centres, inks, strict=True):
        for share, fill in ((1, ink), (0.62, None), (0.44, ink)):
            pen.disc(centre, radius * share, fill)


def _rosette(pen: Pen) -> None:
    def around(radius: float, count: int) -> list[Point]:
        spots = (cmath.rect(radius, cmath.tau * step / count) for step in range(count))
        return [(50 + spot.real, 65 + spot.imag) for spot in spots]

    pen.disc((50, 65), 49, G)
    for spot in around(40, 14):
        pen.disc(spot, 3.6, None)
    for radius, ink in ((32, None), (28, B), (23.5, None)):
        pen.disc((50, 65), radius, ink)
    for spot in around(12, 6):
        pen.disc(spot, 8, R)
    pen.disc((50, 65), 4.5, None)


def _bamboo(pen: Pen, count: int) -> None:
    if count == 1:
        _bird(pen)
    elif count == 8:
        for outer, inner in ((2, 62), (128, 68)):
            for side, foot in ((9, 19), (91, 81)):
                # Plain slanting canes keep the M and W clear when the tile is small.
                low, peak = (
                    complex(foot, inner + (outer - inner) * 0.12),
                    complex(50, outer + (inner - outer) * 0.25),
                )
                for first, last, width, ink in ((0, 1, 12, G), (0.12, 0.4, 2, None), (0.56, 0.84, 2, None)):
                    ends = (low + (peak - low) * share for share in (first, last))
                    pen.line([(end.real, end.imag) for end in ends], width, ink)
                _stick(pen, (side, outer), (side, inner), 13, G)
    else:
        length, thickness, centres, inks = _BAMBOO[count]
        for (x, y), ink in zip(centres, inks, strict=True):
            _stick(pen, (x, y - length / 2), (x, y + length / 2), thickness, ink)


def _stick(pen: Pen, start: Point, end: Point, thickness: float, ink: Colour) -> None:
    """Two lengths of cane, which swell to a knot at each end and in the middle."""
    x, (top, bottom) = start[0], sorted((start[1], end[1]))
    knot, wide, waist = thickness * 0.27, thickness * 0.62, thickness * 0.34
    knots = (top + knot, (top + bottom) / 2, bottom - knot)
    for upper, lower in pairwise(knots):
        bend = (lower - upper) / 4
        side = curve((wide, upper), (waist, upper + bend), (waist, lower - bend), (wide, lower))
        pen.polygon([(x + out, y) for out, y in side] + [(x - out, y) for out, y in reversed(side)], ink)
    for y in knots:
        pen.line([(x - wide + knot * 0.7, y), (x + wide - knot * 0.7, y)], 2 * knot, ink)
    if bottom - top > 45:  # A short stick is clearer without its grooves.
        for upper, lower in pairwise(knots):
            pen.line([(x, upper + 5.5), (x, lower - 5.5)], thickness / 7, None)


def _bird(pen: Pen) -> None:
    """A long-tailed sparrow on a bamboo twig."""
    pen.line([(5, 103), (58, 96)], 7, G)
    pen.polygon(curve((20, 102), (6, 108), (4, 120), (5, 128), (16, 122), (22, 112), (20, 102)), G)
    pen.polygon(curve((24, 102), (24, 114), (30, 122), (38, 127), (39, 116), (33, 106), (24, 102)), G)
    for tail, ink in (
        (curve((62, 74), (76, 82), (72, 110), (60, 129), (84, 120), (86, 88), (70, 70)), B),
        (curve((66, 70), (86, 82), (86, 106), (84, 127), (102, 108), (96, 76), (70, 62)), R),
    ):
        pen.line(tail, 4, None)
        pen.polygon(tail, ink)
    for leg in ([(36, 80), (32, 97)], [(48, 80), (46, 95)]):
        pen.line(leg, 4.5, R)
    back = [(19, 24), (22, 9), (46, 8), (50, 27), (53, 40), (74, 46), (80, 76)]
    belly = [(60, 92), (16, 88), (16, 54), (16, 44), (22, 38), (19, 24)]
    pen.polygon(curve(*back, *belly), G)
    pen.polygon(curve((21, 43), (12, 60), (20, 80), (42, 84), (30, 72), (27, 58), (29, 44)), R)
    wing = curve((40, 44), (58, 36), (76, 58), (86, 78), (60, 80), (28, 64), (40, 44))
    pen.line(wing, 6, None)
    pen.polygon(wing, B)
    for start, end in (((49, 57), (68, 71)), ((55, 51), (71, 66))):
        pen.line([start, end], 2.4, None)
    pen.polygon([(21, 20), (2, 27), (21, 32)], R)
    pen.polygon(curve((28, 14), (32, 0), (50, 0), (62, 6), (52, 7), (50, 10), (46, 18)), R)
    pen.disc((32, 25), 5.6, None)
    pen.disc((31.5, 25), 3, B)
