"""What a good player knows of one game, beyond its rules: what to aim for, what that pays, what to beware of.

This base knows only the game's shapes, and takes every win to pay the same. A game may name a subclass.
"""

from functools import lru_cache

from msgspec import Struct

from engine.model.rules import GameRules
from engine.model.view import SeatView, View
from engine.pieces.actions import Verb
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile, Tiles, is_honour, rank
from engine.shapes import Counts, Shape
from engine.strategy.instinct import Instinct
from engine.strategy.routes import Route, ShapeRoute


class Aim(Struct, frozen=True):
    """One way to win, and the points that it brings in all. Its words are the locales' `aim-<name>`."""

    name: str
    route: Route
    drawn: float
    """On a self-draw."""
    fed: float
    """On a discard; 0 if it cannot win so."""
    on_kong: float
    """On a tile that the seat's own kong brings: turned up if the game does that, else a replacement."""
    natural: bool = False
    """Wilds are only their faces."""
    sure: bool = False
    """Once it is ready, any tile wins."""


class Lore:
    """For one seat at one moment. Amounts are the points to be expected."""

    loss = 0.3
    """What the seat pays when another seat wins."""
    pair_tiles: Tiles = ()
    """The kinds that the pair must be, if not any will do."""
    rounds_a_step = 1.2
    """How many rounds it takes to get one tile nearer, in a hand that goes on to win."""
    alarm = 0.8
    """Scales the others' chance to win first. Dealing in with one's own discard is counted separately."""
    wary = True
    """Whether the risk of a discard is weighed at all."""
    opening = 0.0
    """What declaring an opening hand brings."""

    def __init__(self, game: GameRules, view: View) -> None:
        assert view.seat is not None
        self.game = game
        self.view = view
        self.seat = view.seat

    def aims(self, melds: tuple[Meld, ...]) -> tuple[Aim, ...]:
        return _equal_aims(self.game.shapes(melds), self.game.runs)

    def instinct(self, turns: int) -> Instinct | None:
        """For the view's prompt. `turns` is how many have been played, where the discards do not tell."""
        return None

    def kong_verbs(self, counts: Counts, melds: tuple[Meld, ...]) -> tuple[Verb, ...]:
        """The ways to make a kong that leaves these tiles."""
        return (Verb.KONG,)

    def sort_of(self, tile: Tile) -> str:
        """Tiles of one sort are kept, discarded and waited on about as often as each other."""
        if tile in self.view.wilds:
            return "wild"
        return "honour" if is_honour(tile) else str(min(rank(tile), 10 - rank(tile)))

    def shot(self, other: SeatView, tile: Tile) -> float:
        """What the seat pays if the other wins on its discard of this tile."""
        return 1.0

    def parting(self, tile: Tile) -> float:
        """What else it costs to discard this tile."""
        return 0.0

    def meld_bonus(self, meld: Meld) -> float:
        """What the meld earns by itself."""
        return 0.0


@lru_cache(maxsize=64)
def _equal_aims(shapes: tuple[Shape, ...], runs: tuple[Tiles, ...]) -> tuple[Aim, ...]:
    return tuple(Aim("any", ShapeRoute(shape, runs), 1, 1, 1) for shape in shapes)
