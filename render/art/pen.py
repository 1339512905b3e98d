"""Drawing on a tile's face, in units of a hundredth of its width."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from render.raster.atlas import CELL
from render.raster.palette import Colour

Point = tuple[float, float]

_OVERSAMPLE = 4
_UNIT = CELL[0] * _OVERSAMPLE / 100


class Pen:
    """The face is 100 × 130. An ink of None carves back to the bare tile."""

    def __init__(self) -> None:
        self._image = Image.new("RGBA", (CELL[0] * _OVERSAMPLE, CELL[1] * _OVERSAMPLE))
        self._draw = ImageDraw.Draw(self._image)

    def finish(self) -> Image.Image:
        return self._image.resize(CELL, Image.Resampling.LANCZOS)

    def disc(self, centre: Point, radius: float, ink: Colour | None) -> None:
        self._draw.circle(_scaled([centre])[0], radius * _UNIT, _rgba(ink))

    def polygon(self, points: Sequence[Point], ink: Colour | None) -> None:
        self._draw.polygon(_scaled(points), _rgba(ink))

    def line(self, points: Sequence[Point], width: float, ink: Colour | None) -> None:
        self._draw.line(_scaled(points), _rgba(ink), round(width * _UNIT))
        for point in points:
            self.disc(point, width / 2, ink)

    def character(
        self, text: str, font: Path, box: tuple[float, float, float, float], ink: Colour, weight: float
    ) -> None:
        """Stretches the strokes to fill the box, as a carver does."""
        size = 600
        sheet = Image.new("L", (size * 2, size * 2))
        face = ImageFont.truetype(font, size)
        ImageDraw.Draw(sheet).text((size, size), text, 255, face, "mm", stroke_width=size * weight / 100)
        left, top, right, bottom = (round(edge * _UNIT) for edge in box)
        strokes = sheet.crop(sheet.getbbox()).resize((right - left, bottom - top), Image.Resampling.LANCZOS)
        self._image.paste(_rgba(ink), (left, top), strokes.point(lambda level: 255 * (level > 127)))


def curve(*points: Point) -> list[Point]:
    """A chain of cubic Béziers: a start, then two handles and an end for each."""
    path = []
    for start in range(0, len(points) - 1, 3):
        a, b, c, d = (complex(*point) for point in points[start : start + 4])
        for step in range(25):
            t = step / 24
            at = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            path.append((at.real, at.imag))
    return path


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _UNIT, y * _UNIT) for x, y in points]


def _rgba(ink: Colour | None) -> tuple[int, ...]:
    return (0, 0, 0, 0) if ink is None else (*ink.rgb, 255)
