from random import Random

import pytest
from msgspec import structs

from engine.games import GAMES
from engine.pieces.actions import Question
from engine.pieces.tiles import FIRST_HONOUR
from engine.play.match import Match
from tests.support.table import changsha

GAME = GAMES["changsha"]


def test_there_are_four_of_each_suit_tile_and_no_honours():
    assert sorted(GAME.shuffle(Random(1)).wall) == sorted([*range(FIRST_HONOUR)] * 4)


@pytest.mark.parametrize(
    ("dice", "stacks_before"),
    [
        # The shuffle runs clockwise: the dealer's 14 stacks, then 13, 14 and, last, the next seat's 13.
        ((2, 3), 2),
        ((6, 2), 14 + 2),
        ((1, 2), 14 + 13 + 1),
        ((5, 5), 14 + 13 + 14 + 5),
    ],
)
def test_the_sum_picks_a_wall_and_the_smaller_die_a_stack(dice, stacks_before):
    assert GAME.cut(dice).order == tuple((2 * stacks_before + step) % 108 for step in range(108))


def test_the_dealer_takes_first_in_fours_and_has_its_fourteenth_set_apart():
    shuffle = structs.replace(GAME.shuffle(Random(1)), dice=(2, 3))
    wall = shuffle.wall[4:]
    hand = Match("changsha", {"opening": []}, 1, 0, 2, (0,) * 4).deal(shuffle)
    dealer, following = hand.view(2), hand.view(3)
    assert dealer.hand == tuple(sorted([*wall[:4], *wall[16:20], *wall[32:36], wall[48], wall[52]]))
    assert following.hand == tuple(sorted([*wall[4:8], *wall[20:24], *wall[36:40], wall[49]]))
    assert (dealer.drawn, dealer.dice, list(hand.prompts)) == (wall[52], (2, 3), [2])


@pytest.mark.parametrize(("seats", "left"), [(4, 55), (3, 68), (2, 81)])
def test_every_table_size_plays_with_the_whole_wall_and_goes_round(seats, left):
    table = changsha(seats=seats)
    assert (table.view.tiles_left, len(table.view.seats)) == (left, seats)
    table.run_down_to(left - seats)
    assert table.asked == [table.east]


def test_with_two_seats_each_may_chow_from_the_other():
    table = changsha(seats=2, east="3m 78s", south="12m 9s")
    table.east.discards("3m")
    table.south.chows("12m")
    table.south.discards("9s")
    table.east.chows("78s")
    assert table.east.melds == "[978s@1]"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_any_seat_may_be_the_first_dealer(seats):
    dealers = {Match.start("changsha", {"seats": seats}, 1, Random(seed)).dealer for seed in range(40)}
    assert dealers == set(range(seats))


def test_free_piao_is_chosen_by_all_before_the_deal_and_then_made_public():
    table = changsha(seats=3, piao="free")
    assert [chair.question for chair in table.seats] == [Question.PIAO] * 3
    assert table.east.offered == ["stake 0", "stake 1", "stake 2", "stake 3"]
    table.west.stakes(3)
    table.east.stakes(1)
    assert (table.south.tiles, table.view.dice) == ("", ())
    assert [seat.piao for seat in table.south.view.seats] == [None] * 3
    table.south.stakes(0)
    assert [seat.piao for seat in table.view.seats] == [1, 0, 3]


@pytest.mark.parametrize(("piao", "each"), [("none", 0), ("1", 1), ("2", 2), ("3", 3)])
def test_a_fixed_piao_asks_nobody_and_only_the_two_in_a_payment_stake_it(piao, each):
    table = changsha(east="9m3m", west="12m456p789p456s88s", piao=piao)
    table.east.discards("9m")
    table.go_round_to(table.east)
    table.east.discards("3m")
    table.west.wins()
    assert table.scores == [-1 - 2 * each, 0, 1 + 2 * each, 0]
