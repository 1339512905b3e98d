"""Moments at which playing for points differs from playing for speed."""

from random import Random

from msgspec import structs

from engine.players import PLAYERS
from engine.teaching.coach.hints import hint
from engine.teaching.coach.options import Why
from engine.text.notation import parse_hand, parse_tiles
from engine.text.typed_moves import format_action
from tests.support.table import changsha, yongfeng


def choice(chair, level="hard"):
    return format_action(PLAYERS[level](chair.view, Random(0)))


def test_it_keeps_a_five_for_the_pair_and_lets_a_four_go():
    assert choice(changsha(east="123789m123789p5s4s").east) == "discard 4s"


def test_it_gives_up_being_ready_for_a_full_flush_unless_a_cap_takes_the_profit():
    hand = "123456789m55p347m"
    assert choice(changsha(east=hand).east) == "discard 5p"
    assert choice(changsha(east=hand).east, "normal") != "discard 5p"
    assert choice(changsha(east=hand, cap=1).east) != "discard 5p"


def test_it_opens_a_kong_on_a_wide_wait():
    assert choice(changsha(east="1111m456p34567s55p").east) == "open_kong 1m"


def test_it_passes_a_small_win_for_a_self_draw_only_with_a_wide_wait():
    def offered(bamboo):
        table = changsha(
            birds="add2", east="9m8s", south=f"123m456p55p{bamboo}", draws="9m9p9p9p", last="888s11m11p"
        )
        table.east.discards("9m")
        table.run_down_to(20)
        table.go_round_to(table.east)
        table.east.discards("8s")
        return table.south

    assert (choice(offered("34567s")), choice(offered("34567s"), "normal")) == ("pass", "win")
    assert choice(offered("12379s")) == "win"


def test_it_takes_the_last_tile_only_with_a_wait():
    table = changsha(south="123m456p55p34567s", north="789m123p88p34567s")
    table.run_to_the_last_tile()
    choices = {}
    while table.asked:
        choices[table.asked[0].seat] = choice(table.asked[0])
        table.asked[0].passes()
    assert choices == {0: "pass", 1: "take", 2: "pass", 3: "take"}


def test_it_does_not_feed_the_suit_that_an_opponent_has_melded_three_times():
    view = changsha(east="123789s55s678s4p4m3s").east.view

    def against(melds, discards):
        south = structs.replace(view.seats[1], melds=parse_hand(melds)[1], discards=parse_tiles(discards))
        table = structs.replace(view, seats=(view.seats[0], south, *view.seats[2:]), tiles_left=35)
        best, second, _ = hint(table)
        assert second.option.risk > 2 * best.option.risk
        return format_action(PLAYERS["hard"](table, Random(0))), best.reason.why

    assert against("[123p@0] [789p@0] [789p@0]", "19s19m2s7m4s") == ("discard 4m", Why.SAFER)
    assert against("[123m@0] [789m@0] [789m@0]", "19s19p2s7p4s") == ("discard 4p", Why.SAFER)


def test_it_passes_a_cheap_self_draw_for_a_wild_wait():
    table = yongfeng(east="9m", south="123m456p789s3345s", draws="6z")
    table.east.discards("9m")
    table.go_round_to(table.south)
    assert choice(table.south, "normal") == "win"
    assert choice(table.south).startswith("discard")


def test_it_keeps_its_honours_for_a_scattered_hand():
    assert choice(yongfeng(east="1479m25p369s12345z").east) in ("discard 7m", "discard 9m")
