import pytest
from msgspec import json

from engine.errors import Illegal
from engine.pieces.actions import Question
from engine.text.notation import format_hand, parse_tile
from engine.text.typed_moves import parse_action

WAITS_ON_3M = "12m456p789p456s88s"
MAY_PUNG_OR_WIN_ON_3M = "33m123p789p123s55s"


def test_a_late_pung_beats_an_early_chow(deal):
    table = deal(east="3m", south="12m", north="33m")
    table.east.discards("3m")
    table.south.chows("12m")
    assert table.asked == [table.north]
    table.north.pungs()
    assert (table.north.melds, table.south.melds) == ("[333m@0]", "")


def test_a_chow_stands_once_the_pung_is_passed(deal):
    table = deal(east="3m", south="12m", north="33m")
    table.east.discards("3m")
    table.south.chows("12m")
    table.north.passes()
    assert table.south.melds == "[312m@0]"


def test_a_kong_beats_a_chow_and_play_goes_on_from_its_maker(deal):
    table = deal(east="3m", south="12m", west="333m", back="9s")
    table.east.discards("3m")
    table.south.chows("12m")
    table.west.kongs()
    assert (table.west.melds, table.west.drawn) == ("[3333m@0]", "9s")
    table.west.discards("9s")
    table.nobody_claims()
    assert table.asked == [table.north]


def test_a_seat_is_ranked_by_what_it_chose(deal):
    table = deal(east="3m", south=MAY_PUNG_OR_WIN_ON_3M, north=WAITS_ON_3M)
    table.east.discards("3m")
    assert table.south.offered == ["win", "pung 3m", "pass"]
    table.south.pungs()
    table.north.wins()
    assert table.winners == [table.north]
    assert table.south.melds == ""


def test_a_pung_does_not_wait_for_a_seat_that_could_only_chow(deal):
    table = deal(east="3m", south="12m", west="33m")
    table.east.discards("3m")
    assert table.asked == [table.south, table.west]
    table.west.pungs()
    assert (table.asked, table.west.question) == ([table.west], Question.TURN)
    with pytest.raises(Illegal, match="not-asked"):
        table.south.does("chow 3m 12m")


def test_only_the_next_seat_is_offered_a_chow(deal):
    table = deal(east="3m", south="12m", north="12m")
    table.east.discards("3m")
    assert table.asked == [table.south]


def test_each_different_chow_is_offered(deal):
    table = deal(east="3m", south="1245m")
    table.east.discards("3m")
    assert table.south.offered == ["chow 3m 12m", "chow 3m 24m", "chow 3m 45m", "pass"]


def test_a_run_neither_wraps_nor_crosses_suits(deal):
    table = deal(east="9m", south="128m12p 14699p 159s")
    table.east.discards("9m")
    assert table.south.question is Question.TURN


def test_a_claimed_tile_shows_once_in_the_meld_with_its_source(deal):
    table = deal(east="3m", west="33m")
    table.east.discards("3m")
    assert table.east.river == "3m"
    table.west.pungs()
    assert (table.east.river, table.view.latest) == ("", None)
    assert format_hand((), table.view.seats[2].melds) == "[333m@0]"


def test_the_kind_just_claimed_may_be_discarded(deal):
    table = deal(east="3m", south="123m")
    table.east.discards("3m")
    table.south.chows("12m")
    table.south.discards("3m")
    assert table.south.river == "3m"


def test_there_is_no_win_straight_after_a_claim(deal):
    table = deal(east="3m", south=MAY_PUNG_OR_WIN_ON_3M)
    table.east.discards("3m")
    table.south.pungs()
    assert table.south.offered == []


def test_a_passed_win_bars_the_next_even_after_a_pung_until_the_seat_draws(deal):
    table = deal(east="5m", south="3455m 123p789p 888s", west="5m2m", draws="9m9m9m 9s9s")
    table.east.discards("5m")
    table.south.pungs()
    table.south.discards("8s")
    table.west.discards("5m")
    assert table.south.waits.startswith("25m")
    assert (table.south.offered, table.south.obstacle) == ([], "missed-win")
    table.go_round_to(table.south)
    table.south.discards("9s")
    assert table.south.obstacle is None
    table.west.discards("2m")
    assert table.south.offered == ["win", "pass"]


