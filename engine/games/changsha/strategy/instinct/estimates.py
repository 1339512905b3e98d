"""What the other seats' discards and melds tell of their hands, and so of the wall."""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import sqrt
from operator import add, mul

import numpy as np
from msgspec import Struct

from engine.games.changsha.shapes import GENERALS
from engine.games.changsha.strategy.instinct.nets import nets
from engine.games.changsha.strategy.prices import ChangshaPrices, MeldSummary
from engine.model.unseen import turns_played, unseen
from engine.model.view import View
from engine.pieces.melds import MeldKind
from engine.pieces.tiles import FIRST_HONOUR, Tile
from engine.strategy.layers import Inputs, chances
from engine.strategy.routes import CHOW, DRAW, PUNG, Marks, flags_of

_SUITS = range(0, FIRST_HONOUR, 9)
_CHOW, _PUNG, _CHOWED, _LATELY, _EARLY, _FED, _LET_BY, _LET_BY_UNCHOWED, _SORTS = (
    0,
    1,
    2,
    3,
    8,
    12,
    13,
    18,
    23,
)
"""The net's inputs for what a seat did with a tile. A gap after one holds its variants by how long ago."""
_USUAL_DISCARDS = (2, 1, 0, 0)
"""How near the middle of a suit a seat's first discards tend to be, the latest first."""
DRAWN = bytes(flags & DRAW for flags in range(256))
_BY_CHOW = bytes(flags & (CHOW | PUNG) == CHOW for flags in range(256))
_BY_PUNG = bytes(flags & PUNG for flags in range(256))


def rates(
    flags: bytes, draw: Sequence[float], chow: Sequence[float], pung: Sequence[float]
) -> tuple[float, float, float]:
    """The chance in a round that a helpful tile comes in each of those ways."""
    return (
        sum(compress(draw, flags.translate(DRAWN))),
        sum(compress(chow, flags.translate(_BY_CHOW))),
        sum(compress(pung, flags.translate(_BY_PUNG))),
    )


class Other(Struct, frozen=True):
    """Chances about one other seat. The lists are by kind."""

    holds: list[float]
    """That it holds a given unseen copy of the kind."""
    small: list[float]
    big: list[float]
    """`small` and `big`: that the tile would give it a small win, or a big one."""
    claims: list[float]
    throws: list[float]
    """That its next discard is this kind, if all four copies are unseen."""
    ready: float
    near: float
    """That it is one step from ready."""

    @classmethod
    def of(cls, m: list[float], p: list[float], s: list[float]) -> "Other":
        """From what the net tells of each suit."""
        holds, small, big, claims, throws = [
            m[start : start + 9] + p[start : start + 9] + s[start : start + 9] for start in range(0, 45, 9)
        ]
        return cls(
            holds, small, big, claims, throws, (m[45] + p[45] + s[45]) / 3, (m[46] + p[46] + s[46]) / 3
        )


