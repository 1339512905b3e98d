"""Red (7z) and Green (6z) are wild. East deals; it holds a jing unless a test is about the clean sweep."""

import pytest

from engine.text.notation import format_tiles
from tests.support.table import yongfeng

NATURAL = "12m456p789p456s99s"
WITH_A_WILD = "12m456p789p45s7z99s"
WILD_WAIT = "123m456p789p456s7z"


def south_draws(tile, hand, east="6z", **given):
    table = yongfeng(east=f"9m{east}", south=hand, draws=tile, **given)
    table.east.discards("9m")
    table.nobody_claims()
    return table


def west_deals_in(tile, hand, east="6z", **given):
    """To North."""
    table = yongfeng(east=f"9m{east}", west=tile, north=hand, draws="9m9m", **given)
    table.east.discards("9m")
    table.south.discards("9m")
    table.west.discards(tile)
    return table


@pytest.mark.parametrize(
    ("hand", "tile", "patterns", "points"),
    [
        (WITH_A_WILD, "3m", ["plain"], 2),
        (NATURAL, "7z", ["plain"], 2),
        (NATURAL, "3m", ["plain", "natural"], 9),
        ("124z 567z 123m 12p 99s", "3p", ["plain", "natural"], 9),
        ("1133m4466p19s 7z 33z", "9s", ["small_pairs"], 4),
        ("1111m4466p119s 33z", "9s", ["small_pairs", "natural"], 13),
        ("111m444m77p 7z 99s 33z", "9s", ["big_pairs"], 8),
        ("111m444m777p 99s 33z", "9s", ["big_pairs", "natural"], 21),
        ("147m258p36s 1234z 7z", "9s", ["scattered", "natural"], 13),
        ("147m258p36s 123z 77z", "9s", ["scattered"], 4),
        ("147m258p 1234567z", "9s", ["seven_stars", "natural"], 21),
        ("147m25p 12345677z", "9s", ["seven_stars"], 8),
        (WILD_WAIT, "9s", ["plain", "wild_wait"], 8),
        (WILD_WAIT, "7z", ["plain", "natural", "wild_wait"], 21),
        ("1133m4466p1199s 7z", "3z", ["small_pairs", "wild_wait"], 16),
        ("1111m 23m 456p 789p 7z", "4m", ["plain", "wild_wait"], 8),
    ],
)
def test_a_self_draw_is_paid_for_its_best_reading(hand, tile, patterns, points):
    table = south_draws(tile, hand)
    table.south.wins()
    assert list(table.south.patterns) == patterns
    dealer_pays = 2 * points - 5 * ("natural" in patterns)
    assert table.paid("win") == [-dealer_pays, dealer_pays + 2 * points, -points, -points]


def test_the_settlement_shows_what_each_wild_stood_for():
    table = south_draws("3m", "12m456p789p46s7z99s")
    table.south.wins()
    [group] = [group for group in table.hand.result.wins[0].groups if group.faces != group.tiles]
    assert (format_tiles(group.faces), format_tiles(group.tiles)) == ("4s7z6s", "456s")


def test_a_wild_may_stand_for_a_fifth_copy():
    table = south_draws("1m", "111m 7z 456p 789p 789s")
    table.south.wins()
    assert [format_tiles(group.tiles) for group in table.hand.result.wins[0].groups[::4]] == ["111m", "11m"]


def test_all_three_pay_on_a_discard_and_the_discarder_and_dealer_double():
    table = west_deals_in("3m", NATURAL)
    table.north.wins()
    assert table.paid("win") == [-4, -2, -9, 15]


def test_with_all_pay_bonus_everybody_adds_the_five():
    table = west_deals_in("3m", NATURAL, all_pay_bonus=True)
    table.north.wins()
    assert table.paid("win") == [-9, -7, -9, 25]


@pytest.mark.parametrize(("doubles", "paid"), [(True, [-8, -4, -18, 30]), (False, [-8, -4, -13, 25])])
def test_a_natural_hand_sweeps_when_nobody_else_owns_a_jing(doubles, paid):
    table = west_deals_in("3m", NATURAL, east="", sweep_doubles_bonus=doubles)
    table.north.wins()
    assert ("clean_sweep" in table.north.patterns, table.paid("win")) == (True, paid)


@pytest.mark.parametrize(("stacks", "points"), [(True, 8), (False, 4)])
def test_the_wild_wait_comes_on_top_of_the_self_draw_or_in_its_place(stacks, points):
    table = south_draws("9s", WILD_WAIT, wild_wait_stacks=stacks)
    table.south.wins()
    assert table.paid("win")[2] == -points


@pytest.mark.parametrize(
    ("hand", "tile", "why"),
    [
        (WITH_A_WILD, "3m", "plain-with-wild"),
        (WILD_WAIT, "9s", "wild-wait"),
        (WILD_WAIT, "7z", "wild-wait"),
        (NATURAL, "7z", "discarded-jing"),
    ],
)
def test_a_discard_that_seems_to_win_does_not_and_the_seat_is_told_why(hand, tile, why):
    table = yongfeng(east=f"1111s{tile}", north=hand)
    table.east.kongs()
    table.east.discards(tile)
    assert (table.north.offered, table.north.obstacle) == ([], why)


def test_other_shapes_than_plain_win_on_a_discard_with_wilds():
    table = west_deals_in("9s", "1133m4466p19s 7z 33z")
    table.north.wins()
    assert table.paid("win") == [-4, -2, -4, 10]


def test_a_jing_that_is_won_on_belongs_to_the_winner():
    table = west_deals_in("7z", "123m456p789p99s 56z", east="")
    table.north.wins()
    assert table.paid("upper_jing") == [-6, -6, -6, 18]


def test_a_win_on_a_replacement_is_a_doubled_self_draw():
    table = yongfeng(east="1111s 12m456p7z89p99s", back="3m")
    table.east.kongs()
    table.east.wins()
    assert (list(table.east.patterns), table.paid("win")) == (["plain", "kong_replacement"], [24, -8, -8, -8])


@pytest.mark.parametrize(("hand", "points"), [(NATURAL + "3m", 20), ("123m456p789p456s 7z 9s", 40)])
def test_heavenly_is_flat(hand, points):
    table = yongfeng(east=hand)
    table.east.wins()
    assert table.paid("win") == [3 * points, -points, -points, -points]


@pytest.mark.parametrize(("hand", "points"), [(NATURAL, 20), (WITH_A_WILD, 20), (WILD_WAIT, 40)])
def test_earthly_is_flat_and_waives_both_limits_on_discards(hand, points):
    table = yongfeng(east="3m", west=hand)
    table.east.discards("3m")
    table.west.wins()
    assert table.paid("win") == [-points, -points, 3 * points, -points]


def test_even_for_earthly_a_discarded_jing_is_only_its_face():
    table = yongfeng(east="7z", west=NATURAL)
    table.east.discards("7z")
    assert table.west.offered == []


def test_after_a_kong_the_dealers_first_discard_is_not_earthly():
    table = yongfeng(east="3m 1111s", west=WITH_A_WILD)
    table.east.kongs()
    table.east.discards("3m")
    assert table.west.offered == []
