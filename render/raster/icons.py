"""Small shapes as smooth masks."""

import cmath
from collections.abc import Sequence
from enum import Enum, auto

from PIL import Image, ImageDraw

from render.raster import atlas

_OVERSAMPLE = 4


class Icon(Enum):
    DISC = auto()
    STAR = auto()
    UP = auto()
    DOWN = auto()
    RIGHT = auto()
    POINTER = auto()
    CARET = auto()
    LOCK = auto()
    EYE = auto()
    BIRD = auto()
    SEAL = auto()


_ARROW = [(50, 2), (96, 54), (64, 54), (64, 98), (36, 98), (36, 54), (4, 54)]
_STAR = [cmath.rect(25 if step % 2 else 52, cmath.tau * (step / 10 - 0.25)) for step in range(10)]
_OUTLINES: dict[Icon, Sequence[tuple[float, float]]] = {
    Icon.UP: _ARROW,
    Icon.DOWN: [(x, 100 - y) for x, y in _ARROW],
    Icon.RIGHT: [(100 - y, x) for x, y in _ARROW],
    Icon.POINTER: [(25, 0), (75, 50), (25, 100)],
    Icon.CARET: [(0, 75), (50, 25), (100, 75)],
    Icon.STAR: [(50 + point.real, 54 + point.imag) for point in _STAR],
}
_CARVED = {Icon.BIRD: atlas.BIRD, Icon.SEAL: atlas.SEAL}


def icon_mask(icon: Icon, size: int) -> Image.Image:
    if icon in _CARVED:
        return atlas.carving(_CARVED[icon], (size * atlas.CELL[0] // atlas.CELL[1], size)).getchannel("A")
    unit = size * _OVERSAMPLE / 100
    mask = Image.new("L", (size * _OVERSAMPLE,) * 2)
    draw = ImageDraw.Draw(mask)

    def at(*hundredths: float) -> list[float]:
        return [each * unit for each in hundredths]

    if icon is Icon.DISC:
        draw.ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    elif icon is Icon.LOCK:
        draw.rounded_rectangle(at(24, 2, 76, 76), 26 * unit, outline=255, width=round(13 * unit))
        draw.rounded_rectangle(at(10, 42, 90, 98), 10 * unit, 255)
        draw.rounded_rectangle(at(43, 57, 57, 83), 6 * unit, 0)
    elif icon is Icon.EYE:
        draw.chord(at(-6, 18, 106, 130), 205, 335, 255)
        draw.chord(at(-6, -30, 106, 82), 25, 155, 255)
        draw.circle(at(50, 50), 24 * unit, 0)
        draw.circle(at(50, 50), 13 * unit, 255)
    else:
        draw.polygon([(x * unit, y * unit) for x, y in _OUTLINES[icon]], 255)
    return mask.reduce(_OVERSAMPLE)


def line_mask(points: list[tuple[float, float]], size: tuple[int, int], width: int) -> Image.Image:
    mask = Image.new("L", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    path = [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points]
    ImageDraw.Draw(mask).line(path, 255, width * _OVERSAMPLE, "curve")
    return mask.reduce(_OVERSAMPLE)
