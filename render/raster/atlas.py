"""The one image of all tile faces that `render.art` makes."""

from functools import cache
from pathlib import Path

from PIL import Image

from engine.pieces.tiles import KINDS

FACES = Path(__file__).parents[1] / "assets" / "faces.png"
CELL = (140, 182)
COLUMNS = 9
BIRD = 18
"""The 1 of bamboo."""
SEAL = KINDS
"""The cell after the tiles holds 胡, the call of a win."""


@cache
def _sheet() -> Image.Image:
    with Image.open(FACES) as sheet:
        return sheet.convert("RGBA")


def carving(cell: int, size: tuple[int, int]) -> Image.Image:
    left, top = cell % COLUMNS * CELL[0], cell // COLUMNS * CELL[1]
    return _sheet().crop((left, top, left + CELL[0], top + CELL[1])).resize(size, Image.Resampling.LANCZOS)
