"""What the judging net is told of the table, of one suit, and of a whole position."""

from enum import IntEnum
from functools import lru_cache
from itertools import compress
from math import sqrt
from operator import itemgetter, mul

from msgspec import Struct

from engine.games.changsha.patterns import big_count, big_shapes
from engine.games.changsha.strategy import routes
from engine.games.changsha.strategy.instinct.estimates import DRAWN, Estimates, rates
from engine.games.changsha.strategy.instinct.nets import nets
from engine.games.changsha.strategy.prices import ChangshaPrices, MeldSummary
from engine.model.view import View
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.suit_profiles import WITH_PAIR
from engine.pieces.tiles import FIRST_HONOUR, Tile, Tiles
from engine.shapes import Counts
from engine.strategy.layers import Inputs
from engine.strategy.routes import Marks, Reach, flags_of

_FARTHEST = 7
_distance_of = itemgetter(0)


class Phase(IntEnum):
    """What comes next. After a pass, it is how many other seats draw before this one does."""

    DISCARDED = 0
    PASSED = 1
    PASSED_ONE_BEFORE = 2
    PASSED_TWO_BEFORE = 3
    REPLACING = 4
    TURNING_UP = 5


class Position(Struct, frozen=True):
    counts: Counts
    melds: tuple[Meld, ...]
    phase: Phase
    locked: bool
    missed_win: bool
    discard: Tile | None = None


