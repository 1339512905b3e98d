import pytest

from engine.text.notation import format_tiles
from tests.support.table import changsha

WAITS_ON_3M = "12m456p789p456s88s"


def east_deals_in(tile, **given):
    """East discards the tile on its second turn, so that the win is not earthly."""
    seats = given.get("seats", 4)
    given["draws"] = "9m9s9m9s"[: 2 * seats] + given.get("draws", "")
    table = changsha(east=f"1s{tile}", **given)
    table.east.discards("1s")
    table.go_round_to(table.east)
    table.east.discards(tile)
    return table


def south_draws(tile, hand, draws="", **given):
    table = changsha(east="9s", south=hand, draws=tile + draws, **given)
    table.east.discards("9s")
    table.nobody_claims()
    return table


def test_only_the_discarder_pays_and_the_winner_deals_next():
    table = east_deals_in("3m", west=WAITS_ON_3M)
    table.west.wins()
    assert (table.scores, table.next_dealer) == ([-1, 0, 1, 0], table.west)


def test_several_winners_are_each_paid_and_the_discarder_deals_next():
    table = east_deals_in("3m", west=WAITS_ON_3M, north="111p222p333p77s33m")
    table.north.wins()
    assert table.hand.result is None
    table.west.wins()
    assert (table.scores, table.next_dealer) == ([-7, 0, 1, 6], table.east)


def test_sets_without_a_258_pair_do_not_win_and_the_seat_is_told_why():
    table = east_deals_in("3m", west="12m456p789p456s77s")
    assert (table.west.offered, table.west.obstacle) == ([], "no-258-pair")
    table = south_draws("3m", "12m456p789p456s77s")
    assert (table.south.offered, table.south.obstacle) == ([], "no-258-pair")


def test_any_pair_does_not_reach_an_ordinary_discard_or_draw():
    assert east_deals_in("3m", west="12m456p789p456s77s", any_pair=True).west.offered == []
    assert south_draws("3m", "12m456p789p456s77s", any_pair=True).south.offered == []


@pytest.mark.parametrize(
    ("hand", "tile", "patterns"),
    [
        ("111m444m777p33s99p", "9p", {"all_pungs": 1}),
        ("1123456789p99p1p", "3p", {"full_flush": 1}),
        ("2258m22558p2588s", "5s", {"all_258": 1}),
        ("1133m4466p1177s9p", "9p", {"seven_pairs": 1}),
        ("1111m4466p1177s9p", "9p", {"seven_pairs": 1, "luxury": 1}),
        ("1111333344446m", "6m", {"full_flush": 1, "seven_pairs": 1, "luxury": 3}),
        ("2255m2288p2255s8s", "8s", {"all_258": 1, "seven_pairs": 1}),
        ("1113334446667p", "7p", {"all_pungs": 1, "full_flush": 1}),
    ],
)
def test_big_shapes_need_no_258_pair_and_their_counts_add_up(hand, tile, patterns):
    table = south_draws(tile, hand)
    table.south.wins()
    assert (table.south.patterns, table.scores[0]) == (patterns, -6 * sum(patterns.values()))


def test_four_melds_win_with_any_pair():
    table = changsha(east="3m6m3p6p 7s", south="1245m1245p 7s 19s 19p", draws="9m9m9m 8m8m8m 7m7m7m 8p8p8p")
    for tile, using, spare in [
        ("3m", "12m", "1s"),
        ("6m", "45m", "9s"),
        ("3p", "12p", "1p"),
        ("6p", "45p", "9p"),
    ]:
        table.east.discards(tile)
        table.south.chows(using)
        table.nobody_claims()
        table.south.discards(spare)
        table.go_round_to(table.east)
    table.east.discards("7s")
    table.south.wins()
    assert table.south.patterns == {"all_melded": 1}


def test_the_dealers_dealt_tiles_win_as_a_heavenly_self_draw():
    table = changsha(dealer=2, west=WAITS_ON_3M + "3m")
    table.west.wins()
    assert (table.west.patterns, table.scores) == ({"heavenly": 1}, [-6, -6, 18, -6])