class Estimates:
    """Its lists are by kind, and `others` is in playing order from the seat."""

    def __init__(self, view: View, prices: ChangshaPrices, turns: int = 0) -> None:
        """`turns` is how many have been played, where the view's discards do not tell."""
        assert view.seat is not None
        self._view, self._seat, self._is_imagined = view, view.seat, bool(turns)
        self._mover = view.latest.seat if view.turn is None and view.latest else view.seat
        self._paces: dict[Marks, tuple[float, float, float]] = {}
        self.unit = prices.unit
        self.turns = turns or turns_played(view)
        self.unseen = unseen(view, FIRST_HONOUR)[:FIRST_HONOUR]
        places = [(view.seat + by) % len(view.seats) for by in range(1, len(view.seats))]
        net, signs = nets(), np.array([one.sums for place in places for one in self._suit_signs(place)])
        told = [*map(chances, net.told.after(net.hidden.after(signs)))]
        self.others = [Other.of(*told[start : start + 3]) for start in range(0, len(told), 3)]

        held = map(sum, zip(*[other.holds for other in self.others], strict=True))
        in_wall = [
            left * (1 - share if share < 0.98 else 0.02)
            for left, share in zip(self.unseen, held, strict=True)
        ]
        total = max(0.01, sum(in_wall))
        self.draw = [count / total for count in in_wall]
        """The chance of drawing it."""
        quarters = [left / 4 for left in self.unseen]
        self.chow = [*map(mul, self.others[-1].throws, quarters)]
        """The chance in a round that the seat before discards it."""
        thrown = map(sum, zip(*[other.throws for other in self.others], strict=True))
        self.pung = [*map(mul, thrown, quarters)]
        """The chance in a round that any other seat discards it."""

        self.safe = [1.0] * FIRST_HONOUR
        """The chance that nobody wins on it."""
        self.cost = [0.0] * FIRST_HONOUR
        """The payment to expect from discarding it."""
        for place, other in zip(places, self.others, strict=True):
            extra = prices.options.concealed and MeldSummary.of(view.seats[place].melds).concealed
            small, big = prices.fed(extra), prices.fed(1 + extra)
            wins = map(add, other.small, other.big) if small else other.big
            self.safe = [
                safe * (1 - win) if win < 1 else 0.0 for safe, win in zip(self.safe, wins, strict=True)
            ]
            self.cost = [
                cost + is_small * small + is_big * big
                for cost, is_small, is_big in zip(self.cost, other.small, other.big, strict=True)
            ]

    def paces(self, marks: Marks) -> tuple[float, float, float]:
        """A route's `rates`, as the judging net takes them."""
        if marks not in self._paces:
            draw, chow, pung = rates(flags_of(marks), self.draw, self.chow, self.pung)
            self._paces[marks] = 2 * sqrt(draw), 2 * sqrt(chow), 2 * sqrt(pung)
        return self._paces[marks]

    def completes(self, tile: Tile) -> float:
        """How many other seats it is expected to complete."""
        return sum(other.small[tile] + other.big[tile] for other in self.others)

    def _suit_signs(self, place: int) -> Iterator[Inputs]:
        net, common = nets(), self._seat_signs(place)
        seat = self._view.seats[place]
        melded = [meld.tiles[0] // 9 for meld in seat.melds if meld.tiles]
        thrown = [] if self._is_imagined else [tile // 9 for tile in seat.discards]
        by_suit: list[list[int]] = [[], [], []]
        for sort, tile in self._tile_signs(place):
            by_suit[tile // 9].append(9 * sort + tile % 9)
        for suit, start in enumerate(_SUITS):
            signs = Inputs(net.signs, common)
            signs.marks([*map(add, range(0, 45, 5), self.unseen[start : start + 9])], 45)
            signs.marks(by_suit[suit], 9 * _SORTS)
            signs.pick(len(melded) if melded.count(suit) == len(melded) else -1, 5)
            signs.pick(melded.count(suit), 4)
            signs.pick(thrown.count(suit), 6)
            yield signs

    def _seat_signs(self, place: int) -> Inputs:
        seat, seats, signs = self._view.seats[place], len(self._view.seats), Inputs(nets().signs)
        melds, looks = len(seat.melds), MeldSummary.of(seat.melds)
        middles = [min(tile % 9, 8 - tile % 9) for tile in reversed(seat.discards)]
        if self._is_imagined:
            middles = list(_USUAL_DISCARDS)
        are_generals = looks.all_pungs and all(
            meld.tiles and meld.tiles[0] in GENERALS for meld in seat.melds
        )
        signs.pick(seats - 2, 3)
        signs.pick(8 * melds + min(7, self.turns // seats * 2 // 3), 40)
        signs.pick(len(middles), 14)
        signs.pick(melds if looks.all_pungs else -1, 5)
        signs.pick(melds if are_generals else -1, 5)
        signs.amounts(seat.locked)
        signs.pick((self._mover - place) % seats, 4)
        signs.amounts(place == (self._seat + 1) % seats)
        for middle in [*middles, -1, -1, -1][:3]:
            signs.pick(middle, 5)
        return signs

    def _tile_signs(self, place: int) -> list[tuple[int, Tile]]:
        if self._is_imagined:
            return []
        seats, own, marks = self._view.seats, self._view.seats[place], []
        for meld in own.melds:
            if meld.kind is MeldKind.CHOW:
                marks += [(_CHOW, min(meld.tiles)), (_CHOWED, meld.tiles[0])]
            elif meld.tiles:
                marks.append((_PUNG, meld.tiles[0]))
        marks += [(_LATELY + min(4, age), tile) for age, tile in enumerate(reversed(own.discards))]
        marks += [(_EARLY + min(3, index), tile) for index, tile in enumerate(own.discards)]
        for by in range(1, len(seats)):
            third = (place + by) % len(seats)
            marks += [(_FED, meld.tiles[0]) for meld in seats[third].melds if meld.source == place]
            # Discards that it did not claim, in rounds counted back from its own last turn.
            is_since = by <= (self._mover - place) % len(seats) and not third == self._mover == self._seat
            sort = (_LET_BY_UNCHOWED if by == len(seats) - 1 else _LET_BY) + (not is_since)
            marks += enumerate(seats[third].discards[:-5:-1], sort)
        return marks
