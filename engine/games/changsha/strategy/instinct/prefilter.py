"""The plain traits of an answer, from which the prefilter tells whether it is worth the nets' time."""

from functools import lru_cache
from itertools import compress
from math import sqrt

from engine.games.changsha.options import ChangshaOptions
from engine.games.changsha.strategy import routes
from engine.games.changsha.strategy.instinct.estimates import rates
from engine.games.changsha.strategy.instinct.features import reaches
from engine.games.changsha.strategy.prices import MeldSummary
from engine.model.unseen import turns_played, unseen
from engine.model.view import View
from engine.pieces.melds import Meld
from engine.pieces.tiles import FIRST_HONOUR, Tile
from engine.shapes import Counts, changed
from engine.strategy.instinct import Traits
from engine.strategy.routes import SPARE, Reach, flags_of, marked

_OTHER_ROUTES = ("pungs", "pairs", "258", "flush", "any_pair", "melded")
_NEAR = (0, 2, 2, 3, 2)
"""For each of `reaches`: a move that stays this near a big hand is worth too much to be filtered out."""
_EXACT = 2
"""Within this distance of a plain hand, each discard's useful tiles are counted, and not estimated."""
_EVERY_SPARE = marked(bytes(FIRST_HONOUR), bytes([SPARE]) * 256)


def traits(
    view: View, options: ChangshaOptions, counts: Counts, melds: tuple[Meld, ...]
) -> dict[Tile | None, Traits]:
    melded, sets = MeldSummary.of(melds), 4 - len(melds)
    found = [*reaches(counts, melded), routes.TO_ANY_PAIR.reach(counts, sets, 0)]
    found.append(routes.TO_MELDED.reach(counts, sets, 0) if sets <= 2 else routes.OUT_OF_REACH)
    left, phase = unseen(view, FIRST_HONOUR), min(4, 2 * turns_played(view) // (5 * len(view.seats)))
    distances, (plain, _, pair) = tuple([reach[0] for reach in found]), found[0]
    near = sum([(0 < distances[bit] <= most) << bit for bit, most in enumerate(_NEAR)])
    shared = (f"prefilter/concealed/{min(5, plain)}",) * (options.counts_concealed(True) and melded.concealed)
    if sum(counts) % 3 == 1:
        kept = (*shared, f"prefilter/pass/{sets}/{pair}", *_of_hand(distances, 0, sets, phase))
        return {None: () if near else (*kept, _width(found[0], left))}

    # For each kind, a bit for each route that its discard sets back.
    harms = flags_of(sum([(~reach[1] & _EVERY_SPARE) // SPARE << bit for bit, reach in enumerate(found)]))
    width = _width(found[0], left) + "/at_best"
    by_discard: dict[Tile | None, Traits] = {}
    for tile in compress(range(FIRST_HONOUR), counts):
        if near & ~harms[tile]:
            by_discard[tile] = ()
            continue
        rank = tile % 9
        suit = b"\0\0" + counts[tile - rank : tile - rank + 9] + b"\0\0"
        is_exact = plain <= _EXACT and not harms[tile] & 1
        by_discard[tile] = (
            *shared,
            _width(routes.TO_PLAIN.reach(changed(counts, tile, -1), sets, 0), left) if is_exact else width,
            *_of_hand(distances, harms[tile], sets, phase),
            *_of_neighbours(rank, suit[rank : rank + 5]),
            f"prefilter/length/{sum(suit)}/{sets}",
            *_of_tile(min(rank, 8 - rank), min(2, counts[tile]), left[tile], phase, min(5, plain), pair),
        )
    return by_discard


def _width(reach: Reach, left: list[int]) -> str:
    distance, marks, _ = reach
    drawn, chowed, punged = rates(flags_of(marks), left, left, left)
    return (
        f"prefilter/width/{min(5, distance)}/{int(2 * sqrt(drawn + (chowed + 2 * punged) * (distance > 1)))}"
    )


@lru_cache(maxsize=256)
def _of_hand(distances: tuple[int, ...], harms: int, sets: int, phase: int) -> Traits:
    plain, *others = [min(7, distance + (harms >> bit & 1)) for bit, distance in enumerate(distances)]
    plain = min(5, plain)
    found = [f"prefilter/plain/{plain}/sets/{sets}", f"prefilter/plain/{plain}/phase/{phase}"]
    for route, distance in zip(_OTHER_ROUTES, others, strict=True):
        found += _of_route(route, distance, plain, sets)
    return tuple(found)


@lru_cache(maxsize=2048)
def _of_route(route: str, distance: int, plain: int, sets: int) -> Traits:
    return f"prefilter/{route}/{distance}/plain/{plain}", f"prefilter/{route}/{distance}/sets/{sets}"


@lru_cache(maxsize=4096)
def _of_neighbours(rank: int, around: bytes) -> Traits:
    """`around` are the counts from two ranks below to two above. A suit is the same from either end."""
    far_out, out, held, inner, far_in = around if rank <= 4 else around[::-1]
    present = "".join(str(min(1, count)) for count in (far_out, out, inner, far_in))
    return (
        f"prefilter/around/{min(rank, 8 - rank)}/{min(3, held)}/{present}",
        f"prefilter/beside/{min(3, held)}/{min(2, out)}/{min(2, inner)}",
    )


@lru_cache(maxsize=4096)
def _of_tile(middle: int, held: int, left: int, phase: int, plain: int, pair: int) -> Traits:
    return (
        f"prefilter/rank/{middle}/phase/{phase}",
        f"prefilter/rank/{middle}/pair/{pair}/{plain}",
        f"prefilter/unseen/{left}/{held}/{phase}",
    )
