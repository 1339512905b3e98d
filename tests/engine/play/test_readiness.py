from itertools import islice

import pytest

from engine.games import GAMES
from engine.play import advice
from engine.play.readiness import current_waits, ready_discards
from engine.text.notation import format_tiles
from tests.support.advice import hinted, positions, searched
from tests.support.table import changsha, yongfeng


def told(waits):
    return [(format_tiles([wait.tile]), wait.unseen, wait.self_draw_only) for wait in waits]


def test_a_turn_names_each_discard_that_leaves_the_hand_ready_widest_first():
    found = ready_discards(changsha(east="123789m123p55s346s").east.view)
    assert [(format_tiles([one.tile]), told(one.waits)) for one in found] == [
        ("6s", [("2s", 4, False), ("5s", 2, False)]),
        ("3s", [("5s", 2, False)]),
    ]


def test_a_small_win_that_must_be_drawn_says_so():
    table = changsha(south="23m456p789s22255s", small_self_draw_only=True)
    assert told(current_waits(table.south.view)) == [("1m", 4, True), ("4m", 4, True)]


def test_a_jing_completes_a_natural_hand_only_when_drawn():
    waits = current_waits(yongfeng(south="23m456p789s22255s").south.view)
    assert [(tile, drawn) for tile, _, drawn in told(waits)] == [
        ("1m", False),
        ("4m", False),
        *[(format_tiles([jing]), True) for jing in sorted(yongfeng().east.view.wilds)],
    ]


@pytest.mark.parametrize("rules", GAMES)
def test_ready_hints_agree_with_trying_every_tile(rules):
    views = list(islice((view for view in positions(rules, 2) if advice.distance(view) <= 2), 60))
    assert [hinted(view) for view in views] == [searched(view) for view in views]
    assert sum(bool(hinted(view)) for view in views) > 10
