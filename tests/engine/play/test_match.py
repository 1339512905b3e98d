from itertools import pairwise
from random import Random

import pytest

from engine.errors import Unreadable
from engine.games import GAMES
from engine.model.view import Deed
from engine.play.match import Match
from tests.support.records import play_match


@pytest.mark.parametrize("rules", GAMES)
def test_each_hand_starts_from_the_scores_and_dealer_that_the_one_before_left(rules):
    match, hands = play_match(rules, 5)
    assert [hand.number for hand in hands] == [1, 2, 3, 4, 5]
    for earlier, later in pairwise(hands):
        assert (later.dealer, later.events[0].scores) == (earlier.next_dealer, earlier.scores)
    assert (match.is_over, match.scores) == (True, hands[-1].scores)


def test_ties_share_a_place():
    assert Match("changsha", {}, 1, 1, 0, (3, -9, 3, 3)).places == (1, 4, 1, 1)


UNSTORED_DEFAULTS = {
    "changsha": {
        "two_suits": False,
        "bird_points": 1,
        "bird_hits": "from_winner",
        "birds_never_miss": False,
        "concealed_self_draw": False,
        "opening_birds": False,
        "mark_drawn": False,
    },
    "yongfeng": {
        "seats": 4,
        "lower_jing": "deal",
        "look_back": False,
        "cap": None,
        "discarder_pays_alone": False,
        "mark_drawn": False,
    },
}
"""A stored match that does not name one of these is played with this value, for good."""


@pytest.mark.parametrize("rules", GAMES)
def test_a_new_default_cannot_change_a_stored_match(rules):
    game, stored = GAMES[rules], Match.start(rules, {"cap": 17}, 1, Random(1)).options
    unstored = {rule.name for rule in game.house_rules} - set(stored)
    defaults = {name: getattr(game.read_options({}), name) for name in unstored}
    assert stored["cap"] == 17 and defaults.items() <= UNSTORED_DEFAULTS[rules].items()


@pytest.mark.parametrize(
    ("rules", "options", "code"),
    [
        ("riichi", {}, "unknown-game"),
        ("yongfeng", {"birds": "add2"}, "unknown-option"),
        ("yongfeng", {"piao": "2"}, "bad-option"),
        ("changsha", {"seats": 5}, "bad-option"),
        ("changsha", {"open_flips": 1}, "bad-option"),
        ("changsha", {"opening": "no_258"}, "option-needs-list"),
        ("changsha", {"cap": 0}, "bad-option-number"),
    ],
)
def test_an_impossible_game_or_option_is_refused(rules, options, code):
    with pytest.raises(Unreadable) as refusal:
        Match.start(rules, options, 1, Random(1))
    assert refusal.value.code == code


def test_typed_options_are_read_as_their_values():
    typed = ["seats=3", "Open-Flips = TRUE", "cap=none", "piao=2", "opening=lone_five+no_258"]
    read = {"seats": 3, "open_flips": True, "cap": None, "piao": "2", "opening": ["lone_five", "no_258"]}
    assert GAMES["changsha"].parse_options(typed) == read


def test_a_copy_of_a_hand_is_played_on_without_touching_the_original(deal):
    table = deal(east="3m", west="33m")
    table.east.discards("3m")
    original, view = table.hand, table.west.view
    table.hand = original.copy()
    table.west.pungs()
    table.run_out()
    assert (original.view(2), original.result) == (view, None)


def test_a_hand_is_wound_back_to_any_line_of_its_story(deal):
    table = deal(east="3m", west="33m")
    table.east.discards("3m")
    table.west.pungs()
    earlier = table.hand.until_move(2)
    assert [line.deed for line in earlier.story(None)] == [Deed.DEALT, Deed.DISCARDED]
    assert (earlier.prompts, earlier.view(None).seats[2].melds) == ({}, ())
