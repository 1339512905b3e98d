"""The house rules in play. What each pays is in `tests/cases/house-rules.jsonl`."""

import hashlib

import pytest

from engine.errors import Unreadable
from engine.games import GAMES
from engine.model import events
from engine.pieces.actions import Question
from engine.pieces.tiles import suit
from engine.play import advice, readiness
from engine.teaching.coach.analysis import analyse
from engine.text.notation import format_tiles
from tests.support.table import changsha

GAME = GAMES["changsha"]
TWO_SUITS = {"seats": 3, "two_suits": True}
CONCEALED = "123m456p34777s55m"


def dice_by_hand(table, numbers):
    salt = table.hand.shuffle.salt
    return tuple(1 + int(hashlib.sha256(f"{salt}:{n}".encode()).hexdigest(), 16) % 6 for n in numbers)


def test_each_declaration_rolls_the_next_dice_in_order_from_the_dealer_and_takes_no_tile():
    table = changsha(
        south="1111m",
        west="777s",
        north="9999p",
        dealer=2,
        draws="1p 2p 3p 7s",
        birds="add2",
        opening=["four_alike", "late_four_alike"],
        opening_birds=True,
    )
    left = table.view.tiles_left
    table.south.declares()
    table.north.declares()
    assert table.view.tiles_left == left
    table.idle(lambda: table.west.drawn == "7s")
    table.west.declares()
    rolled = [(move.seat, move.dice) for move in table.hand.story(None) if move.dice]
    assert rolled == [(seat, dice_by_hand(table, (n, n + 1))) for seat, n in ((3, 0), (1, 2), (2, 4))]


def test_without_birds_an_opening_hand_rolls_nothing():
    table = changsha(south="1111m", opening=["four_alike"], opening_birds=True)
    table.south.declares()
    [declared] = [event for event in table.hand.events if isinstance(event, events.Declared)]
    assert not declared.dice and table.scores == [-2, 6, -2, -2]


def test_two_suits_are_72_tiles_in_four_walls_of_nine_stacks():
    table = changsha(**TWO_SUITS)
    assert table.view.tiles_left == 72 - 40 and {suit(tile) for tile in table.hand.shuffle.wall} == {0, 2}
    # A total of 2 picks the next seat's wall, which is the last of the four clockwise.
    assert GAME.cut_for(table.hand.options, (1, 1)).order == tuple((2 * 28 + n) % 72 for n in range(72))


def test_two_suits_are_refused_for_four():
    with pytest.raises(Unreadable, match="two-suits-with-four"):
        GAME.read_options({"two_suits": True})


def test_with_two_suits_nobody_waits_on_dots_or_counts_them():
    table = changsha(south="2225558m222588s", **TWO_SUITS)
    view = table.south.view
    assert table.south.waits == format_tiles([wait.tile for wait in readiness.current_waits(view)])
    assert table.south.waits == "258m258s" and not any(advice.unseen_counts(view)[9:18])
    assert format_tiles(analyse(GAME, view.options, "2225558m222588s").progress.useful) == "258m258s"
    with pytest.raises(Unreadable, match="tile-left-out"):
        analyse(GAME, view.options, CONCEALED)


def test_a_hand_that_is_big_only_if_self_drawn_is_told_that_it_cannot_win_on_a_discard():
    table = changsha(
        east="9p",
        south=CONCEALED,
        draws="9m 2s 1p 1s 5s",
        concealed_self_draw=True,
        small_self_draw_only=True,
    )
    assert table.south.obstacle == "small-self-draw-only"
    table.east.discards("9p")
    table.go_round_to(table.west)
    table.west.discards("2s")
    assert "win" not in table.south.offered
    table.go_round_to(table.south)
    table.south.wins()
    assert table.south.patterns == {"concealed": 1}


@pytest.mark.parametrize(
    ("rules", "south", "west"),
    [
        # From the payer: 1 on East, 2 on South, 3 on West, and 4 on North or on nobody.
        ({}, 7 * 3, 13 * 3),
        ({"seats": 3}, 7 * 3, 13 * 3),
        ({"seats": 3, "birds_never_miss": True}, 7 * 4, 13 * 4),
        ({"bird_hits": "only_159"}, 7 * 2, 13 * 2),
        ({"cap": 24}, 7 * 3, 24),
    ],
)
def test_multiplied_birds_with_two_winners_come_after_the_dealer_bonus_and_before_cap_and_piao(
    rules, south, west
):
    table = changsha(
        east="5s",
        south=CONCEALED,
        west="6699m1199p1199s5s",
        draws="1m 2p 3s 4m",
        birds="times4",
        dealer_bonus=True,
        piao="2",
        **rules,
    )
    table.east.discards("5s")
    table.south.wins()
    table.west.wins()
    assert table.scores[:3] == [-south - west - 8, south + 4, west + 4]


def test_the_last_tile_is_the_one_bird_from_the_dealer_and_a_concealed_self_draw():
    table = changsha(
        south="123456m34777s88m",
        last="2s",
        birds="times4",
        bird_hits="from_dealer",
        dealer=2,
        concealed_self_draw=True,
        **TWO_SUITS,
    )
    table.idle(lambda: table.south.question is Question.LAST_TILE)
    table.south.takes()
    table.south.wins()
    # The 2 lands on the seat after the dealer.
    assert table.scores == [-24, 36, -12]