def test_the_tile_that_was_passed_cannot_be_won_on_from_the_next_seat(deal):
    table = deal(east="3m", south="3m", north=WAITS_ON_3M)
    table.east.discards("3m")
    table.north.passes()
    table.south.discards("3m")
    assert (table.north.offered, table.north.obstacle) == ([], "missed-win")


def test_a_passed_win_does_not_bar_a_self_draw(deal):
    table = deal(east="3m", south=WAITS_ON_3M, draws="3m")
    table.east.discards("3m")
    table.south.passes()
    assert table.south.offered == ["win"]


def test_passing_up_a_self_draw_costs_nothing(deal):
    table = deal(east="9m", south=WAITS_ON_3M, west="3m", draws="3m")
    table.east.discards("9m")
    table.south.discards("3m")
    table.west.discards("3m")
    assert table.south.offered == ["win", "pass"]


@pytest.mark.parametrize(
    ("seat", "action", "number", "code"),
    [
        (1, "pass", None, "not-asked"),
        (0, "win", None, "illegal-action"),
        (0, "discard 3m", 2, "stale-prompt"),
    ],
)
def test_a_refused_answer_changes_nothing(deal, seat, action, number, code):
    hand = deal(east="3m").hand
    before = hand.copy()
    with pytest.raises(Illegal, match=code):
        hand.act(seat, parse_action(action), number)
    assert (hand.events, hand.view(0)) == (before.events, before.view(0))


def test_a_seat_answers_a_window_once(deal):
    table = deal(east="3m", south="12m", north="33m")
    table.east.discards("3m")
    table.south.passes()
    with pytest.raises(Illegal, match="not-asked"):
        table.south.does("chow 3m 12m")


def test_prompt_numbers_tell_nothing_of_other_seats(deal):
    south = "789m 1479p 14799s 1s"
    quiet, busy = deal(east="3m", south=south), deal(east="3m", south=south, north="33m")
    for table in (quiet, busy):
        table.east.discards("3m")
        table.nobody_claims()
    assert quiet.south.view.prompt.number == busy.south.view.prompt.number == 1


def test_a_concealed_kong_is_four_backs_to_everybody_else_until_the_end(deal):
    table = deal(east="7777p", back="9s")
    table.east.kongs()
    assert table.east.melds == "[7777p]"
    for viewer in (None, 1, 2, 3):
        assert format_hand((), table.hand.view(viewer).seats[0].melds) == "[????]"
        told = json.decode(json.encode(table.hand.story(viewer)))
        assert [(line["tiles"], line["meld"]) for line in told[-2:]] == [
            ([], {"kind": "concealed_kong", "tiles": []}),
            ([], None),
        ]
    table.run_out()
    assert table.view.seats[0].melds[0].tiles == (parse_tile("7p"),) * 4


def test_kongs_may_follow_a_claim_and_one_another(deal):
    table = deal(east="3m", south="333m 1111p 999s", back="9s 5s 6p")
    table.east.discards("3m")
    table.south.pungs()
    table.south.kongs("1p")
    table.south.kongs("9s")
    table.south.kongs("3m")
    assert (table.south.melds, table.south.drawn) == ("[333+3m@0] [1111p] [9999s]", "6p")


def test_a_kong_that_was_not_made_may_be_made_on_a_later_turn(deal):
    table = deal(east="7777p 1m")
    table.east.discards("1m")
    table.go_round_to(table.east)
    assert "replacement_kong 7p" in table.east.offered


def test_a_pung_is_not_added_to_with_a_discard(deal):
    table = deal(east="3m", south="33m 9s", west="3m")
    table.east.discards("3m")
    table.south.pungs()
    table.south.discards("9s")
    table.west.discards("3m")
    assert table.south.offered == []
