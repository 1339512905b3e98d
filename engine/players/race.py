"""The table as one seat can judge it: how long the hand will last, what will come, and what is risky."""

from functools import cached_property, lru_cache
from typing import TypeAlias

from engine.model.unseen import turns_played, unseen
from engine.model.view import SeatView
from engine.pieces.melds import Meld
from engine.pieces.tiles import FIRST_HONOUR, KINDS, Tile, Tiles, is_honour, suit
from engine.players.weights import Weights
from engine.strategy.lore import Lore

FINISHES = 0.07
"""Before any weight: the chance that a seat wins within a round."""
WAITS = 0.03
"""Before any weight: the chance that a seat can win on a tile."""
_MOST_PROGRESS = 18
_PROGRESS_A_ROUND = 1.35
_USUAL_STEP = 0.25
"""The chance in a round that a hand makes its next step."""
_CAUTION = 0.7
"""A risky tile that is kept must often be discarded later, so holding it back saves only part of the risk."""
STEPS = 9
"""An aim that is this far off is worth nothing."""

_NEVER = [0.0] * 16
_FINISH_FEATURES = [f"finish/{progress}" for progress in range(_MOST_PROGRESS + 1)]

Sign: TypeAlias = tuple[str, int, int, int, int, int]
"""Of one kind: its sort, the phase of the hand, how many are unseen, and how many other seats have
discarded it, a tile next to it, and a tile two from it."""

_BELOW = [sum(1 << 8 * tile for tile in range(FIRST_HONOUR) if tile % 9 + gap < 9) for gap in range(4)]


def _kinds(tiles: Tiles) -> int:
    return sum([1 << 8 * tile for tile in set(tiles)])


def _beside(kinds: int, gap: int) -> int:
    """The kinds `gap` ranks above or below any of these. Each set is an integer with a byte for each kind."""
    return (kinds & _BELOW[gap]) << 8 * gap | kinds >> 8 * gap & _BELOW[gap]


def _sign_features(name: str, sign: Sign) -> tuple[str, ...]:
    sort, phase, left, same, near, far = sign
    counts = {"unseen": left, "same": same, "near": near, "far": far}
    return f"{name}/{sort}/{phase}", *(f"{name}/{what}/{count}" for what, count in counts.items())


def wall_features(sign: Sign) -> tuple[str, ...]:
    return _sign_features("wall", sign)


def thrown_features(sign: Sign) -> tuple[str, ...]:
    """Phase 0 uses phase 1's weights: first discards are untypical, and come too early to be claimed."""
    sort, phase, left, same, near, far = sign
    return _sign_features("thrown", (sort, max(1, phase), left, same, near, far))


WaitSign: TypeAlias = tuple[str, int, bool, int, tuple[bool, int] | None]
"""Of one kind and one seat: its sort, how many are unseen, whether it is an honour, and its `_traces`.
If the seat has several melds of one suit, whether it is of that suit, and how many they are."""


def wait_features(sign: WaitSign) -> list[str]:
    sort, left, honour, gone, in_suit = sign
    features = [f"wait/sort/{sort}", f"wait/unseen/{left}/{'z' if honour else 'mps'}"]
    if gone & 1:
        features.append("wait/discarded")
    else:
        features += [f"wait/discarded/{gap}" for gap in (1, 2, 3) if gone >> gap & 1]
    if in_suit:
        features.append(f"wait/suit/{'same' if in_suit[0] else 'other'}/{in_suit[1]}")
    return features


@lru_cache(maxsize=16)
def _traces(discards: Tiles, melds: tuple[Meld, ...]) -> tuple[bytes, set[int]]:
    """For each kind, bit n if a tile n from it has been discarded. And the suits of the melds."""
    gone = _kinds(discards)
    gone |= sum([_beside(gone, gap) << gap for gap in (1, 2, 3)])
    return gone.to_bytes(KINDS, "little"), {suit(meld.tiles[0]) for meld in melds if meld.tiles}


@lru_cache(maxsize=1 << 11)
def _draws_left(
    rounds: int, starts: tuple[int, ...], finishes: tuple[float, ...], alarm: float, rounds_a_step: float
) -> list[float]:
    goes_on, made = [1 - alarm * FINISHES * weight for weight in finishes], [0.0]
    for ahead in reversed(range(rounds)):
        chance, gained = 1.0, int(ahead * _PROGRESS_A_ROUND)
        for start in starts:
            chance *= goes_on[max(start, min(start + gained, _MOST_PROGRESS - 1))]
        made.append(chance * (_USUAL_STEP + (1 - _USUAL_STEP) * made[-1]))
    pace = min(rounds_a_step, max(1, rounds / 4))
    chances = [made[max(0, rounds - round(step * pace))] for step in range(STEPS + 1)]
    return [max(0.02, chance / (1 - chance) / _USUAL_STEP) for chance in chances]


