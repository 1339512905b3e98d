"""The quick routes against the shapes, and the aims' prices against the settlement."""

from itertools import product
from random import Random

import pytest

from engine.games import GAMES
from engine.games.changsha import shapes as changsha_shapes
from engine.games.changsha.strategy import routes as changsha_routes
from engine.games.yongfeng import shapes as yongfeng_shapes
from engine.games.yongfeng.strategy.routes import ROUTES
from engine.model.situation import Holding, Situation
from engine.settlement import net_changes
from engine.shapes import PAIRS, counts_of
from engine.strategy.routes import CHOW, DRAW, PUNG, SPARE, ShapeRoute, flags_of
from engine.text.notation import parse_tiles
from tests.support.table import changsha, yongfeng

EVERY = DRAW | CHOW | PUNG | SPARE
CASES = [
    ("changsha", changsha_routes.TO_PLAIN, changsha_shapes.PLAIN, EVERY),
    ("changsha", changsha_routes.TO_FLUSHES[1], changsha_shapes.FLUSHES[1], EVERY),
    ("changsha", changsha_routes.TO_PUNGS, changsha_shapes.ALL_PUNGS, DRAW | SPARE),
    ("changsha", changsha_routes.TO_258, changsha_shapes.ALL_258, DRAW | SPARE),
    ("changsha", changsha_routes.TO_PAIRS, PAIRS, DRAW | SPARE),
    ("yongfeng", ROUTES["plain"], yongfeng_shapes.PLAIN, EVERY),
    ("yongfeng", ROUTES["scattered"], yongfeng_shapes.SCATTERED, DRAW | SPARE),
]


@pytest.mark.parametrize(("rules", "route", "shape", "compared"), CASES)
def test_a_route_marks_the_tiles_that_trying_each_one_finds(rules, route, shape, compared):
    game, random = GAMES[rules], Random(1)
    for _ in range(150):
        counts = counts_of(random.sample(list(range(game.kinds)) * 3, random.choice((13, 14))))
        found = [one.reach(counts, 4, 0) for one in (route, ShapeRoute(shape, game.runs))]
        quick, slow = (
            (distance, [flags & compared for flags in flags_of(marks)[: game.kinds]])
            for distance, marks, _ in found
        )
        assert quick == slow


def aim_of(table, name):
    view = table.east.view
    game = GAMES[view.rules]
    return next(aim for aim in game.lore(game, view).aims(()) if aim.name == name)


def gain(table, hand, **situation):
    *tiles, last = parse_tiles(hand)
    view = table.view
    others = [Holding(view.wilds[:1], piao=seat.piao) for seat in view.seats[1:]]
    seats = (Holding(tuple(tiles), piao=view.seats[0].piao, wins_on=(last,)), *others)
    result = table.hand.game.settle(view.options, Situation(seats, view.dealer, **situation))
    return net_changes(result.payments, len(seats))[0]


@pytest.mark.parametrize(
    "options",
    [
        {"birds": "add2", "dealer_bonus": True, "dealer": 1},
        {"birds": "double2", "cap": 12, "piao": "2"},
        {"birds": "add2", "seats": 3, "concealed": True},
    ],
)
@pytest.mark.parametrize(
    ("name", "hand"), [("plain", "123456m789p123s55s"), ("seven_pairs", "1133m4466p779922s")]
)
def test_a_changsha_aim_pays_what_its_win_does_on_average_over_the_birds(options, name, hand):
    table = changsha(**options)
    birds, sources = list(product(range(9), repeat=2)), range(1, len(table.seats))
    drawn = [gain(table, hand, birds=two) for two in birds]
    fed = [gain(table, hand, birds=two, source=source) for two in birds for source in sources]
    aim = aim_of(table, name)
    assert (aim.drawn, aim.fed) == pytest.approx((sum(drawn) / len(drawn), sum(fed) / len(fed)))


@pytest.mark.parametrize("options", [{}, {"wild_wait_stacks": False, "dealer": 2}])
@pytest.mark.parametrize(
    ("name", "hand"),
    [
        ("plain_wait", "123456m789p123s6z9s"),
        ("plain", "12456m789p123s6z99s"),
        ("small_pairs", "1133m4466p779s6z22s"),
    ],
)
def test_a_yongfeng_aim_pays_what_its_win_does(options, name, hand):
    table = yongfeng(**options)
    jing = table.view.wilds[0]
    # The winner's one side jing against a main jing at each other seat.
    for_jing = 3 * 1 - 3 * 2
    assert aim_of(table, name).drawn == pytest.approx(gain(table, hand, jing=jing) - for_jing)
