"""The next step towards one form of win: which tiles to draw, claim and let go.

A shape says how far a hand is. A route also says which tiles move it, quickly enough to look ahead with.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeAlias

from engine.pieces.suit_profiles import (
    ANY_RANK,
    WITH_PAIR,
    Profiler,
    SuitProfile,
    honour_profiler,
    suit_profiler,
)
from engine.pieces.tiles import FIRST_HONOUR, KINDS, Tiles
from engine.shapes import HONOUR_RUNS, SUIT_RUNS, Counts, Pairs, Sets, Shape, Triplets, changed

DRAW, CHOW, PUNG, SPARE = 1, 2, 4, 8
"""What a kind is to a route: it helps if drawn, chowed or punged, or one of it can go at no cost."""
WILD = KINDS
"""The place after the last kind, which stands for any wild."""
ANY_WILD = DRAW << 8 * WILD

Marks: TypeAlias = int
"""One byte of those flags for each kind, lowest first, and one for `WILD`."""
Reach: TypeAlias = tuple[int, Marks, int]
"""The distance, the marks, and how many tiles the pair lacks: it is often the last to come."""


def flags_of(marks: Marks) -> bytes:
    return marks.to_bytes(WILD + 1, "little")


def marked(counts: Counts, table: bytes) -> Marks:
    """Marks that depend only on how many there are of each kind; see `by_count`."""
    return int.from_bytes(counts.translate(table), "little")


def by_count(*flags: int) -> bytes:
    """A table for `marked`: the flags for none, one, two, three and four of a kind."""
    return bytes(flags).ljust(256, b"\0")


class Route(ABC):
    @abstractmethod
    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        """`counts` is without the wilds."""


class ShapeRoute(Route):
    """Any shape, by trying every tile: slow, but it asks nothing more of a game."""

    def __init__(self, shape: Shape, runs: tuple[Tiles, ...]) -> None:
        self._shape = shape
        self._runs = runs

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        missing = self._shape.missing
        now, marks = missing(counts, sets), ANY_WILD
        for tile in self._shape.useful(counts, sets):
            claims = claims_on(counts, tile, self._runs) if sets else []
            marks |= DRAW << 8 * tile
            for flag, rest in claims:
                marks |= (flag if missing(rest, sets - 1) < now else 0) << 8 * tile
        for tile, held in enumerate(counts):
            if held and missing(changed(counts, tile, -1), sets) == now:
                marks |= SPARE << 8 * tile
        return now - wilds, marks, 0


def claims_on(counts: Counts, tile: int, runs: tuple[Tiles, ...]) -> list[tuple[int, Counts]]:
    """Each way to claim the tile, and the counts that it leaves."""
    claims = [(PUNG, changed(counts, tile, -2))] if counts[tile] >= 2 else []
    for one, other in _partners(runs)[tile]:
        if counts[one] and counts[other]:
            claims.append((CHOW, changed(changed(counts, one, -1), other, -1)))
    return claims


@cache
def _partners(runs: tuple[Tiles, ...]) -> list[list[Tiles]]:
    return [
        [tuple(other for other in run if other != tile) for run in runs if tile in run]
        for tile in range(KINDS)
    ]


_FIELD = 72
"""The bits of one suit's marks."""
_TARGETS = range(2 * WITH_PAIR)
_SUIT_RUNS = SUIT_RUNS[:7]
_Part: TypeAlias = tuple[SuitProfile, int]
"""A suit's profile, and its marks for each target, a field each."""


@lru_cache(maxsize=1 << 13)
def _nearer(before: SuitProfile, after: SuitProfile, sets_made: int) -> int:
    """A mask with one bit for each target that `after` is nearer to: the lowest of its field."""
    return sum(
        1 << _FIELD * target
        for target in _TARGETS
        if target % WITH_PAIR >= sets_made and after.missing[target - sets_made] < before.missing[target]
    )


_EVERY_FIELD = sum(1 << _FIELD * target for target in _TARGETS)


@cache
def _part_reader(profiler: Profiler, runs: tuple[Tiles, ...]) -> Callable[[bytes], _Part]:
    profiles = profiler.profiles

    @lru_cache(maxsize=1 << 14)
    def read(counts: bytes) -> _Part:
        profile, marks = profiles[counts], 0
        for place, held in enumerate(counts):
            flags = _nearer(profile, profiles[changed(counts, place, 1)], 0) if held < 4 else 0
            for flag, rest in claims_on(counts, place, runs):
                flags |= flag * _nearer(profile, profiles[rest], 1)
            if held:
                flags |= SPARE * (_EVERY_FIELD ^ _nearer(profiles[changed(counts, place, -1)], profile, 0))
            marks |= flags << 8 * place
        return profile, marks

    return read


