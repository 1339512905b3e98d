"""A learned sense of what a position is worth. Where a game has one, it replaces looking ahead."""

from abc import ABC, abstractmethod

from engine.pieces.actions import Action
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile
from engine.shapes import Counts

Traits = tuple[str, ...]
"""Cheap features of a move, each the name of a weight. Their product says how likely the move is the best.

That prefilter spares the instinct the unlikely moves. A move with no traits is always judged.
"""


class Instinct(ABC):
    """For one seat's answer to one prompt. Values are the points to expect from the rest of the hand."""

    @abstractmethod
    def traits(self, counts: Counts, melds: tuple[Meld, ...]) -> dict[Tile | None, Traits]:
        """By the tile discarded. If no discard is due, the one key is None, for keeping the tiles."""

    @property
    @abstractmethod
    def is_threatened(self) -> bool:
        """Whether another seat looks so dangerous that even an obvious discard should be judged."""

    @abstractmethod
    def after_discard(self, counts: Counts, melds: tuple[Meld, ...], tile: Tile) -> float:
        """`counts` is without the tile, and the value is as if nobody could win on it."""

    @abstractmethod
    def after(self, action: Action, counts: Counts, melds: tuple[Meld, ...]) -> float:
        """Of any answer that leads to no discard, given the hand that it leaves."""

    @abstractmethod
    def danger(self, tile: Tile) -> tuple[float, float]:
        """The chance that somebody wins on this discard, and the payment that is to be expected from that."""
