"""Red (7z) and Green (6z) are wild."""

import pytest

from engine.pieces.actions import Question
from tests.support.table import yongfeng

WAITS_ON_3M = "12m456p789p456s99s"


def test_a_jing_makes_no_pung_chow_or_kong():
    table = yongfeng(east="5m", south="4m77z 19m 1479p 159s 3z", west="5m7z")
    table.east.discards("5m")
    assert (table.asked, table.south.question) == ([table.south], Question.TURN)
    table = yongfeng(east="5m", south="55m7z 19m 1479p 159s 3z", draws="1p1p1p 6z")
    table.east.discards("5m")
    assert table.south.offered == ["pung 5m", "pass"]
    table.south.pungs()
    assert table.south.offered == []


def test_jing_are_discarded_and_claimed_at_their_faces():
    table = yongfeng(east="6z", south="57z", west="66z")
    table.east.discards("6z")
    assert (table.south.offered, table.west.offered) == (["chow 6z 57z", "pass"], ["pung 6z", "pass"])


def test_any_three_winds_are_a_chow_but_winds_and_dragons_do_not_mix():
    table = yongfeng(east="1z", south="2345z 1199m 1199p 1s")
    table.east.discards("1z")
    assert table.south.offered == ["chow 1z 23z", "chow 1z 24z", "chow 1z 34z", "pass"]


@pytest.mark.parametrize("first", ["west", "north"])
def test_of_two_winners_the_nearer_has_it_whoever_answers_first(first):
    table = yongfeng(east="3m", west=WAITS_ON_3M, north="12m123p123s789s55m")
    table.east.discards("3m")
    getattr(table, first).wins()
    assert table.asked == ([] if first == "west" else [table.west])
    if table.asked:
        table.west.wins()
    assert table.winners == [table.west]


def test_the_farther_seat_wins_if_the_nearer_passes():
    table = yongfeng(east="3m", west=WAITS_ON_3M, north="12m123p123s789s55m")
    table.east.discards("3m")
    table.north.wins()
    table.west.passes()
    assert table.winners == [table.north]


def test_an_added_kong_cannot_be_robbed():
    table = yongfeng(east="3m", south="333m", west=WAITS_ON_3M, back="9m")
    table.east.discards("3m")
    table.west.passes()
    table.south.pungs()
    table.go_round_to(table.west)
    table.go_round_to(table.south)
    table.south.kongs()
    assert (table.asked, table.south.drawn) == ([table.south], "9m")


def test_the_final_discard_is_claimed_only_to_win_and_no_kong_is_made():
    table = yongfeng(west="333m 9999m", north="12m456p789p456s99s", last="3m")
    table.run_down_to(0)
    assert (table.west.drawn, table.west.offered) == ("3m", [])
    table.west.discards("3m")
    assert table.north.offered == ["win", "pass"]
    table.north.passes()
    assert (table.winners, table.next_dealer) == ([], table.south)


@pytest.mark.parametrize(("winner", "next_dealer"), [("west", "west"), ("east", "north"), ("north", "north")])
def test_a_dealer_who_wins_stays_and_otherwise_the_deal_passes_on(winner, next_dealer):
    table = yongfeng(dealer=2, **{"west": "3m"} | {winner: WAITS_ON_3M + "3m" * (winner == "west")})
    if winner != "west":
        table.west.discards("3m")
    getattr(table, winner).wins()
    assert table.next_dealer is getattr(table, next_dealer)


def test_following_the_dealer_is_paid_at_once_and_play_goes_on():
    table = yongfeng(east="9m", south="9m", west="9m", north="9m")
    for chair in table.seats:
        assert table.scores == [0] * 4
        chair.discards("9m")
    assert (table.scores, table.hand.result) == ([-15, 5, 5, 5], None)
    table.run_out()
    assert table.paid("following") == [-15, 5, 5, 5]


def test_following_stands_when_the_fourth_discard_is_claimed():
    table = yongfeng(east="789m", south="9m", west="9m", north="9m")
    for chair in table.seats:
        chair.discards("9m")
    table.east.chows("78m")
    assert table.scores == [-15, 5, 5, 5]


def test_a_kong_before_the_fourth_discard_spoils_following():
    table = yongfeng(east="9m", south="9m", west="9m", north="9m 1111s")
    for chair in table.seats[:3]:
        chair.discards("9m")
    table.nobody_claims()
    table.north.kongs()
    table.north.discards("9m")
    assert table.scores == [0] * 4


def test_four_alike_that_are_not_the_first_discards_are_no_following():
    table = yongfeng(east="19m", south="9m", west="9m", north="9m")
    table.east.discards("1m")
    for chair in (*table.seats[1:], table.east):
        chair.discards("9m")
    assert table.scores == [0] * 4


@pytest.mark.parametrize("is_won", [True, False])
def test_ordinary_kongs_are_paid_only_if_somebody_wins(is_won):
    table = yongfeng(east="1111s 9m", south="999m 3m", north=WAITS_ON_3M)
    table.east.kongs()
    table.east.discards("9m")
    table.south.kongs()
    assert table.scores == [0] * 4
    table.south.discards("3m")
    if is_won:
        table.north.wins()
    table.run_out()
    assert table.paid("concealed_kong") == ([6, -2, -2, -2] if is_won else [0] * 4)
    assert table.paid("exposed_kong") == ([-1, 3, -1, -1] if is_won else [0] * 4)


def test_a_concealed_kong_of_jing_is_paid_on_a_drawn_hand_and_stays_secret_until_then():
    table = yongfeng(east="6666z")
    table.east.kongs()
    assert table.scores == [0] * 4
    table.run_out()
    assert (table.paid("jing_kong"), table.paid("concealed_kong")) == ([120, -40, -40, -40], [0] * 4)


def test_an_added_kong_of_jing_is_paid_by_all_three():
    table = yongfeng(east="6z", west="666z")
    table.east.discards("6z")
    table.west.pungs()
    table.west.kongs()
    table.run_out()
    assert (table.paid("jing_kong"), table.paid("fed_jing_kong")) == ([-40, -40, 120, -40], [0] * 4)


def test_a_claimed_kong_of_jing_costs_the_discarder_120_and_all_of_the_chongguan():
    table = yongfeng(east="6z", west="666z 777z")
    table.east.discards("6z")
    table.west.kongs()
    table.run_out()
    assert table.paid("fed_jing_kong") == [-120, 0, 120, 0]
    assert table.paid("upper_jing") == [-420, 0, 420, 0]


def test_of_two_feeders_the_later_pays():
    table = yongfeng(east="6z", south="7z", west="666z 77z 9m", draws="1p1p1p")
    table.east.discards("6z")
    table.west.pungs()
    table.west.discards("9m")
    table.go_round_to(table.south)
    table.south.discards("7z")
    table.west.pungs()
    table.west.discards("6z")
    table.run_out()
    assert table.paid("upper_jing") == [0, -420, 420, 0]
