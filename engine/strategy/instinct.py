"""A learned sense of what a position is worth. Where a game has one, it stands in for looking ahead."""

from abc import ABC, abstractmethod

from engine.pieces.actions import Action
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile
from engine.shapes import Counts

Traits = tuple[str, ...]
"""What is quick to see in a move. Each names a weight, and their product is a prefilter of how good it is.

A move that has none is not left to a prefilter.
"""


class Instinct(ABC):
    """For one seat's answer to one prompt. Values are the points to expect from the rest of the hand."""

    @abstractmethod
    def traits(self, counts: Counts, melds: tuple[Meld, ...]) -> dict[Tile | None, Traits]:
        """Of each discard from these tiles. If they have none to discard, of keeping them, under None."""

    @property
    @abstractmethod
    def is_threatened(self) -> bool:
        """Whether another seat looks so dangerous that no discard should be made on a prefilter."""

    @abstractmethod
    def after_discard(self, counts: Counts, melds: tuple[Meld, ...], tile: Tile) -> float:
        """`counts` is without the tile, and the value is as if nobody could win on it."""

    @abstractmethod
    def after(self, action: Action, counts: Counts, melds: tuple[Meld, ...]) -> float:
        """Of any answer that leads to no discard, given the hand that it leaves."""

    @abstractmethod
    def danger(self, tile: Tile) -> tuple[float, float]:
        """The chance that somebody wins on this discard, and the payment that is to be expected from that."""
