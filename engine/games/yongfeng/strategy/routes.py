"""The routes to Yongfeng's wins."""

from functools import cache
from itertools import combinations, pairwise, product

from engine.games.yongfeng.shapes import ALL_PUNGS, PLAIN
from engine.pieces.tiles import FIRST_HONOUR
from engine.shapes import PAIRS, Counts
from engine.strategy.routes import (
    ANY_WILD,
    DRAW,
    HELD,
    SPARE,
    Marks,
    PairsRoute,
    Reach,
    Route,
    SetsRoute,
    TripletsRoute,
    by_count,
    marked,
)

_PRESENT = by_count(0, 1, 1, 1, 1)
_REPEATED = by_count(0, 0, SPARE, SPARE, SPARE)
_ABSENT = by_count(DRAW)
_PLACES = list(product((1, 2, 3), repeat=3))
_HONOURS = 7


class WildWaitRoute(Route):
    """Everything but the pair, with a jing to spare; then whatever is drawn wins."""

    def __init__(self, without_pair: Route) -> None:
        self._route = without_pair

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        if not wilds:
            return 14, 0, 0
        lacking, marks, _ = self._route.reach(counts, sets, wilds - 1)
        if lacking > 0:
            return lacking + 1, marks, 0
        spare = marks & _ALL_SPARE if lacking == 0 else marked(counts, HELD)
        return 1, _ALL_DRAWS | spare, 0


_ALL_DRAWS = marked(bytes(35), _ABSENT)
_ALL_SPARE = SPARE * _ALL_DRAWS


@cache
def _spread(has: bytes, places: int) -> tuple[int, Marks]:
    """How many of a suit's tiles can stay if it is to fill so many places, and its marks."""
    spreads = [
        (sum(has[place] for place in ranks), ranks)
        for ranks in combinations(range(9), places)
        if all(b - a >= 3 for a, b in pairwise(ranks))
    ]
    kept, marks = max(spreads)[0], 0
    for ranks in (ranks for count, ranks in spreads if count == kept):
        for place, held in enumerate(has):
            marks |= (DRAW * (not held) if place in ranks else SPARE * held) << 8 * place
    return kept, marks


@cache
def _spreads(has: bytes) -> tuple[tuple[int, ...], tuple[Marks, ...]]:
    """`_spread`'s two results, each for every number of places."""
    kept, marks = zip(*(_spread(has, places) for places in range(4)), strict=True)
    return kept, marks


@cache
def _layouts(
    m: tuple[int, ...], p: tuple[int, ...], s: tuple[int, ...], honours: int, fewest: int
) -> tuple[int, list[tuple[int, int, int, int]]]:
    """The most tiles that can stay, and the places in each suit and for honours that keep so many."""
    layouts = [
        (m[a] + p[b] + s[c] + min(honours, 14 - a - b - c), (a, b, c, 14 - a - b - c))
        for a, b, c in _PLACES
        if fewest <= 14 - a - b - c <= _HONOURS
    ]
    most = max(layouts)[0]
    return most, [layout for kept, layout in layouts if kept == most]


class ScatteredRoute(Route):
    """With `stars`, all seven honours must really be there."""

    def __init__(self, *, stars: bool) -> None:
        self._stars = stars

    def reach(self, counts: Counts, sets: int, wilds: int) -> Reach:
        has = counts.translate(_PRESENT)
        (m, m_marks), (p, p_marks), (s, s_marks) = (
            _spreads(has[:9]),
            _spreads(has[9:18]),
            _spreads(has[18:27]),
        )
        honours = has.count(1, FIRST_HONOUR)
        kept, layouts = _layouts(m, p, s, honours, _HONOURS if self._stars else 0)
        marks = 0
        for a, b, c, room in layouts:
            marks |= m_marks[a] | p_marks[b] << 72 | s_marks[c] << 144
            if room != honours:
                marks |= marked(has[FIRST_HONOUR:], _ABSENT if room > honours else HELD) << 216
        marks |= marked(counts, _REPEATED)
        distance = 14 - kept - wilds
        if self._stars and distance <= _HONOURS - honours:
            return _HONOURS - honours, marks & (_ALL_SPARE | _ALL_DRAWS >> 216 << 216) & ~ANY_WILD, 0
        return distance, marks | ANY_WILD, 0


ROUTES: dict[str, Route] = {
    "plain": SetsRoute(PLAIN, fifth_copy=True),
    "small_pairs": PairsRoute(PAIRS),
    "big_pairs": TripletsRoute(ALL_PUNGS),
    "scattered": ScatteredRoute(stars=False),
    "seven_stars": ScatteredRoute(stars=True),
}
WILD_WAITS: dict[str, Route] = {
    "plain": WildWaitRoute(SetsRoute(PLAIN, fifth_copy=True, pair=False)),
    "small_pairs": WildWaitRoute(PairsRoute(PAIRS, pair=False)),
    "big_pairs": WildWaitRoute(TripletsRoute(ALL_PUNGS, pair=False)),
}