class Race:
    def __init__(self, lore: Lore, weights: Weights, turns: int = 0) -> None:
        """`turns` is how many have been played, where the view's discards do not tell."""
        view = lore.view
        self.lore = lore
        self.weights = weights
        self.unseen = unseen(view, lore.game.kinds)
        self.total = max(1, sum(self.unseen))
        self.others = [seat for index, seat in enumerate(view.seats) if index != lore.seat]
        self.turns = turns or turns_played(view)
        self.sorts = [lore.sort_of(tile) for tile in range(KINDS)]
        self._risks: dict[Tile, list[float]] = {}
        signs = self.signs()
        # A discard comes in the middle of a round, so it has less of the risk of the end before it.
        early = (1 + 1 / max(0.5, self.draws_left[0])) ** 0.5
        self.fed = [
            left * early * weights.of(thrown_features, sign)
            for left, sign in zip(self.unseen, signs, strict=True)
        ]
        """By kind, how many of `total` discards of another seat are to be expected."""
        self.drawn = [
            left * weights.of(wall_features, sign) for left, sign in zip(self.unseen, signs, strict=True)
        ]
        """By kind, how many of `total` draws of the seat's own are to be expected."""

    def signs(self) -> list[Sign]:
        """By kind. A seat is unlikely to hold what it has discarded, or the tiles next to that."""
        same = near = far = 0
        for other in self.others:
            gone = _kinds(other.discards)
            same, near, far = same + gone, near + _beside(gone, 1), far + _beside(gone, 2)
        phase = min(3, self.turns // (3 * len(self.others) + 3))
        counted = [number.to_bytes(KINDS, "little") for number in (same, near, far)]
        return list(zip(self.sorts, [phase] * KINDS, self.unseen, *counted, strict=True))

    def progress(self, other: SeatView) -> int:
        """How far along a seat looks, in rounds. A meld is worth two."""
        if other.locked:
            return _MOST_PROGRESS
        return min(_MOST_PROGRESS - 1, self.turns // (len(self.others) + 1) + 2 * len(other.melds))

    def finish_features(self, other: SeatView) -> list[str]:
        return [_FINISH_FEATURES[self.progress(other)]]

    @cached_property
    def draws_left(self) -> list[float]:
        """For now and after each further step of the hand, how many more draws the seat can count on.

        A hand gets likelier to end as it goes on. Each figure is for a steady risk that would let as many
        steps of the usual length be made.
        """
        rounds = self.lore.view.tiles_left // (len(self.others) + 1)
        starts = tuple(sorted(map(self.progress, self.others)))
        finishes = tuple([self.weights.get(feature, 1.0) for feature in _FINISH_FEATURES])
        return _draws_left(rounds, starts, finishes, self.lore.alarm, self.lore.rounds_a_step)

    def natural_rates(self) -> list[list[float]]:
        """By kind and its flags, how many of `total` rounds bring it. The last row is for any wild."""
        return [*map(self.row, range(KINDS)), _NEVER]

    def with_wilds(self, rates: list[list[float]]) -> list[list[float]]:
        """The same, where a wild is not its face."""
        wilds = self.lore.view.wilds
        rows = [*rates[:KINDS], [0.0, sum([self.drawn[tile] for tile in wilds])] * 8]
        for tile in wilds:
            rows[tile] = _NEVER
        return rows

    def row(self, tile: Tile, share: float = 1.0) -> list[float]:
        """In the order of the flags' values: `DRAW`, `CHOW` and `PUNG` are the low three bits."""
        drawn, chow = self.drawn[tile] * share, self.fed[tile] * share
        pung = chow * len(self.others)
        return [0.0, drawn, chow, drawn + chow, pung, drawn + pung, pung, drawn + pung] * 2

    def seat_wait_features(self, other: SeatView) -> list[str]:
        return [f"wait/progress/{self.progress(other)}", f"wait/melds/{len(other.melds)}"]

    def wait_sign(self, other: SeatView, tile: Tile) -> WaitSign:
        gone, suits = _traces(other.discards, other.melds)
        in_suit = (
            (suit(tile) in suits, len(other.melds)) if len(suits) == 1 and len(other.melds) > 1 else None
        )
        return self.sorts[tile], min(self.unseen[tile], 3), is_honour(tile), gone[tile], in_suit

    def risks(self, tile: Tile) -> list[float]:
        """For each other seat, the chance that it can win on the tile."""
        if tile not in self._risks:
            self._risks[tile] = [
                min(0.5, waits * self.weights.of(wait_features, self.wait_sign(other, tile)))
                for other, waits in zip(self.others, self._waits, strict=True)
            ]
        return self._risks[tile]

    @cached_property
    def _waits(self) -> list[float]:
        return [WAITS * self.weights.times(self.seat_wait_features(other)) for other in self.others]

    def after_risk(self, value: float, tile: Tile) -> float:
        """What a hand of this value is worth if the tile must first get past the others."""
        if not self.lore.wary:
            return value
        lore, risks = self.lore, self.risks(tile)
        paid = sum([risk * lore.shot(other, tile) for risk, other in zip(risks, self.others, strict=True)])
        return value - _CAUTION * (paid + sum(risks) * (value - lore.loss))
