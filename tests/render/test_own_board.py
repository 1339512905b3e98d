"""The board from one seat, and what its lanes tell of chows and discards."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine.model import events
from engine.text.notation import parse_tiles
from render.board import draw_board
from render.raster.palette import SEAT_COLOURS
from render.settlement import draw_settlement
from tests.render import scenes
from tests.render.scenes import NAMES, midgame, moments, style_in, with_seats
from tests.render.tracing import trace

STYLE = style_in("zh-CN")
RELATIONS = ("下家", "对家", "上家", "你")
BARE = {"melds": (), "discards": (), "shown": ()}


def down_the_plates(drawn, wanted):
    found = [each for each in drawn.texts if each.text in wanted and each.box.x < 100]
    return [each.text for each in sorted(found, key=lambda each: each.box.y)]


def first_lane(**seat):
    view = replace(with_seats(midgame("changsha"), BARE | seat, BARE, BARE, BARE), latest=None)
    return trace(draw_board, view, NAMES, STYLE)


@pytest.mark.parametrize(
    ("seats", "relations"), [(4, RELATIONS), (3, ("下家", "上家", "你")), (2, ("对家", "你"))]
)
def test_the_readers_lane_is_always_the_lowest_and_the_others_are_named_from_it(seats, relations):
    view, names = midgame("changsha", seats=seats), NAMES[:seats]
    for reader in range(seats):
        drawn = trace(draw_board, view, names, STYLE, reader=reader)
        assert down_the_plates(drawn, RELATIONS) == list(relations)
        assert down_the_plates(drawn, names) == [*names[reader + 1 :], *names[: reader + 1]]
        lowest = [laid.tile for laid in drawn.tiles][-len(view.seats[reader].discards) :]
        assert tuple(lowest) == view.seats[reader].discards


def test_the_channels_pictures_name_nobodys_seat():
    for draw in (draw_board, draw_settlement):
        assert not set(RELATIONS) & set(trace(draw, scenes.chongguan(), NAMES, STYLE).words)
        assert set(RELATIONS) <= set(trace(draw, scenes.chongguan(), NAMES, STYLE, reader=2).words)


@pytest.mark.parametrize("chow", ["978m", "879m", "789m"])
def test_a_chow_is_in_order_with_the_claimed_tile_marked(chow):
    drawn = first_lane(melds=scenes.melds(f"[{chow}@3]"))
    assert tuple(laid.tile for laid in drawn.tiles) == parse_tiles("789m")
    feet = {laid.tile: drawn.picture.getpixel((laid.box.x + 9, laid.box.bottom - 9)) for laid in drawn.tiles}
    assert [tile for tile, colour in feet.items() if colour == SEAT_COLOURS[3]] == [parse_tiles(chow)[0]]


def test_four_alike_that_were_shown_do_not_also_lie_beside_their_kong():
    drawn = first_lane(shown=parse_tiles("5555m1p"), melds=scenes.melds("[5555m]"))
    assert Counter(laid.tile for laid in drawn.tiles) == {None: 4, parse_tiles("1p")[0]: 1}


@pytest.mark.parametrize("rules", ["changsha", "yongfeng"])
def test_discards_that_were_just_drawn_are_grey_only_where_the_table_says_so(rules):
    *_, hand = moments(rules, 2, "random", mark_drawn=True)
    expected, drawn = [[] for _ in NAMES], {}
    for event in hand.events:
        if isinstance(event, events.Drew | events.Replaced):
            drawn = {event.seat: event.tile}
        elif isinstance(event, events.Discarded):
            expected[event.seat].append((event.tile, drawn.pop(event.seat, None) == event.tile))
        elif isinstance(event, events.TurnedUp):
            expected[event.seat] += [(tile, False) for tile in event.tiles]
        elif isinstance(event, events.Melded) and event.meld.kind in ("chow", "pung", "claimed_kong"):
            expected[event.meld.source].pop()
    grey = [laid.tile for laid in trace(draw_board, hand.view(None), NAMES, STYLE).tiles if laid.grey]
    assert grey == [tile for lane in expected for tile, was_drawn in lane if was_drawn] != []
    *_, usual = moments(rules, 2, "random")
    assert not any(seat.just_drawn for seat in usual.view(None).seats)