@lru_cache(maxsize=1 << 15)
def _shares(own: SuitProfile, rest: SuitProfile, target: int) -> tuple[int, ...]:
    """The bit offsets of the targets that this suit may fill, in a quickest way to the whole hand's."""
    pair, sets = divmod(target, WITH_PAIR)
    least = own[rest].missing[target]
    return tuple(
        _FIELD * share
        for share in (p * WITH_PAIR + s for p in range(pair + 1) for s in range(sets + 1))
        if own.missing[share] + rest.missing[target - share] == least
    )


_ONE_FIELD = (1 << _FIELD) - 1


@lru_cache(maxsize=1 << 10)
def _part_marks(own: SuitProfile, rest: SuitProfile, fields: int, target: int) -> Marks:
    marks = 0
    for start in _shares(own, rest, target):
        marks |= fields >> start
    return marks & _ONE_FIELD


class SetsRoute(Route):
    """The shape's sets and pair, or with `pair=False` its sets alone."""

    def __init__(self, shape: Sets, *, fifth_copy: bool = False, pair: bool = True) -> None:
        copies, honour_runs = 14 if fifth_copy else 4, len(shape.runs) > len(SUIT_RUNS)
        runs = tuple(tuple(tile - FIRST_HONOUR for tile in run) for run in HONOUR_RUNS if honour_runs)
        self._suit = _part_reader(suit_profiler(shape.pair_ranks, copies), _SUIT_RUNS)
        self._honours = _part_reader(honour_profiler(honour_runs, copies), runs)
        self._has_honours = shape.pair_ranks == ANY_RANK
        self._pair = WITH_PAIR if pair else 0

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        suit, target = self._suit, self._pair + sets
        (m, m_marks), (p, p_marks), (s, s_marks) = suit(counts[:9]), suit(counts[9:18]), suit(counts[18:27])
        marks, but_m, but_p, but_s = ANY_WILD, p[s], m[s], m[p]
        if self._has_honours:
            z, z_marks = self._honours(counts[FIRST_HONOUR:])
            marks |= _part_marks(z, but_s[s], z_marks, target) << 3 * _FIELD
            but_m, but_p, but_s = but_m[z], but_p[z], but_s[z]
        marks |= (
            _part_marks(m, but_m, m_marks, target)
            | _part_marks(p, but_p, p_marks, target) << _FIELD
            | _part_marks(s, but_s, s_marks, target) << 2 * _FIELD
        )
        missing = m[but_m].missing
        return missing[target] - wilds, marks, missing[target] - missing[sets]

    def by_target(self, counts: bytes) -> list[tuple[int, bytes]]:
        """For one suit's nine counts: what it lacks for each target of a profile, and each rank's flags."""
        profile, fields = self._suit(counts)
        flags = fields.to_bytes(9 * len(_TARGETS), "little")
        return [(profile.missing[target], flags[9 * target : 9 * target + 9]) for target in _TARGETS]


HELD = by_count(0, SPARE, SPARE, SPARE, SPARE)


class OneSuitRoute(Route):
    def __init__(self, suit: int) -> None:
        self._suit = suit
        self._read = _part_reader(suit_profiler(ANY_RANK, 4), _SUIT_RUNS)

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        suit, target = self._suit, WITH_PAIR + sets
        profile, fields = self._read(counts[9 * suit : 9 * suit + 9])
        others = marked(counts, HELD) & ~(_ONE_FIELD << _FIELD * suit)
        own = (fields >> _FIELD * target & _ONE_FIELD) << _FIELD * suit
        return profile.missing[target] - wilds, own | others | ANY_WILD, 0


class TripletsRoute(Route):
    def __init__(self, shape: Triplets, *, pair: bool = True) -> None:
        self._shape = shape
        self._pair = pair

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        threes = counts.count(3) + counts.count(4)
        table = _triplet_flags(threes, counts.count(2), counts.count(1), sets, sets + self._pair)
        return self._shape.missing(counts, sets, self._pair) - wilds, marked(counts, table) | ANY_WILD, 0


@cache
def _triplet_flags(threes: int, twos: int, ones: int, sets: int, groups: int) -> bytes:
    paired = threes + twos
    return by_count(
        DRAW * (paired + ones < groups),
        DRAW * (paired < groups) | SPARE * (paired + ones > groups),
        (DRAW | PUNG) * (threes < sets) | SPARE * (paired > groups),
        SPARE * (threes > sets),
        SPARE,
    )


_ODD = by_count(0, DRAW | SPARE, 0, DRAW | SPARE)
_ODD_AND_NEEDED = by_count(0, DRAW, 0, DRAW)
_ANY = by_count(DRAW, DRAW, DRAW, DRAW)


class PairsRoute(Route):
    def __init__(self, shape: Pairs, *, pair: bool = True) -> None:
        self._shape = shape
        self._pair = pair

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        odd = counts.count(1) + counts.count(3)
        wanted = max(0, 6 + self._pair - (sum(counts) - odd) // 2)
        table = _ODD if odd > wanted else _ODD_AND_NEEDED if odd == wanted else _ANY
        return self._shape.missing(counts, sets, self._pair) - wilds, marked(counts, table) | ANY_WILD, 0
