from random import Random

import pytest
from msgspec import structs

from engine.games import GAMES
from engine.pieces.actions import DECLARE, WIN, Verb
from engine.play.orders import Orders, Plan, carry, follow
from engine.text.notation import parse_tile, parse_tiles
from engine.text.typed_moves import format_action, parse_action
from tests.support.random_play import random_match
from tests.support.table import changsha, yongfeng

READY = "12m456p789p456s88s"
TWO_AWAY = "12m456p789p45s88s 9m"
EVERYTHING = Orders(True, True, True, True, True)
NO_ORDERS = Orders()


def ordered(chair, orders=NO_ORDERS, plan=None, **marks):
    """The action and what made it, or None if the player is asked."""
    found = follow(
        chair.view, orders, plan or Plan(**{name: parse_tile(tile) for name, tile in marks.items()})
    )
    return found and (format_action(found[0]), found[1])


def south_draws(deal, tile, hand):
    table = deal(east="1s", south=hand, draws=tile)
    table.east.discards("1s")
    table.nobody_claims()
    return table.south


def south_is_offered(deal, tile, hand):
    table = deal(east=tile, south=hand)
    table.east.discards(tile)
    return table.south


def test_without_orders_the_player_is_always_asked(deal):
    assert ordered(south_draws(deal, "9m", READY)) is None
    assert ordered(south_is_offered(deal, "3m", READY)) is None


def test_always_take_a_win(deal):
    orders = Orders(take_wins=True)
    assert ordered(south_draws(deal, "3m", READY), orders) == ("win", "take_wins")
    assert ordered(south_is_offered(deal, "3m", READY), orders) == ("win", "take_wins")


def test_an_opening_hand_is_declared_before_the_win_that_would_lose_it():
    table = changsha(east="1s", south="111m23m 456p789p 88s", draws="1m", opening=["late_four_alike"])
    table.go_round_to(table.south)
    assert ordered(table.south, Orders(take_wins=True)) == ("declare", "take_wins")
    table.south.declares()
    assert ordered(table.south, Orders(take_wins=True)) == ("win", "take_wins")


def test_never_ask_about_chows_still_asks_about_a_pung(deal):
    orders = Orders(no_chows=True)
    assert ordered(south_is_offered(deal, "3m", TWO_AWAY), orders) == ("pass", "no_chows")
    assert ordered(south_is_offered(deal, "3m", "1233m"), orders) is None


def test_ask_only_about_claims_that_bring_the_hand_nearer(deal):
    orders = Orders(useful_claims_only=True)
    assert ordered(south_is_offered(deal, "3m", TWO_AWAY), orders) is None
    assert ordered(south_is_offered(deal, "4p", TWO_AWAY), orders) == ("pass", "useful_claims_only")


def test_pung_or_kong_these_tiles(deal):
    orders = Orders(claim_tiles=parse_tiles("3m"))
    assert ordered(south_is_offered(deal, "3m", "33m"), orders) == ("pung 3m", "claim_tiles")
    assert ordered(south_is_offered(deal, "3m", "333m"), orders) == ("replacement_kong 3m", "claim_tiles")
    assert ordered(south_draws(deal, "3m", "333m"), orders) == ("replacement_kong 3m", "claim_tiles")
    assert ordered(south_is_offered(deal, "4m", "44m"), orders) is None


def test_no_order_chooses_whether_to_open_a_kong():
    south = south_is_offered(changsha, "9m", "999m 123p456p789s 2s")
    assert ordered(south, Orders(claim_tiles=parse_tiles("9m"))) is None


def test_a_named_pung_does_not_give_up_a_win(deal):
    south = south_is_offered(deal, "3m", "33m123p789p123s55s")
    assert ordered(south, Orders(claim_tiles=parse_tiles("3m"))) is None


def test_discard_my_draw_when_no_other_discard_is_better(deal):
    orders = Orders(discard_draw=True)
    assert ordered(south_draws(deal, "9m", READY), orders) == ("discard 9m", "discard_draw")
    # 4m makes 12m into 24m, with as many waits; 3m makes 46m into 34m, with twice as many.
    assert ordered(south_draws(deal, "4m", READY), orders) == ("discard 4m", "discard_draw")
    assert ordered(south_draws(deal, "3m", "46m456p789p456s88s"), orders) is None
    assert ordered(south_draws(deal, "3m", TWO_AWAY), orders) is None


