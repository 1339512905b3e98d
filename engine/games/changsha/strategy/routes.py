"""The routes to Changsha's wins."""

from functools import lru_cache

from engine.games.changsha.shapes import ALL_258, ALL_PUNGS, GENERALS, PLAIN
from engine.pieces.tiles import FIRST_HONOUR
from engine.shapes import PAIRS, SETS, SUIT_RUNS, Counts, changed
from engine.strategy.routes import (
    DRAW,
    HELD,
    PUNG,
    SPARE,
    Marks,
    OneSuitRoute,
    PairsRoute,
    Reach,
    Route,
    SetsRoute,
    TripletsRoute,
    by_count,
    claims_on,
    marked,
)

OUT_OF_REACH: Reach = (14, 0, 0)

_GENERAL_BYTES = sum(255 << 8 * tile for tile in GENERALS)
_GENERAL = by_count(DRAW, DRAW, DRAW | PUNG, DRAW | PUNG)
_THIRD = by_count(0, 0, 0, DRAW)
_SINGLE = by_count(0, SPARE)


class AllGeneralsRoute(Route):
    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        marks = marked(counts, _GENERAL) & _GENERAL_BYTES | marked(counts, HELD) & ~_GENERAL_BYTES
        return ALL_258.missing(counts, sets), marks, 0


class LuxuryRoute(Route):
    """Seven pairs with four alike, which is worth thinking of only when it is there or one tile away."""

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        if 4 in counts:
            return TO_PAIRS.reach(counts, sets, wilds)
        if 3 in counts and PAIRS.missing(counts, sets) == 1:
            return 1, marked(counts, _THIRD) | marked(counts, _SINGLE), 0
        return OUT_OF_REACH


class SuitOnly(Route):
    """Another route, kept to one suit."""

    def __init__(self, route: Route, suit: int) -> None:
        self._route = route
        self._start = 9 * suit
        self._bytes = (1 << 72) - 1 << 72 * suit

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        start = self._start
        own = (bytes(start) + counts[start : start + 9]).ljust(len(counts), b"\0")
        distance, marks, _ = self._route.reach(own, sets, wilds)
        return distance, marks & self._bytes | marked(counts, HELD) & ~self._bytes, 0


class AllMeldedRoute(Route):
    """Each set still to be made takes two tiles that go together and then a claim; the pair comes last."""

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        suits = [_couples(counts[start : start + 9]) for start in range(0, FIRST_HONOUR, 9)]
        couples = sum(found for found, _, _ in suits)
        marks = marked(counts, HELD) if couples > sets else 0
        for suit, (_, claims, draws) in enumerate(suits):
            marks |= (claims | draws if couples < sets else claims) << 72 * suit
        return 2 * sets - min(couples, sets) + 1, marks, 0


def _count_couples(counts: bytes) -> int:
    couples, single = 0, None
    for place, held in enumerate(counts):
        if held:
            tiles = held + (single is not None and place - single <= 2)
            couples, single = couples + tiles // 2, place if tiles % 2 else None
    return couples


@lru_cache(maxsize=1 << 12)
def _couples(counts: bytes) -> tuple[int, Marks, Marks]:
    """A couple is two tiles that could claim a third. Gives one suit's count of them, and its marks."""
    couples, claims, draws = _count_couples(counts), 0, 0
    for place, held in enumerate(counts):
        # A claim that breaks up a second couple gains nothing.
        flags = 0
        for flag, rest in claims_on(counts, place, SUIT_RUNS[:7]):
            flags |= flag * (_count_couples(rest) >= couples - 1)
        if held and _count_couples(changed(counts, place, -1)) == couples:
            flags |= SPARE
        claims |= flags << 8 * place
        draws |= DRAW * (held < 4 and _count_couples(changed(counts, place, 1)) > couples) << 8 * place
    return couples, claims, draws


TO_PLAIN = SetsRoute(PLAIN)
TO_ANY_PAIR = SetsRoute(SETS)
TO_PUNGS = TripletsRoute(ALL_PUNGS)
TO_PAIRS = PairsRoute(PAIRS)
TO_LUXURY = LuxuryRoute()
TO_258 = AllGeneralsRoute()
TO_MELDED = AllMeldedRoute()
TO_FLUSHES = tuple(OneSuitRoute(suit) for suit in range(3))
TO_FLUSH_PUNGS = tuple(SuitOnly(TO_PUNGS, suit) for suit in range(3))
