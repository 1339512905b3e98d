"""The starting order asks wherever the quickest play would give something up."""

import pytest

from engine.pieces.actions import Question
from engine.play.orders import STARTING_ORDERS, Orders, Plan, follow, without_unchosen
from engine.players.clear_choices import clear_choice
from engine.text.typed_moves import format_action
from tests.support.table import changsha, yongfeng

QUICKEST = Orders(take_wins=True, useful_claims_only=True, discard_draw=True)
READY = "23m456p789p456s88s"


def answers(chair, **more):
    """What the quickest orders do if the player chose them, and what the starting order does."""
    chosen = follow(chair.view, QUICKEST, Plan())
    clear = clear_choice(chair.view, STARTING_ORDERS, Plan(), **more)
    return chosen and format_action(chosen[0]), clear and format_action(clear)


def second_turn(deal, hand, draw):
    table = deal(east="1s", south=hand, draws=f"9s9s9s1p{draw}")
    table.east.discards("1s")
    table.go_round_to(table.south)
    table.south.discards("9s")
    table.go_round_to(table.south)
    return table.south


def offered_after_a_turn(deal, hand, tile, **wall):
    table = deal(east="1s", south=hand, draws=f"9s9s9s{tile}", **wall)
    table.east.discards("1s")
    table.go_round_to(table.east)
    table.east.discards(tile)
    assert table.south.question is Question.CLAIM
    return table.south


def test_a_useless_draw_is_thrown_a_useless_claim_passed_and_a_good_win_taken(deal):
    assert answers(second_turn(deal, READY, "9s")) == ("discard 9s", "discard 9s")
    assert answers(offered_after_a_turn(deal, READY, "4p")) == ("pass", "pass")
    assert answers(second_turn(deal, READY, "4m")) == ("win", "win")


def test_a_draw_that_readies_a_flush_is_not_thrown():
    assert answers(second_turn(changsha, "111m234m345m456m5p", "9m")) == ("discard 9m", None)


def test_a_pung_that_readies_all_pungs_is_not_passed():
    assert answers(offered_after_a_turn(changsha, "111m666m999m22p34s", "2p")) == ("pass", None)


def test_a_plain_self_draw_is_not_taken_when_a_discard_gives_a_wild_wait():
    assert answers(second_turn(yongfeng, "23m456p789p456s8s7z", "4m")) == ("win", None)


def test_no_order_passes_a_jing():
    south = offered_after_a_turn(yongfeng, "456m456p789p456s8s", "4m", turned="4m1z")
    assert answers(south) == (None, None)
    assert follow(south.view, Orders(no_chows=True), Plan()) is None


def test_no_order_makes_the_dealers_first_discard(deal):
    east = deal(east=READY + "1p").east
    assert east.drawn == "1p" and answers(east) == (None, None)
    assert follow(east.view, Orders(discard_when_ready=True), Plan()) is None


@pytest.mark.parametrize(("draw", "chosen"), [("9s", "discard 9s"), ("4m", "win")])
def test_every_seats_first_turn_is_its_players(deal, draw, chosen):
    table = deal(east="1s", south=READY, draws=draw)
    table.east.discards("1s")
    table.nobody_claims()
    assert answers(table.south) == (chosen, None)


def test_a_win_before_the_first_turn_or_in_the_last_hand_is_asked_about(deal):
    table = deal(east="4m", south=READY)
    table.east.discards("4m")
    assert answers(table.south) == ("win", None)
    assert answers(second_turn(deal, READY, "4m"), last_hand=True) == ("win", None)


def test_only_the_three_orders_that_nobody_chose_are_replaced():
    assert without_unchosen(QUICKEST) == STARTING_ORDERS
    for chosen in (Orders(take_wins=True), Orders(True, False, True, True, clear_choices=False)):
        assert without_unchosen(chosen) == chosen
