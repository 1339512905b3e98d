"""The house rules in play. What each pays is in `tests/cases/house-rules.jsonl`."""

import json
from random import Random

import pytest

from engine.errors import Illegal
from engine.games import GAMES
from engine.pieces.tiles import NAMES
from engine.records.check import check_record
from engine.records.record import write_record
from engine.records.situation_line import settle_line
from engine.settlement import net_changes
from tests.support.random_play import random_match
from tests.support.table import yongfeng

GAME = GAMES["yongfeng"]


def shown(view):
    return [(one.name, NAMES[one.main]) for one in view.indicators]


@pytest.mark.parametrize(("seats", "scores"), [(3, [-10, 5, 5]), (2, [-5, 5])])
def test_the_dealer_is_followed_by_one_discard_from_each_seat(seats, scores):
    table = yongfeng(east="9s", south="9s", west="9s", seats=seats)
    assert table.view.tiles_left == 134 - 13 * seats
    for chair in table.seats:
        assert not any(table.scores)
        chair.discards("9s")
    assert table.scores == scores


def test_without_a_lower_jing_nothing_is_shown_or_paid_for_it():
    table = yongfeng(south="112z", lower_jing="none")
    table.run_out()
    assert shown(table.view) == [("upper", "7z")]
    assert {payment.reason for payment in table.hand.result.payments} <= {"upper_jing"}


def test_a_buried_jing_is_turned_up_at_the_end_with_the_second_roll_and_paid_on_a_drawn_hand():
    table = yongfeng(south="111z2222z", lower_jing="end")
    assert shown(table.view) == [("upper", "7z")] and len(table.view.dice) == 2
    assert not any(table.scores) and not table.south.shown
    table.run_out()
    assert shown(table.view) == [("upper", "7z"), ("buried", "1z")] and len(table.view.dice) == 4
    assert table.paid("buried_jing")[1] > 200


def test_looking_back_is_paid_at_the_deal_beside_the_lower_jing_and_its_tiles_are_not_wild():
    table = yongfeng(south="33m", west="1z", previous="3m", look_back=True)
    assert shown(table.view) == [("upper", "7z"), ("lower", "1z"), ("previous", "3m")]
    assert table.south.shown.startswith("33") and len(table.view.wilds) == 2
    [paid] = [move for move in table.hand.story(None) if move.payments]
    assert {tally.reason for tally in paid.tallies} == {"lower_jing", "look_back"}


def test_a_record_carries_each_upper_tile_to_the_next_hand_and_may_begin_in_mid_match():
    match, hands = random_match("yongfeng", 3, Random(1), look_back=True)
    record = json.loads(write_record("yongfeng", match.options, 3, hands))
    uppers = [NAMES[hand.view(None).wilds[0]] for hand in hands]
    assert [hand.get("previous_jing") for hand in record["hands"]] == [None, *uppers[:2]]

    def check(*written):
        return check_record(json.dumps(record | {"hands": written}).encode())

    first, second, third = record["hands"]
    assert check(second, third)[-1].scores == match.scores
    wrong = next(name for name in NAMES if name not in uppers)
    for written in ([first | {"previous_jing": wrong}], [first, second | {"previous_jing": wrong}]):
        with pytest.raises(Illegal, match=r"record-differs.*previous_jing"):
            check(*written)
    with pytest.raises(Illegal, match="record-previous-jing"):
        check(second | {"previous_jing": None})


def test_a_capped_win_is_named_for_its_best_reading():
    seats = [{}, {"hand": "111222333m5p [777s@0]", "wins_on": "5p"}, {}, {}]
    [win] = settle_line(
        {"rules": "yongfeng", "options": {"cap": 1}, "jing": "7z", "seats": seats}
    ).result.wins
    assert win.patterns[0].name == "big_pairs"


def test_a_song_and_looking_back_beside_a_kong_and_a_capped_win_at_a_table_of_three():
    table = yongfeng(
        east="3333m123p456789s1z",
        south="1449m2599p13s257z",
        west="268m1478p269s345z",
        back="1z",
        turned="7z3p",
        previous="9p",
        seats=3,
        lower_jing="song",
        look_back=True,
        cap=20,
    )
    assert table.scores == [-3, 6, -3]
    table.east.kongs()
    table.east.wins()
    due = {
        "win": [40, -20, -20],
        "concealed_kong": [4, -2, -2],
        "upper_jing": [-4, 8, -4],
        "song_characters": [78, -36, -42],
        "song_dots": [3, -3, 0],
        "song_bamboo": [0, 3, -3],
    }
    assert {reason: table.paid(reason) for reason in due} == due
    assert table.scores == [118, -44, -74]


def test_a_song_of_dragons_and_a_fed_kong_of_jing_in_a_drawn_hand_for_two():
    seats = [{"hand": "77z [2222z@1]", "discards": "6z"}, {"hand": "555z [9999m]"}]
    options = {"lower_jing": "song", "cap": 1}
    line = {"rules": "yongfeng", "options": options, "jing": "1z", "buried": "7z", "seats": seats}
    kong, upper, red, green, white = 40, 4 * 2, 10 * 2, 2 - 3, 2 - 18
    assert net_changes(settle_line(line).result.payments, 2)[0] == kong + upper + red + green + white
