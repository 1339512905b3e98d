import pytest

from engine.games.changsha.options import OPENINGS
from engine.pieces.actions import Question
from tests.support.table import changsha, deal

LATE = ["late_four_alike", "late_two_triplets"]


@pytest.mark.parametrize(
    ("name", "hand", "shown", "near_miss"),
    [
        ("four_alike", "1111m 2468p 13579s", "1111m", "1112m 2468p 13579s"),
        ("no_258", "1346m 1379p 13469s", None, "1346m 1378p 13469s"),
        ("void_suit", "1234689m 125789s", None, "1234689m 1p 12578s"),
        ("two_triplets", "1111m 333p 999s 258s", "111m333p", "1111m 334p 899s 258s"),
        ("three_steps", "33445566m 19p 159s", "334455m", "8899m 11p 1357p 159s"),
        ("three_suits", "4477m 4477p 4477s 1m", "44m44p44s", "4477m 4477p 4578s 1m"),
        ("golden_pair", "13579m 2229p 2279s", "22p22s", "22579m 2229p 2379s"),
        ("lone_five", "5m 123468p 122789s", None, "55m 12346p 122789s"),
        ("lone_five", "1345m 1379p 13469s", None, "1342m 1379p 13469s"),
    ],
)
def test_an_opening_hand_is_paid_at_once_and_shows_only_its_tiles(name, hand, shown, near_miss):
    table = changsha(west=hand, opening=[name])
    assert table.west.offered == ["declare", "pass"]
    table.west.declares()
    table.idle(lambda: table.east.question is Question.TURN)
    assert (table.west.shown, table.scores) == (shown or table.west.tiles, [-2, -2, 6, -2])
    assert changsha(west=near_miss, opening=[name]).west.offered == []
    others = [other for other in OPENINGS if other != name]
    table = changsha(west=hand, opening=others)
    if table.west.offered:
        table.west.declares()
    table.go_round_to(table.east)
    assert not any(name in line.names for line in table.hand.story(None))


def test_the_first_four_are_in_play_by_default():
    assert deal("changsha").view.options.opening == ("four_alike", "no_258", "void_suit", "two_triplets")


def test_seats_are_asked_together_and_nothing_shows_until_all_have_answered():
    table = changsha(south="1111m", north="9999s", opening=["four_alike"])
    assert table.asked == [table.south, table.north]
    before = table.view
    table.north.declares()
    assert table.view == before
    table.south.passes()
    assert (table.south.shown, table.north.shown, table.scores) == ("", "9999s", [-2, -2, -2, 6])


def test_all_are_declared_together_and_each_four_alike_counts():
    table = changsha(west="1111m 9999m 13467p", opening=list(OPENINGS[:4]))
    table.west.declares()
    [line] = [line for line in table.hand.story(0) if line.names]
    assert line.names == ("four_alike", "four_alike", "no_258", "void_suit", "two_triplets")
    assert table.scores == [-10, -10, 30, -10]


def test_the_dealer_is_judged_on_fourteen_tiles():
    assert changsha(east="111m 2468p 135799s 1m", opening=["four_alike"]).east.question is Question.OPENING


def test_the_dealer_bonus_counts_but_not_birds_piao_or_cap_and_the_points_outlast_a_drawn_hand():
    rules = {"dealer_bonus": True, "birds": "add6", "piao": "3", "cap": 1}
    table = changsha(west="1111m", opening=["four_alike"], **rules)
    table.west.declares()
    table.run_out()
    assert (table.winners, table.scores) == ([], [-3, -2, 7, -2])


def test_heavenly_is_still_possible_afterwards():
    table = changsha(east="123456789m 123p 55p", opening=["void_suit"])
    table.east.declares()
    table.east.wins()
    assert (table.east.patterns, table.scores[0]) == ({"heavenly": 1}, 6 + 18)


def south_draws(hand, draws, opening=LATE, **given):
    table = changsha(south=hand, draws=draws, opening=opening, **given)
    if table.south.offered:
        table.south.declares()
    table.go_round_to(table.south)
    return table


def test_a_drawn_fourth_is_declared_once_and_the_turn_goes_on():
    table = south_draws("111m", "1m")
    table.south.declares()
    assert (table.south.shown, table.scores) == ("1111m", [-2, 6, -2, -2])
    assert table.south.offered == ["replacement_kong 1m"]


def test_a_late_one_that_is_not_declared_is_lost():
    table = south_draws("111m 9s", "1m 7p7p7p 8p")
    table.south.discards("9s")
    table.go_round_to(table.south)
    assert "declare" not in table.south.offered


def test_a_replacement_may_bring_one():
    table = changsha(east="1111m 999s", back="9s", opening=LATE)
    assert "declare" not in table.east.offered
    table.east.kongs()
    assert "declare" in table.east.offered


def test_the_dealers_fourteenth_tile_is_no_late_draw():
    assert "declare" not in changsha(east="111m 2468p 135799s 1m", opening=LATE).east.offered


def test_a_second_triplet_is_declared_once_in_a_hand():
    table = south_draws("111m 33p 66s 99s 5m", "3p 7p7p7p 6s 8p8p8p 9s")
    table.south.declares()
    assert table.south.shown == "111m333p"
    table.south.discards("5m")
    for drawn in ("6s", "9s"):
        table.go_round_to(table.south)
        assert (table.south.drawn, table.south.offered) == (drawn, [])
        table.south.discards("1m")


@pytest.mark.parametrize(
    ("hand", "earlier"), [("111m 999m 33p", "two_triplets"), ("1111m 33p", "four_alike")]
)
def test_a_triplet_that_was_paid_for_does_not_count_again(hand, earlier):
    table = south_draws(hand, "3p", [earlier, *LATE])
    assert (table.scores[1], "declare" in table.south.offered) == (6, False)


def test_a_pung_is_no_concealed_triplet():
    table = changsha(east="1m", south="11m 33p 9s", draws="7p7p7p 3p", opening=LATE)
    table.east.discards("1m")
    table.south.pungs()
    table.south.discards("9s")
    table.go_round_to(table.south)
    assert (table.south.drawn, table.south.offered) == ("3p", [])


def test_a_locked_seat_declares_none():
    table = changsha(east="9999m 111p456p789s 2s", back="1m1m", draws="7m7m7m1p", opening=LATE)
    table.east.opens_kong()
    table.go_round_to(table.east)
    assert table.east.offered == ["open_kong 1p", "pass"]