def test_heavenly_does_not_excuse_the_pair():
    assert changsha(east="123m456p789p456s77s").east.offered == []


def test_the_dealers_first_discard_is_earthly():
    table = changsha(east="3m", north=WAITS_ON_3M)
    table.east.discards("3m")
    table.north.wins()
    assert (table.north.patterns, table.scores) == ({"earthly": 1}, [-6, 0, 0, 6])


def test_after_a_kong_the_dealers_first_discard_is_ordinary():
    table = changsha(east="3m 1111s", north=WAITS_ON_3M)
    table.east.kongs()
    table.east.discards("3m")
    table.north.wins()
    assert table.north.patterns == {}


@pytest.mark.parametrize(
    ("hand", "tile", "patterns"),
    [(WAITS_ON_3M, "3m", {"concealed": 1}), ("1133m4466p1177s9p", "9p", {"seven_pairs": 1})],
)
def test_concealed_is_a_big_hand_but_not_on_top_of_seven_pairs(hand, tile, patterns):
    table = south_draws(tile, hand, concealed=True)
    table.south.wins()
    assert table.south.patterns == patterns


def test_a_claimed_meld_spoils_concealed():
    table = changsha(east="6s", south="12m456p789p45s88s 9m", west="3m", concealed=True)
    table.east.discards("6s")
    table.south.chows("45s")
    table.south.discards("9m")
    table.west.discards("3m")
    table.south.wins()
    assert table.south.patterns == {}


def test_small_self_draw_only_bars_small_wins_on_discards_and_no_others():
    table = east_deals_in("3m", west=WAITS_ON_3M, north="111p222p333p77s33m", small_self_draw_only=True)
    assert (table.west.offered, table.west.obstacle) == ([], "small-self-draw-only")
    assert "win" in table.north.offered
    assert south_draws("3m", WAITS_ON_3M, small_self_draw_only=True).south.offered == ["win"]


@pytest.mark.parametrize(
    ("birds", "drawn", "scores"),
    [
        ("none", "", [-2, 6, -2, -2]),
        ("add2", "12p", [-3, 10, -4, -3]),
        ("add4", "1234p", [-4, 12, -4, -4]),
        ("add6", "123459p", [-6, 18, -6, -6]),
        ("double1", "1p", [-4, 12, -4, -4]),
        ("double2", "12p", [-4, 16, -8, -4]),
    ],
)
def test_birds_come_from_the_front_and_are_counted_from_the_winner(birds, drawn, scores):
    table = south_draws("3m", WAITS_ON_3M, draws="123459p", birds=birds)
    table.south.wins()
    assert (format_tiles(bird.tile for bird in table.hand.result.birds), table.scores) == (drawn, scores)


@pytest.mark.parametrize(
    ("seats", "landings"), [(4, [1, 2, 3, 0, 3, 0]), (3, [1, 2, 0, None, 0, None]), (2, [1, 0, *[None] * 4])]
)
def test_at_a_small_table_birds_miss_the_empty_places(seats, landings):
    table = south_draws("3m", WAITS_ON_3M, draws="123478p", birds="add6", seats=seats)
    table.south.wins()
    assert [bird.seat for bird in table.hand.result.birds] == landings


def test_with_several_winners_birds_are_counted_from_the_discarder():
    table = east_deals_in("3m", west=WAITS_ON_3M, north="111p222p333p77s33m", draws="5m7m", birds="add2")
    table.west.wins()
    table.north.wins()
    assert table.scores == [-10, 0, 3, 7]


def test_as_many_birds_as_are_left_are_drawn():
    table = changsha(south=WAITS_ON_3M, last="3m1p1p", birds="add6")
    table.run_down_to(2)
    table.south.wins()
    assert (len(table.hand.result.birds), table.scores[1]) == (2, 12)


def test_the_bonus_comes_before_birds_and_the_cap_before_piao():
    rules = {"dealer_bonus": True, "birds": "double1", "cap": 13, "piao": "1"}
    table = south_draws("9p", "111m444m777p33s99p", draws="1p", **rules)
    table.south.wins()
    assert table.scores == [-(13 + 2), 43, -(12 + 2), -(12 + 2)]