def test_when_ready_discard_what_i_draw(deal):
    orders = Orders(discard_when_ready=True)
    assert ordered(south_draws(deal, "3m", "46m456p789p456s88s"), orders) == (
        "discard 3m",
        "discard_when_ready",
    )
    assert ordered(south_draws(deal, "1p", TWO_AWAY), orders) is None
    assert ordered(south_draws(deal, "3m", TWO_AWAY), orders) is None


def test_a_mark_is_played_when_the_turn_comes_and_only_once(deal):
    south, plan = south_draws(deal, "1p", TWO_AWAY), Plan(parse_tile("9m"))
    assert ordered(south, plan=plan) == ("discard 9m", "mark")
    assert carry(plan, south.view, parse_action("discard 9m")) == Plan()


def test_a_mark_is_played_after_a_useful_draw_that_it_does_not_undo(deal):
    assert ordered(south_draws(deal, "3m", TWO_AWAY), mark="9m") == ("discard 9m", "mark")


@pytest.mark.parametrize(
    ("hand", "draw", "mark"),
    [(READY, "3m", "8s"), ("999m 1p", "9m", "1p"), (TWO_AWAY, "3m", "1m")],
    ids=["wins", "allows a kong", "brings the hand nearer"],
)
def test_the_player_is_asked_in_spite_of_a_mark_if_the_draw(deal, hand, draw, mark):
    assert ordered(south_draws(deal, draw, hand), mark=mark) is None


def test_no_jing_is_thrown_and_a_drawn_one_is_always_shown_to_the_player():
    south = south_draws(yongfeng, "7z", TWO_AWAY)
    assert ordered(south, EVERYTHING, mark="9m") is None
    assert ordered(south_draws(yongfeng, "1p", "7z"), mark="7z") is None


def test_a_mark_outlasts_a_passed_claim(deal):
    plan = Plan(parse_tile("9m"))
    assert carry(plan, south_is_offered(deal, "3m", TWO_AWAY).view, parse_action("pass")) == plan


def claims_naming_a_discard(deal, rival):
    table = deal(east="3m", south=TWO_AWAY, north=rival, draws="1p1p1p")
    table.east.discards("3m")
    plan = carry(Plan(after_claim=parse_tile("9m")), table.south.view, parse_action("chow 3m 12m"))
    table.south.chows("12m")
    return table, plan


def test_a_claim_and_its_discard_in_one_visit(deal):
    table, plan = claims_naming_a_discard(deal, "33m")
    table.north.passes()
    assert ordered(table.south, plan=plan) == ("discard 9m", "after_claim")
    assert carry(plan, table.south.view, parse_action("discard 9m")) == Plan()


def test_the_discard_named_with_a_claim_that_failed_is_not_played(deal):
    table, plan = claims_naming_a_discard(deal, "33m")
    table.north.pungs()
    table.go_round_to(table.south)
    assert ordered(table.south, plan=plan) is None


def test_piao_and_the_last_tile_are_always_asked():
    assert ordered(changsha(piao="free").east, EVERYTHING) is None
    table = changsha()
    table.run_to_the_last_tile()
    assert ordered(table.north, EVERYTHING) is None


@pytest.mark.parametrize("rules", GAMES)
def test_no_order_is_illegal_or_gives_up_a_win_or_a_kong_or_throws_a_jing(rules):
    random, followed = Random(1), 0
    for seed in range(25):
        for view, _ in random_match(rules, 1, Random(seed))[1][0].decisions():
            tiles = view.hand or (0,)
            orders = Orders(*(random.random() < 0.6 for _ in range(5)), tuple(random.choices(tiles, k=3)))
            plan = Plan(*random.choices([None, *tiles], k=2), random.choice([None, 0, 1]))
            if found := follow(view, orders, random.choice([plan, structs.replace(plan, mark=None)])):
                followed += 1
                action, offered = found[0], view.prompt.actions
                assert action in offered
                if WIN in offered or DECLARE in offered:
                    assert action in (WIN, DECLARE)
                elif any(one.verb in (Verb.KONG, Verb.OPEN_KONG) for one in offered):
                    assert action.verb in (Verb.KONG, Verb.OPEN_KONG)
                assert not (action.verb is Verb.DISCARD and action.tile in view.wilds)
    assert followed > 300
