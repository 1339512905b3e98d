"""The forms of a Yongfeng win."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, pairwise, product

from engine.pieces.melds import Meld
from engine.pieces.tiles import FIRST_HONOUR, KINDS, Tile, Tiles
from engine.shapes import PAIRS, Counts, Sets, Shape, Triplets

_PRESENT = bytes([0, *[1] * 255])
_SPREADS = [
    [ranks for ranks in combinations(range(9), size) if all(b - a >= 3 for a, b in pairwise(ranks))]
    for size in (3, 2, 1)
]
"""What one suit can hold, by how many of its three places stay empty."""
_EMPTY_PLACES = [empty for empty in product(range(3), repeat=3) if sum(empty) <= 2]
"""The shape has room for 16 tiles (three a suit, and seven honours), so two places stay empty."""


class Scattered(Shape):
    """Fourteen different tiles, those of one suit at least three apart (十三烂)."""

    def missing(self, counts: Counts, sets: int) -> int:
        has = counts.translate(_PRESENT)
        return 14 - _most_kept(
            _kept(has[:9]), _kept(has[9:18]), _kept(has[18:27]), has.count(1, FIRST_HONOUR)
        )

    def useful(self, counts: Counts, sets: int) -> Iterable[Tile]:
        has = counts.translate(_PRESENT)
        kept = [_kept(has[start : start + 9]) for start in (0, 9, 18)]
        honours = has.count(1, FIRST_HONOUR)
        now = _most_kept(*kept, honours)
        found = []
        for index, start in enumerate((0, 9, 18)):
            for gained, places in _gains(has[start : start + 9]).items():
                if _most_kept(*kept[:index], gained, *kept[index + 1 :], honours) > now:
                    found += [start + place for place in places]
        if _most_kept(*kept, honours + 1) > now:
            found += [tile for tile in range(FIRST_HONOUR, KINDS) if not has[tile]]
        return found

    def complete(self, counts: Counts) -> Tiles:
        """Fourteen such tiles among which are all of these, with as many honours as can be."""
        suits = [
            [
                tuple(start + place for place in ranks)
                for spreads in reversed(_SPREADS)
                for ranks in spreads
                if sum(counts[start + place] for place in ranks) == sum(counts[start : start + 9])
            ]
            for start in (0, 9, 18)
        ]
        honours = sorted(range(FIRST_HONOUR, KINDS), key=lambda tile: -counts[tile])
        suited = min((m + p + s for m, p, s in product(*suits) if len(m + p + s) >= 7), key=len)
        return (*suited, *honours[: 14 - len(suited)])


@cache
def _kept(has: bytes) -> tuple[int, ...]:
    return tuple(max(sum(has[place] for place in ranks) for ranks in spreads) for spreads in _SPREADS)


@cache
def _gains(has: bytes) -> dict[tuple[int, ...], list[int]]:
    """A suit's places, by what it would keep with a tile there."""
    gains: dict[tuple[int, ...], list[int]] = {}
    for place in range(9):
        gains.setdefault(_kept(has[:place] + b"\1" + has[place + 1 :]), []).append(place)
    return gains


@cache
def _most_kept(m: tuple[int, ...], p: tuple[int, ...], s: tuple[int, ...], honours: int) -> int:
    return max(m[a] + p[b] + s[c] + min(honours, 5 + a + b + c) for a, b, c in _EMPTY_PLACES)


PLAIN = Sets(honour_runs=True, fifth_copy=True)
ALL_PUNGS = Triplets(fifth_copy=True)
SCATTERED = Scattered()


def shapes(melds: tuple[Meld, ...]) -> tuple[Shape, ...]:
    """All pungs and seven stars are left out: every such hand is also plain, or scattered."""
    return (PLAIN,) if melds else (PLAIN, PAIRS, SCATTERED)
