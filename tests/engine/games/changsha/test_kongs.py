import pytest

from engine.pieces.actions import Question
from engine.text.notation import format_tiles
from tests.support.table import changsha

OPENER = "9999m 123p456p789s 2s"
"""Ready, on 2s, once the kong is set aside."""


def with_a_pung_of_nines(rest, **given):
    """South has punged 9m, and has just drawn the fourth."""
    table = changsha(east="9m", south=f"99m {rest} 7p", draws="1s1s1s9m", **given)
    table.east.discards("9m")
    table.south.pungs()
    table.south.discards("7p")
    table.go_round_to(table.south)
    return table


def test_a_ready_hand_may_open_its_kong_take_a_replacement_or_play_on():
    table = with_a_pung_of_nines("123m456p789s2p")
    assert table.south.offered == ["open_kong 9m", "replacement_kong 9m"]
    assert "discard 9m" in table.south.actions


def test_without_a_258_pair_to_wait_for_there_is_no_open_kong():
    assert with_a_pung_of_nines("123m456p789s1p").south.offered == ["replacement_kong 9m"]


def test_with_any_pair_that_hand_is_ready_and_wins_on_a_turned_up_tile():
    table = with_a_pung_of_nines("123m456p789s1p", any_pair=True, back="1p4s")
    table.south.opens_kong()
    table.nobody_claims()
    table.south.wins()
    assert table.south.patterns == {"kong_flower": 1}


def test_a_wait_on_a_tile_that_the_seat_has_all_four_of_is_none():
    assert "open_kong 2m" not in changsha(east="2222m 13m 456p789s 55s").east.offered
    assert "open_kong 2m" in changsha(east="2222m 34m 456p789s 55s").east.offered


def test_a_claimed_kong_is_opened_or_not_as_it_is_claimed():
    table = changsha(east="9m", west="999m 123p456p789s 2s", back="1m1s")
    table.east.discards("9m")
    assert table.west.offered == ["open_kong 9m", "replacement_kong 9m", "pung 9m", "pass"]
    table.west.opens_kong()
    assert (table.west.melds, table.west.river) == ("[9999m@0]", "1m1s")


def test_a_win_on_a_replacement_is_an_ordinary_self_draw_and_the_kong_earns_nothing():
    table = changsha(east=OPENER, back="2s")
    table.east.kongs()
    assert table.hand.story(1)[-1].tiles == ()
    table.east.wins()
    assert (table.east.patterns, table.scores) == ({}, [6, -2, -2, -2])


