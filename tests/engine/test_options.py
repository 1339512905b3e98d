import json
from random import Random

import pytest

from engine.errors import Unreadable
from engine.games import GAMES
from engine.play.match import Match
from engine.play.typed_rules import parse_rules
from engine.records.situation_line import settle_line
from tests.released import released
from tests.support.random_play import random_options

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
def test_the_usual_rules_are_stored_as_they_were_released(game):
    stored = Match.start(game.name, {}, 1, Random(1)).options
    assert list(stored) == released("stored_names.json")[game.name]


@every_game
def test_any_options_are_read_back_from_what_is_stored(game):
    random = Random(1)
    for _ in range(30):
        options = game.read_options(random_options(game.name, random))
        assert game.read_options(json.loads(json.dumps(game.write_options(options)))) == options


@every_game
def test_a_starting_point_replaces_every_rule_and_is_recognised(game):
    changed = game.write_options(game.read_options(random_options(game.name, Random(2))))
    for start in game.starting_points:
        options = game.read_options(changed | parse_rules(game, start.name, changed))
        assert game.starting_point_of(options) == start
        assert game.starting_point_of(game.read_options(parse_rules(game, f"cap=7 {start.name}", {}))) is None


@pytest.mark.parametrize(
    ("rules", "options", "hidden"),
    [
        ("changsha", {}, "two_suits birds_never_miss"),
        ("changsha", {"seats": 3, "birds": "none"}, "bird_points bird_hits birds_never_miss opening_birds"),
        (
            "changsha",
            {"seats": 2, "birds": "times2", "bird_hits": "only_159"},
            "bird_points birds_never_miss",
        ),
        ("changsha", {"seats": 3, "concealed": True, "opening": []}, "concealed_self_draw opening_birds"),
        ("yongfeng", {"discarder_pays_alone": True}, "all_pay_bonus"),
        ("yongfeng", {"seats": 2}, "discarder_pays_alone all_pay_bonus"),
    ],
)
def test_the_common_rules_come_first_and_those_without_effect_not_at_all(rules, options, hidden):
    game = GAMES[rules]
    shown = game.rules_in_effect(game.read_options(options))
    assert [rule.name for rule in game.house_rules if rule not in shown] == hidden.split()
    assert [rule.common for rule in shown] == [True] * 5 + [False] * (len(shown) - 5)


DECLARER = {"hand": "1134679m134p467s"}
OPENING = {"rules": "changsha", "event": "deal", "options": {"opening_birds": True}}
DRAWN = {"rules": "yongfeng", "jing": "9p", "seats": [{}] * 4}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (OPENING | {"seats": [DECLARER, {}]}, "dice-count"),
        (OPENING | {"seats": [DECLARER | {"dice": [1, 2, 3]}, {}]}, "dice-count"),
        (OPENING | {"seats": [DECLARER | {"dice": [1, 7]}, {}]}, "bad-field"),
        (OPENING | {"seats": [DECLARER | {"dice": [1, 2]}, {}], "options": {}}, "needs-option"),
        (OPENING | {"seats": [DECLARER | {"dice": [1, 2]}, {}], "event": None}, "dice-after-deal"),
        (OPENING | {"seats": [DECLARER, {}], "options": {"two_suits": True}}, "tile-left-out"),
        (OPENING | {"seats": [{}] * 4, "options": {"two_suits": True}}, "two-suits-with-four"),
        (OPENING | {"seats": [{}] * 4, "buried": "1m"}, "not-in-this-game"),
        (DRAWN | {"seats": [{"dice": [1]}, {}]}, "not-in-this-game"),
        (DRAWN | {"options": {"lower_jing": "song"}}, "buried-not-given"),
        (DRAWN | {"buried": "1m"}, "needs-option"),
        (DRAWN | {"event": "deal", "previous_jing": "1m"}, "needs-option"),
    ],
)
def test_a_line_must_give_what_its_house_rules_need_and_nothing_that_they_lack(line, code):
    with pytest.raises(Unreadable, match=code):
        settle_line(line)
