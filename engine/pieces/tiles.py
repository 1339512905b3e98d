"""Tiles as small integers: 0-8 characters, 9-17 dots, 18-26 bamboo, 27-33 honours."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta

KINDS = 34
FIRST_HONOUR = 27
SUITS = "mpsz"

Tile: TypeAlias = Annotated[int, Meta(ge=0, lt=KINDS, title="tile")]
Tiles: TypeAlias = tuple[Tile, ...]

NAMES = tuple(f"{tile % 9 + 1}{SUITS[tile // 9]}" for tile in range(KINDS))
"""Each tile in the compact notation: `NAMES[4]` is `5m`."""


def suit(tile: Tile) -> int:
    return tile // 9


def rank(tile: Tile) -> int:
    return tile % 9 + 1


def is_honour(tile: Tile) -> bool:
    return tile >= FIRST_HONOUR


def without(tiles: Tiles, gone: Iterable[Tile]) -> Tiles:
    """Less one tile for each that is gone: the last of its kind."""
    left = list(reversed(tiles))
    for tile in gone:
        left.remove(tile)
    return tuple(reversed(left))
