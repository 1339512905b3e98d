"""The one palette of every picture.

Pictures are put together from palette indices and never pass through RGB, which makes them several times
quicker to encode and smaller. Smooth edges come from a few blends of the colours that meet.
"""

from enum import IntEnum
from functools import lru_cache
from itertools import product
from threading import Lock

from PIL import Image

Rgb = tuple[int, ...]
_RGB: list[Rgb] = []


def _add(code: str) -> int:
    _RGB.append(tuple(bytes.fromhex(code)))
    return len(_RGB) - 1


class Colour(IntEnum):
    """The value is the index in the palette."""

    NIGHT = _add("082a26")
    FELT = _add("12544a")
    PLATE = _add("0c3d37")
    IVORY = _add("fbf7ea")
    WHITE = _add("ffffff")
    CREAM = _add("e9e2cb")
    BONE = _add("cdc3a6")
    AMBER = _add("ffe08a")
    HONEY = _add("edc25c")
    JADE = _add("2fa377")
    MOSS = _add("1f8560")
    BLUE = _add("173a85")
    RED = _add("c8161f")
    GREEN = _add("0a7038")
    GOLD = _add("ffc53d")
    MIST = _add("a5cdc2")
    CORAL = _add("ff9c8a")
    SKY = _add("7cc6ff")
    LILAC = _add("d3adff")
    LIME = _add("b2e06c")
    BRONZE = _add("d9955a")

    @property
    def rgb(self) -> Rgb:
        return _RGB[self]


SEAT_COLOURS = (Colour.CORAL, Colour.SKY, Colour.LILAC, Colour.LIME)
_STEPS = 4


def _blend(ink: Colour, ground: int, step: int) -> Rgb:
    pairs = zip(ink.rgb, _RGB[ground], strict=True)
    return tuple((over * step + under * (_STEPS - step)) // _STEPS for over, under in pairs)


def _add_blends(inks: tuple[Colour, ...], grounds: tuple[Colour, ...]) -> None:
    _RGB.extend(_blend(*mix) for mix in product(inks, grounds, range(1, _STEPS)))


_add_blends((Colour.BLUE, Colour.RED, Colour.GREEN), (Colour.IVORY, Colour.AMBER))
_add_blends((Colour.IVORY, Colour.JADE, Colour.HONEY), (Colour.NIGHT,))
# Tiles use only the colours defined above, since each further shade would make the PNG larger.
_TILE_COLOURS = Image.new("P", (1, 1))
_TILE_COLOURS.putpalette([level for rgb in _RGB for level in rgb])
_add_blends((Colour.IVORY, Colour.GOLD, Colour.MIST, *SEAT_COLOURS), (Colour.NIGHT, Colour.FELT))
_add_blends((Colour.IVORY, Colour.GOLD), (Colour.RED,))
_add_blends((Colour.NIGHT,), (Colour.FELT,))
_add_blends((Colour.GOLD,), SEAT_COLOURS)
_add_blends((Colour.BRONZE, Colour.AMBER), (Colour.NIGHT,))

PALETTE = bytes(level for rgb in _RGB for level in rgb)
CLEAR = 255
"""An index that no colour has."""
# Pillow fills a look-up table inside the palette while it converts, with the GIL released.
_CONVERTING = Lock()


def to_indices(picture: Image.Image) -> Image.Image:
    with _CONVERTING:
        indexed = picture.convert("RGB").quantize(palette=_TILE_COLOURS, dither=Image.Dither.NONE)
    return Image.frombytes("L", indexed.size, indexed.tobytes())


@lru_cache(maxsize=512)
def shades(ink: Colour, ground: int) -> bytes:
    """For each of the 256 levels of coverage, the index nearest to that much ink on the ground."""

    def nearest(wanted: Rgb) -> int:
        gaps = [sum((a - b) ** 2 for a, b in zip(rgb, wanted, strict=True)) for rgb in _RGB]
        return gaps.index(min(gaps))

    steps = [ground, *(nearest(_blend(ink, ground, step)) for step in range(1, _STEPS)), ink]
    return bytes(steps[round(level * _STEPS / 255)] for level in range(256))