def table_setting(view: View, estimates: Estimates, prices: ChangshaPrices) -> Inputs:
    assert view.seat is not None
    inputs, options, seats, unit = Inputs(nets().trunk), prices.options, len(view.seats), estimates.unit
    inputs.pick(seats - 2, 3)
    inputs.amounts(options.kong_tiles > 2, options.any_pair, options.counts_concealed(True))
    inputs.amounts(prices.fed(0) / unit - 2, (prices.fed(1) / unit - 7) / 2, (prices.fed(2) / unit - 13) / 4)
    inputs.pick(view.tiles_left // seats, 14)
    inputs.amounts(estimates.turns / 8 / seats)
    # The next seat, the one across if there is one, and the one before.
    for by in (1, 2 * (seats == 4), seats - 1):
        other, is_there = estimates.others[by - 1], by > 0
        inputs.pick(len(view.seats[(view.seat + by) % seats].melds) if is_there else -1, 5)
        inputs.amounts(2 * other.ready * is_there, 2 * other.near * is_there)
    small = sum([sum(map(mul, estimates.draw, other.small)) for other in estimates.others])
    big = sum([sum(map(mul, estimates.draw, other.big)) for other in estimates.others])
    inputs.amounts(10 * small, 30 * big, 3 * sqrt(small + big))
    return inputs


def suit_setting(estimates: Estimates, suit: int) -> Inputs:
    inputs, values = Inputs(nets().suit), []
    for tile in range(9 * suit, 9 * suit + 9):
        values += [
            15 * estimates.draw[tile],
            5 * estimates.pung[tile],
            2 * estimates.cost[tile] / estimates.unit,
        ]
    inputs.amounts(*values)
    return inputs


@lru_cache(maxsize=1 << 12)
def _pattern(counts: bytes) -> tuple[tuple[int, ...], tuple[tuple[int, bytes], ...]]:
    """Of one suit: its rows by every three ranks and by each rank, and how it stands to each target."""
    few = [min(3, held) for held in counts]
    threes = [16 * few[rank] + 4 * few[rank + 1] + few[rank + 2] for rank in range(7)]
    rows = [63 * rank + code - 1 for rank, code in enumerate(threes) if code]
    rows += [7 * 63 + 4 * rank + held - 1 for rank, held in enumerate(counts) if held]
    return tuple(rows), tuple(routes.TO_PLAIN.by_target(counts)[1:])


def add_suit(inputs: Inputs, estimates: Estimates, suit: int, counts: bytes, melded: MeldSummary) -> None:
    (rows, targets), sets, ranks = _pattern(counts), 4 - melded.number, slice(9 * suit, 9 * suit + 9)
    draw, chow, pung = estimates.draw[ranks], estimates.chow[ranks], estimates.pung[ranks]
    inputs.marks(rows, 7 * 63 + 9 * 4)
    for target, (missing, flags) in enumerate(targets, 1):
        if missing < 3 and target % WITH_PAIR <= sets:
            drawn, chowed, punged = rates(flags, draw, chow, pung)
            inputs.pick(missing, 3, 5 * drawn, 4 * (punged + chowed))
        else:
            inputs.skip(3 * 3)
    inputs.pick(sets + 5 * (suit in melded.suits), 10)
    inputs.amounts(not melded.all_pungs)


def add_position(
    inputs: Inputs, estimates: Estimates, prices: ChangshaPrices, position: Position, melded: MeldSummary
) -> None:
    counts, sets = position.counts, 4 - melded.number
    wins, any_pair = reaches(counts, melded), routes.TO_ANY_PAIR.reach(counts, sets, 0)
    least, helps = min(wins)[0], 0
    for distance, marks, _ in wins:
        _add_route(inputs, estimates, distance - 1 if distance <= _FARTHEST else -1, _FARTHEST, marks)
        helps |= marks if distance == least else 0
    _add_route(inputs, estimates, least - 1, 6, helps)
    _add_route(inputs, estimates, any_pair[0] - 1, 6, any_pair[1])
    distance, marks, _ = routes.TO_MELDED.reach(counts, sets, 0)
    _add_route(inputs, estimates, 3 * (sets - 1) + min(2, distance - sets - 1) if sets else -1, 12, marks)
    inputs.pick(5 * sets + min(4, least - 1), 25)

    lucky_waits = _drawn(any_pair[1]) if prices.options.any_pair and any_pair[0] == 1 else ()
    drawn, fed, lucky = _wait_values(
        estimates, prices, position, _drawn(helps) if least == 1 else (), lucky_waits
    )
    inputs.amounts(sqrt(drawn), sqrt(fed), sqrt(lucky))
    inputs.pick(position.phase, len(Phase), drawn / 2, fed / 2, lucky / 4)
    is_concealed = prices.options.counts_concealed(True) and melded.concealed
    inputs.amounts(position.locked, position.missed_win, is_concealed)
    near = min(4, least)
    inputs.skip(4 * (near - 1))
    inputs.amounts(*_kong_chances(estimates, position))
    inputs.skip(4 * (4 - near))
    _add_discard(inputs, estimates, position.discard)


def count_of(
    prices: ChangshaPrices, counts: Counts, melds: tuple[Meld, ...], tile: Tile, self_drawn: bool = True
) -> int:
    """Of the win that this tile would make, on no special occasion."""
    tiles = [kind for kind in compress(range(FIRST_HONOUR), counts) for _ in range(counts[kind])]
    patterns = big_shapes((*tiles, tile), melds)
    is_concealed = prices.options.counts_concealed(self_drawn) and MeldSummary.of(melds).concealed
    return big_count(patterns) + (is_concealed and all(one.name != "seven_pairs" for one in patterns))


def reaches(counts: Counts, melded: MeldSummary) -> list[Reach]:
    """To a plain hand, all pungs, seven pairs, all 2-5-8 and the nearest flush."""
    sets, far = 4 - melded.number, routes.OUT_OF_REACH
    flushes = [routes.TO_FLUSHES[suit].reach(counts, sets, 0) for suit in melded.suits]
    return [
        routes.TO_PLAIN.reach(counts, sets, 0),
        routes.TO_PUNGS.reach(counts, sets, 0) if melded.all_pungs or not sets else far,
        routes.TO_PAIRS.reach(counts, sets, 0) if sets == 4 else far,
        routes.TO_258.reach(counts, sets, 0) if melded.all_258 else far,
        min(flushes, key=_distance_of) if flushes else far,
    ]


def _drawn(marks: Marks) -> Tiles:
    return tuple(compress(range(FIRST_HONOUR), flags_of(marks).translate(DRAWN)))


def _add_route(inputs: Inputs, estimates: Estimates, choice: int, choices: int, marks: Marks) -> None:
    if choice < 0:
        inputs.skip(4 * choices)
    else:
        inputs.pick(choice, choices, *estimates.paces(marks))


def _wait_values(
    estimates: Estimates, prices: ChangshaPrices, position: Position, waits: Tiles, lucky_waits: Tiles
) -> tuple[float, float, float]:
    """What a draw, a round of discards and an open kong would bring."""
    drawn = fed = lucky = 0.0
    for tile in {*waits, *lucky_waits}:
        count = count_of(prices, position.counts, position.melds, tile)
        lucky += estimates.draw[tile] * prices.self_draw(count + 1) * prices.options.kong_tiles / 2
        if tile in waits:
            drawn += estimates.draw[tile] * prices.self_draw(count)
            if prices.options.concealed_self_draw:
                count = count_of(prices, position.counts, position.melds, tile, self_drawn=False)
            fed += estimates.pung[tile] * prices.fed(count)
    return drawn / estimates.unit, fed / estimates.unit, lucky / estimates.unit


def _kong_chances(estimates: Estimates, position: Position) -> tuple[float, ...]:
    """How soon a fourth tile may come, how many are here, and each of those for concealed kongs alone."""
    counts = position.counts
    pungs = [meld.tiles[0] for meld in position.melds if meld.kind is MeldKind.PUNG]
    threes = [tile for tile, held in enumerate(counts) if held == 3] if 3 in counts else []
    concealed = sum([estimates.draw[tile] for tile in threes])
    others = sum([estimates.draw[tile] for tile in pungs] + [estimates.pung[tile] for tile in threes])
    fours = counts.count(4)
    return 15 * (concealed + others), fours + sum([counts[tile] for tile in pungs]), 15 * concealed, fours


def _add_discard(inputs: Inputs, estimates: Estimates, tile: Tile | None) -> None:
    """How likely the discard is to be claimed, and by whom."""
    if tile is not None:
        values = [0.0]
        for other in estimates.others:
            claims = 2 * other.claims[tile]
            values[0] += claims
            values += [claims, 2 * claims * other.near]
        inputs.amounts(*values)
