"""The nets' layers, and the file that holds their weights."""

import struct
import zlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from msgspec import Struct

from engine.strategy.layers import ONE, Layer

FILE = files("engine.games.changsha.strategy.instinct") / "weights.bin"
"""Each layer's rows in the order of `SIZES`, as little-endian 16-bit numbers, compressed with zlib."""

SIZES = {
    "signs": (355, 64),
    "hidden": (65, 64),
    "told": (65, 48),
    "suit": (596, 64),
    "joined": (65, 128),
    "trunk": (362, 128),
    "top": (129, 48),
    "worth": (49, 16),
}
"""Rows and width."""


class Nets(Struct, frozen=True):
    """The first three layers read another seat. The rest judge a position."""

    signs: Layer
    hidden: Layer
    told: Layer
    suit: Layer
    joined: Layer
    trunk: Layer
    top: Layer
    worth: Layer


def encoded(weights: Sequence[float]) -> bytes:
    return zlib.compress(struct.pack(f"<{len(weights)}h", *[round(ONE * weight) for weight in weights]), 9)


def decoded(content: bytes) -> tuple[int, ...]:
    raw = zlib.decompress(content)
    return struct.unpack(f"<{len(raw) // 2}h", raw)


@cache
def nets() -> Nets:
    weights, layers, start = decoded(FILE.read_bytes()), {}, 0
    for name, (rows, width) in SIZES.items():
        layers[name] = Layer(weights[start : start + rows * width], width)
        start += rows * width
    return Nets(**layers)
