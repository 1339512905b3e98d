"""What a prompt answers when nobody does."""

from tests.support.table import changsha, yongfeng

READY = "12m456p789p456s88s"


def test_a_turn_discards_the_drawn_tile_however_useful(deal):
    table = deal(east="9m", south="12m", draws="3m")
    table.east.discards("9m")
    table.nobody_claims()
    assert table.south.default == "discard 3m"


def test_after_a_claim_the_least_useful_tile_goes(deal):
    table = deal(east="3m", west="33m 456p 789p 45s 88s 9m")
    table.east.discards("3m")
    table.west.pungs()
    assert table.west.default == "discard 9m"


def test_a_drawn_jing_is_kept():
    table = yongfeng(east="456p 789p 45s 88s 23m 3z 7z")
    assert (table.east.drawn, table.east.default) == ("7z", "discard 3z")


def test_a_win_is_taken_by_self_draw_or_on_a_discard(deal):
    table = deal(east=READY + "3m", west="12m123p123s789s55m")
    assert table.east.default == "win"
    table.east.discards("3m")
    assert table.west.default == "win"


def test_any_other_claim_is_passed_and_no_kong_is_made(deal):
    table = deal(east="7777p 3m 19m 19s 258s 1p 5m", south="12m", west="333m")
    assert table.east.default == "discard 5m"
    table.east.discards("3m")
    assert (table.south.default, table.west.default) == ("pass", "pass")


def test_no_piao_is_staked(deal):
    assert [chair.default for chair in deal(piao="free").seats] == ["stake 0"] * 4


def test_opening_hands_are_declared():
    table = changsha(west="1111m", south="999s", draws="9s", opening=["four_alike", "late_four_alike"])
    assert table.west.default == "declare"
    table.west.passes()
    table.go_round_to(table.south)
    assert table.south.default == "declare"


def test_the_last_tile_is_taken_only_by_a_ready_hand():
    table = changsha(west=READY)
    table.run_to_the_last_tile()
    defaults = {}
    while table.asked:
        [chair] = table.asked
        defaults[chair.seat] = chair.default
        chair.passes()
    assert defaults == {0: "pass", 1: "pass", 2: "take", 3: "pass"}


def test_a_kong_flower_is_taken():
    table = changsha(east="9999m 123p456p789s 2s", back="2s1m")
    table.east.opens_kong()
    assert table.east.default == "win"


def test_a_locked_seat_lets_a_second_kong_go():
    table = changsha(east="9999m 111p456p789s 2s", back="1m1m", draws="7m7m7m1p")
    table.east.opens_kong()
    table.go_round_to(table.east)
    assert (table.east.offered, table.east.default) == (["open_kong 1p", "pass"], "pass")