@pytest.mark.parametrize("turned", ["1m3m", "1m3m1s3s"])
def test_an_open_kong_turns_tiles_up_for_all_and_they_become_discards(turned):
    table = changsha(east=OPENER, back=turned, kong_tiles=len(turned) // 2)
    table.east.opens_kong()
    assert format_tiles(table.view.latest.tiles) == format_tiles(table.view.seats[0].discards)
    assert (len(table.view.latest.tiles), table.east.tiles) == (len(turned) // 2, "123456p2789s")
    assert (table.asked, table.south.question) == ([table.south], Question.TURN)


def test_when_the_maker_wins_nobody_else_does():
    table = changsha(east="9999m 123p456p789s 2m", west="46m 789p123s456s 88p", back="2m5m")
    table.east.opens_kong()
    assert table.asked == [table.east]
    table.east.wins()
    assert (table.winners, table.scores) == ([table.east], [18, -6, -6, -6])


def test_when_the_maker_declines_the_others_may_win():
    table = changsha(east="9999m 123p456p789s 2m", west="46m 789p123s456s 88p", back="2m5m")
    table.east.opens_kong()
    table.east.passes()
    table.west.wins()
    assert (table.west.patterns, table.scores) == ({"kong_shot": 1}, [-6, 0, 6, 0])


def test_three_seats_win_on_two_turned_up_tiles_and_the_maker_deals_next():
    table = changsha(
        dealer=1,
        south=OPENER,
        east="13m 789p123s456s 88p",
        west="46m 123p456p345s 55s",
        north="13m 678m789p678s 22p",
        back="2m5m",
    )
    table.south.opens_kong()
    for chair in (table.east, table.north, table.west):
        chair.wins()
    assert (table.scores, table.next_dealer) == ([6, -18, 6, 6], table.south)


@pytest.mark.parametrize(("turned", "count"), [("2s2s5s1m", 3), ("2s2s5s5s", 4)])
def test_each_turned_up_tile_that_completes_the_hand_counts(turned, count):
    table = changsha(east="9999m 123p456p 34s 55s", back=turned, kong_tiles=4)
    table.east.opens_kong()
    table.east.wins()
    assert (table.east.patterns, table.scores[0]) == ({"kong_flower": count}, 18 * count)


def test_a_kong_shot_counts_each_completing_tile_too():
    table = changsha(east=OPENER, west="34m 123p456p789s 88s", back="2m2m5m5m", kong_tiles=4)
    table.east.opens_kong()
    table.west.wins()
    assert (table.west.patterns, table.scores) == ({"kong_shot": 4}, [-24, 0, 24, 0])


def test_turned_up_tiles_make_no_melds_by_default():
    table = changsha(east=OPENER, south="13m", west="55p", back="2m5p")
    table.east.opens_kong()
    assert (table.asked, table.south.question) == ([table.south], Question.TURN)


def test_with_open_flips_the_nearer_seat_has_its_claim_on_another_tile():
    table = changsha(east=OPENER, south="13m", west="55p", back="2m5p", open_flips=True)
    table.east.opens_kong()
    table.west.pungs()
    table.south.chows("13m")
    assert (table.south.melds, table.west.melds, table.east.river) == ("[213m@0]", "", "5p")


def test_with_open_flips_a_pung_beats_a_chow_of_the_same_tile():
    table = changsha(east=OPENER, south="13m", west="22m", north="55p", back="2m5p", open_flips=True)
    table.east.opens_kong()
    table.south.chows("13m")
    table.north.pungs()
    table.west.pungs()
    assert [chair.melds for chair in table.seats[1:]] == ["", "[222m@0]", ""]


def test_with_open_flips_one_answer_serves_for_winning_and_claiming():
    table = changsha(east=OPENER, south="111m", west="46m 789p123s456s 88p", back="1m5m", open_flips=True)
    table.east.opens_kong()
    table.south.kongs()
    table.west.passes()
    assert (table.south.melds, table.west.obstacle) == ("[1111m@0]", "missed-win")


def test_a_locked_seat_cannot_pung_or_chow_and_its_draws_are_discarded_for_it():
    table = changsha(east="9999m 123m456m 34s 55p", west="5p", north="5m", back="1p9p", draws="9s9s9s7p")
    table.east.opens_kong()
    table.south.discards("9s")
    table.west.discards("5p")
    assert table.east.offered == []
    table.north.discards("5m")
    table.nobody_claims()
    assert (table.east.river, table.east.tiles, table.asked) == ("197p", "123456m55p34s", [table.south])


def test_a_locked_seat_that_can_win_is_asked_and_passing_discards_that_tile():
    table = changsha(east=OPENER, back="1m1m", draws="7m7m7m2s")
    table.east.opens_kong()
    table.go_round_to(table.east)
    assert table.east.actions == ["win", "pass"]
    table.east.passes()
    assert table.east.river == "11m2s"


def test_a_locked_seat_wins_on_a_discard():
    table = changsha(east=OPENER, south="2s", back="1m1m")
    table.east.opens_kong()
    table.south.discards("2s")
    table.east.wins()
    assert table.scores == [1, -1, 0, 0]


def test_a_locked_seat_may_open_another_kong_with_a_discard_but_take_no_replacement():
    table = changsha(east="9999m 111p456p789s 2s", south="1p", back="1m1m 2s1s")
    table.east.opens_kong()
    table.south.discards("1p")
    assert table.east.offered == ["open_kong 1p", "pass"]
    table.east.opens_kong()
    table.east.wins()
    assert table.east.patterns == {"kong_flower": 1}


def test_a_locked_seat_makes_no_kong_that_would_leave_it_unready():
    table = changsha(east="9999m 11123p 789s 45s", back="1m1m", draws="7m7m7m1p", any_pair=True)
    table.east.opens_kong()
    table.idle(lambda: table.east.river == "11m1p")
    assert table.east.melds == "[9999m]"
    assert not any(view.seat == 0 and view.seats[0].locked for view, _ in table.hand.decisions())


def test_two_locked_seats_play_a_whole_wall_out_unasked():
    table = changsha(
        seats=2, east="9999m 222s 888s 456p 5s", south="111m 555s 123p456p 8s", back="1s1s 3s3s", draws="1m"
    )
    table.east.opens_kong()
    table.south.opens_kong()
    table.run_to_the_last_tile()
    assert len(table.view.seats[0].discards) > 35


@pytest.mark.parametrize("way", ["opens_kong", "kongs"])
def test_an_added_kong_is_robbed_before_any_tile_is_taken_and_stays_a_pung(way):
    table = with_a_pung_of_nines("123m456p789s2p", north="78m 123p456s456s 88p", west="78m 123p234s789s 55m")
    left = table.view.tiles_left
    getattr(table.south, way)()
    assert (table.west.offered, table.north.offered) == (["win", "pass"], ["win", "pass"])
    table.north.wins()
    table.west.wins()
    assert (table.south.melds, table.view.tiles_left) == ("[999m@0]", left)
    assert (table.north.patterns, table.scores) == ({"robbed_kong": 1}, [0, -12, 6, 6])


def test_a_kong_that_is_not_robbed_goes_on_and_the_robber_has_missed_a_win():
    table = with_a_pung_of_nines("123m456p789s2p", north="78m 123p456s456s 88p", back="3p")
    table.south.kongs()
    table.north.passes()
    assert (table.south.melds, table.south.drawn) == ("[999+9m@0]", "3p")
    assert table.north.obstacle == "missed-win"


@pytest.mark.parametrize("any_pair", [False, True])
def test_any_pair_robs_a_kong(any_pair):
    table = with_a_pung_of_nines("123m456p789s2p", north="78m 123p456s456s 99p", any_pair=any_pair)
    table.south.kongs()
    assert ("win" in table.north.offered) == any_pair


def test_a_concealed_kong_is_never_robbed():
    table = changsha(east=OPENER, north="78m 123p456s456s 88p", back="1m")
    table.east.kongs()
    assert table.asked == [table.east]


def test_its_own_turned_up_tiles_lift_a_missed_win():
    table = changsha(east="2s", south="9m", north="999m 123p456p789s 2s", back="2s1m")
    table.east.discards("2s")
    table.north.passes()
    table.south.discards("9m")
    table.north.opens_kong()
    assert (table.north.offered, table.north.view.missed_win) == (["win", "pass"], False)


@pytest.mark.parametrize(("kong_tiles", "left", "may_open"), [(2, 3, True), (4, 3, False), (4, 7, True)])
def test_an_open_kong_needs_as_many_tiles_as_it_turns_up(kong_tiles, left, may_open):
    table = changsha(east=OPENER, kong_tiles=kong_tiles)
    table.run_down_to(left)
    assert ("open_kong 9m" in table.east.offered) == may_open
