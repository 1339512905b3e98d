"""The forms that a winning hand can take, and how far some concealed tiles are from each.

Shapes know nothing of wilds: leave those out of the counts, and take their number from what is missing.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import combinations
from typing import TypeAlias

from engine.pieces.suit_profiles import ANY_RANK, WITH_PAIR, honour_profiler, suit_profiler
from engine.pieces.tiles import FIRST_HONOUR, KINDS, Tile, Tiles

Counts: TypeAlias = bytes
"""How many there are of each of the 34 kinds. Bytes, since slices of them are quick keys."""

SUIT_RUNS: tuple[Tiles, ...] = tuple((low, low + 1, low + 2) for low in range(FIRST_HONOUR) if low % 9 < 7)
HONOUR_RUNS: tuple[Tiles, ...] = (*combinations(range(27, 31), 3), (31, 32, 33))

_BYTE = [bytes([number]) for number in range(16)]


def counts_of(tiles: Iterable[Tile]) -> Counts:
    counts = bytearray(KINDS)
    for tile in tiles:
        counts[tile] += 1
    return bytes(counts)


def changed(counts: Counts, tile: Tile, by: int) -> Counts:
    return counts[:tile] + _BYTE[counts[tile] + by] + counts[tile + 1 :]


class Shape(ABC):
    """`sets` is always how many sets the concealed tiles must still make: four less the melds."""

    @abstractmethod
    def missing(self, counts: Counts, sets: int) -> int:
        """How many more tiles it takes: 0 for a complete hand, 1 for a ready one."""

    @abstractmethod
    def useful(self, counts: Counts, sets: int) -> Iterable[Tile]:
        """The kinds of which one more tile would leave fewer missing, unless all four are here."""


class Sets(Shape):
    """Runs or triplets, and a pair. `fifth_copy` lets the hand use a tile more than four times."""

    def __init__(
        self, pair_ranks: frozenset[int] = ANY_RANK, *, honour_runs: bool = False, fifth_copy: bool = False
    ) -> None:
        copies = 14 if fifth_copy else 4
        self.pair_ranks = pair_ranks
        self.runs = SUIT_RUNS + HONOUR_RUNS if honour_runs else SUIT_RUNS
        self._suit = suit_profiler(pair_ranks, copies)
        self._honours = honour_profiler(honour_runs, copies)
        # An honour has no rank, so it is no pair where the pair must have certain ranks.
        self._has_honours = pair_ranks == ANY_RANK

    def missing(self, counts: Counts, sets: int, pair: bool = True) -> int:
        suit = self._suit.profiles
        profile = suit[counts[:9]][suit[counts[9:18]]][suit[counts[18:27]]]
        if self._has_honours:
            profile = profile[self._honours.profiles[counts[27:]]]
        return profile.missing[WITH_PAIR + sets if pair else sets]

    def useful(self, counts: Counts, sets: int) -> Iterable[Tile]:
        suit, gains = self._suit.profiles, self._suit.gains
        characters, dots, bamboo = counts[:9], counts[9:18], counts[18:27]
        m, p, s = suit[characters], suit[dots], suit[bamboo]
        if self._has_honours:
            z = self._honours.profiles[counts[27:]]
            mp, sz = m[p], s[z]
            parts = [(0, sz[p], gains[characters]), (9, sz[m], gains[dots]), (18, mp[z], gains[bamboo])]
            parts.append((FIRST_HONOUR, mp[s], self._honours.gains[counts[27:]]))
        else:
            parts = [(0, s[p], gains[characters]), (9, s[m], gains[dots]), (18, m[p], gains[bamboo])]
        target = WITH_PAIR + sets
        now = parts[0][1][m].missing[target]
        return [
            tile
            for start, rest, gained in parts
            for tile, profile in enumerate(gained, start)
            if rest[profile].missing[target] < now
        ]


class OneSuit(Shape):
    """Runs or triplets and any pair, all of one suit."""

    def __init__(self, suit: int) -> None:
        self._ranks = slice(9 * suit, 9 * suit + 9)
        self._suit = suit_profiler(ANY_RANK, 4)

    def missing(self, counts: Counts, sets: int) -> int:
        return self._suit.profiles[counts[self._ranks]].missing[WITH_PAIR + sets]

    def useful(self, counts: Counts, sets: int) -> Iterable[Tile]:
        now = self.missing(counts, sets)
        gained = enumerate(self._suit.gains[counts[self._ranks]], self._ranks.start)
        return [tile for tile, profile in gained if profile.missing[WITH_PAIR + sets] < now]


class _Alike(Shape):
    """A shape without runs, to which all kinds that are held equally often are the same."""

    def useful(self, counts: Counts, sets: int) -> Iterable[Tile]:
        now = self.missing(counts, sets)
        helping = [
            held
            for held in range(4)
            if held in counts and self.missing(changed(counts, counts.index(held), 1), sets) < now
        ]
        return [tile for tile, held in enumerate(counts) if held in helping]


class Triplets(_Alike):
    """Triplets and any pair."""

    def __init__(self, *, fifth_copy: bool = False) -> None:
        self._fifth_copy = fifth_copy

    def missing(self, counts: Counts, sets: int, pair: bool = True) -> int:
        fours = counts.count(4)
        threes = counts.count(3) + fours
        twos = counts.count(2)
        ones = counts.count(1) + (fours if self._fifth_copy else 0)
        groups = sets + pair
        # Each group keeps a first tile of its own kind, then a second; only triplets keep a third.
        kept = min(groups, threes + twos + ones) + min(groups, threes + twos) + min(sets, threes)
        return 3 * sets + 2 * pair - kept


class Pairs(_Alike):
    """Seven pairs, of which four alike are two."""

    def missing(self, counts: Counts, sets: int, pair: bool = True) -> int:
        wanted = 6 + pair
        threes = counts.count(3)
        pairs = min(wanted, counts.count(2) + threes + 2 * counts.count(4))
        return 2 * (wanted - pairs) - min(wanted - pairs, counts.count(1) + threes)


SETS = Sets()
"""Four sets and any pair, with no honour runs."""
PAIRS = Pairs()
