"""With four seats and no claims, the last tile is offered to North first."""

import pytest

from engine.pieces.actions import Question
from tests.support.table import changsha

WAITS_ON_3M = "12m456p789p456s88s"


def at_the_last_tile(**given):
    table = changsha(**given)
    table.run_to_the_last_tile()
    return table


def test_it_is_offered_face_down_round_the_table_and_if_all_pass_the_first_asked_deals():
    table = at_the_last_tile(last="3m")
    for chair in (table.north, table.east, table.south, table.west):
        assert (table.asked, chair.offered, chair.drawn) == ([chair], ["take", "pass"], None)
        chair.passes()
    assert (table.winners, table.scores, table.next_dealer) == ([], [0] * 4, table.north)


def test_the_taker_wins_with_it_and_it_is_the_one_bird():
    table = at_the_last_tile(north=WAITS_ON_3M, last="3m", birds="add6")
    table.north.takes()
    assert table.north.actions == ["win", "pass"]
    table.north.wins()
    assert (table.north.patterns, table.scores) == ({"last_tile": 1}, [-6, -7, -6, 19])


def test_a_taker_that_cannot_win_discards_that_very_tile_and_deals_next():
    table = at_the_last_tile(last="3m", north="12m", south="33m")
    for chair in (table.north, table.east, table.south):
        chair.passes()
    table.west.takes()
    assert table.west.river.endswith("3m")
    assert (table.winners, table.next_dealer) == ([], table.west)


def test_a_seat_that_passed_it_may_still_win_on_it():
    table = at_the_last_tile(north=WAITS_ON_3M, last="3m")
    table.north.passes()
    table.east.takes()
    assert table.north.offered == ["win", "pass"]
    table.north.wins()
    assert (table.north.patterns, table.scores) == ({"last_tile_shot": 1}, [-6, 0, 0, 6])


@pytest.mark.parametrize("any_pair", [False, True])
def test_any_pair_wins_with_it(any_pair):
    table = at_the_last_tile(north="12m456p789p456s99s", last="3m", any_pair=any_pair)
    table.north.takes()
    assert ("win" in table.north.offered) == any_pair


def test_it_makes_no_kong_and_no_late_opening_hand():
    table = at_the_last_tile(north="333m", last="3m", opening=["late_four_alike"])
    table.north.takes()
    assert (table.asked, table.scores) == ([], [0] * 4)


def test_a_locked_seat_may_take_it():
    table = changsha(east="9999m 123p456p789s 2s", back="1m1m", last="2s 1m1m")
    table.east.opens_kong()
    table.idle(lambda: table.east.question is Question.LAST_TILE)
    table.east.takes()
    table.east.wins()
    assert table.east.patterns == {"last_tile": 1}


def test_with_one_tile_left_a_kong_takes_it_as_a_replacement_and_there_is_no_last_tile():
    table = changsha(west="999m 123p456p789s 2s", north="23m 11m", last="9m1m")
    table.run_down_to(1)
    assert table.west.offered == ["replacement_kong 9m"]
    table.west.kongs()
    table.west.discards("1m")
    assert (table.asked, table.winners, table.next_dealer) == ([], [], table.west)


def test_a_win_after_a_kong_took_the_final_tile_has_no_birds_and_is_no_last_tile():
    table = changsha(west="999m 123p456p789s 2s", last="9m2s", birds="add2")
    table.run_down_to(1)
    table.west.kongs()
    table.west.wins()
    assert (table.hand.result.birds, table.west.patterns, table.scores) == ((), {}, [-2, -2, 6, -2])


def test_no_kong_is_made_from_an_empty_wall():
    table = changsha(west="999m 111p456p789s 2s", last="9m1p")
    table.run_down_to(1)
    table.west.kongs()
    assert (table.west.drawn, table.west.offered) == ("1p", [])


def test_an_open_kong_may_empty_the_wall_and_its_tiles_are_then_claimed_only_to_win():
    table = changsha(south="999m 123p456p789s 2s", west="11m", last="9m1m1s", open_flips=True)
    table.run_down_to(2)
    table.south.opens_kong()
    assert (table.asked, table.winners, table.next_dealer) == ([], [], table.south)
