"""The forms of a Changsha win."""

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter

from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import FIRST_HONOUR, Tile, rank, suit
from engine.shapes import PAIRS, Counts, OneSuit, Sets, Shape, Triplets

GENERAL_RANKS = frozenset({2, 5, 8})
GENERALS = tuple(tile for tile in range(FIRST_HONOUR) if rank(tile) in GENERAL_RANKS)
"""The 2s, 5s and 8s (将)."""

_generals_in = itemgetter(*GENERALS)


class AllGenerals(Shape):
    """Nothing but 2s, 5s and 8s, in no order (将将胡)."""

    def missing(self, counts: Counts, sets: int) -> int:
        return 3 * sets + 2 - int(sum(_generals_in(counts)))

    def useful(self, counts: Counts, sets: int) -> Iterable[Tile]:
        return [tile for tile in GENERALS if counts[tile] < 4]


PLAIN = Sets(GENERAL_RANKS)
ALL_PUNGS = Triplets()
ALL_258 = AllGenerals()
FLUSHES = tuple(OneSuit(index) for index in range(3))


@lru_cache(maxsize=1024)
def shapes(melds: tuple[Meld, ...]) -> tuple[Shape, ...]:
    melded = [tile for meld in melds for tile in meld.tiles]
    found: list[Shape] = [PLAIN]
    # With four melds of any sort, all that is left of this shape is any pair.
    if len(melds) == 4 or all(meld.kind is not MeldKind.CHOW for meld in melds):
        found.append(ALL_PUNGS)
    if not melds:
        found.append(PAIRS)
    if all(tile in GENERALS for tile in melded):
        found.append(ALL_258)
    found += [flush for index, flush in enumerate(FLUSHES) if all(suit(tile) == index for tile in melded)]
    return tuple(found)
