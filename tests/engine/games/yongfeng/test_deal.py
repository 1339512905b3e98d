from random import Random

import pytest

from engine.games import GAMES
from engine.model.view import Deed
from engine.play.match import Match
from engine.text.notation import format_tiles, parse_tile
from tests.support.table import yongfeng

GAME = GAMES["yongfeng"]


def test_east_deals_first_and_82_tiles_are_left_to_draw():
    assert {Match.start("yongfeng", {}, 1, Random(seed)).dealer for seed in range(20)} == {0}
    view = yongfeng().view
    assert ([seat.held for seat in view.seats], view.tiles_left, len(view.dice)) == ([14, 13, 13, 13], 82, 4)


@pytest.mark.parametrize(
    ("dice", "stacks_before"),
    [((2, 3, 1, 1), 7), ((2, 2, 3, 4), 17 + 11), ((1, 2, 1, 2), 34 + 6), ((4, 6, 6, 6), 51 + 22 - 68)],
)
def test_the_first_roll_picks_a_wall_and_both_count_along_it_and_beyond(dice, stacks_before):
    assert GAME.cut(dice).order[0] == 2 * stacks_before


def test_the_second_roll_counts_from_the_back_to_the_turned_up_stack():
    cut = GAME.cut((2, 3, 1, 2))
    assert (cut.order[0], cut.turned) == (16, (10, 11))
    assert cut.order[-6:] == (9, 11, 12, 13, 14, 15)


@pytest.mark.parametrize("kinds", ["45m", "91m", "91p", "91s", "12z", "34z", "41z", "76z", "65z", "57z"])
def test_the_side_jing_is_the_kind_after_the_main(kinds):
    assert format_tiles(yongfeng(turned=kinds[0] + kinds[2]).view.wilds) == kinds


def test_the_third_replacement_is_the_lower_tile_when_the_stack_is_second_from_the_back():
    table = yongfeng(east="1111m 9999m 1111p", dice=(3, 3, 1, 1), turned="7z5s", back="2s3s")
    drawn = []
    for tile in ("1m", "9m", "1p"):
        table.east.kongs(tile)
        drawn.append(table.east.drawn)
    assert drawn == ["2s", "3s", "5s"]


def test_the_upper_tile_is_never_drawn_and_the_lower_is_in_its_turn():
    table = yongfeng()
    table.run_out()
    tiles = [tile for seat in table.view.seats for tile in seat.tiles + seat.discards]
    assert [tiles.count(parse_tile(kind)) for kind in ("7z", "6z", "1z")] == [3, 4, 4]


def test_the_lower_jing_is_paid_at_the_deal_and_its_tiles_are_shown():
    table = yongfeng(east="2z", west="1122z")
    assert table.scores == [3 - 18, -1 - 18, 54 - 1, -1 - 18]
    assert [chair.shown for chair in table.seats] == ["2z", "", "1122z", ""]
    assert [line.deed for line in table.hand.story(None)] == [Deed.DEALT, Deed.PAID]


def test_the_dealers_fourteenth_tile_counts_for_the_lower_jing():
    assert yongfeng(east="123456789m 1234p 1z").scores == [12, -4, -4, -4]


def test_the_lower_jing_is_not_wild():
    assert yongfeng(east="123456789m 123p 5s 1z").east.offered == []


@pytest.mark.parametrize("is_won", [True, False])
def test_each_jing_is_paid_once_whether_the_hand_is_won_or_drawn(is_won):
    table = yongfeng(east="1z", south="12m456p789p456s88s", west="777z", north="6666z", draws="3m")
    table.east.discards("1z")
    if is_won:
        table.south.wins()
    table.run_out()
    assert table.paid("lower_jing") == [12, -4, -4, -4]
    assert table.paid("upper_jing") == [-22, -22, 54 - 4, 12 - 18]
    rest = [score - won for score, won in zip(table.scores, table.paid("win"), strict=True)]
    assert rest == [-10, -26, 46, -10]


def test_piao_goes_up_to_five_and_is_paid_by_all_three_on_a_discard():
    table = yongfeng(piao="free", east="3m", west="12m456p789p456s88s")
    assert table.east.offered == [f"stake {points}" for points in range(6)]
    for chair, points in zip(table.seats, (5, 0, 2, 1), strict=True):
        chair.stakes(points)
    table.east.discards("3m")
    table.west.wins()
    assert table.paid("piao") == [-7, -2, 12, -3]
