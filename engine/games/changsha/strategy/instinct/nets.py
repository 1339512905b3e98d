"""The nets' layers, and the file that holds their weights."""

import zlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from msgspec import Struct

from engine.strategy.layers import ONE, Layer, Units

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
    return zlib.compress(np.array([round(ONE * weight) for weight in weights], "<i2").tobytes(), 9)


def decoded(content: bytes) -> Units:
    return np.frombuffer(zlib.decompress(content), "<i2").astype(np.int32)


@cache
def nets() -> Nets:
    weights, layers, start = decoded(FILE.read_bytes()), {}, 0
    for name, (rows, width) in SIZES.items():
        layers[name] = Layer(weights[start : start + rows * width].reshape(rows, width))
        start += rows * width
    return Nets(**layers)
