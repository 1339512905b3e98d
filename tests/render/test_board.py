from collections import Counter

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.model.view import Indicator
from engine.pieces.melds import MeldKind
from engine.text.notation import parse_tiles
from render.board import HEIGHT, draw_board
from render.hand import draw_hand
from render.parts import centre
from tests.render import scenes
from tests.render.scenes import NAMES, first, midgame, style_in, with_seats
from tests.render.tracing import trace

STYLE = style_in("en")
LANE = (HEIGHT - centre.HEIGHT) // 4
LANE_TOPS = (0, LANE, 2 * LANE + centre.HEIGHT, 3 * LANE + centre.HEIGHT)


def lanes(view):
    """The tiles that lie wholly in each seat's lane, and then the others."""
    tiles = trace(draw_board, view, NAMES, STYLE).tiles
    found = [
        [laid for laid in tiles if top <= laid.box.y <= top + LANE - laid.box.height] for top in LANE_TOPS
    ]
    return *found, [laid for laid in tiles if not any(laid in lane for lane in found)]


@pytest.mark.parametrize("rules", GAMES)
def test_a_claimed_tile_moves_from_the_discards_into_the_meld(rules):
    claims, before = 0, None
    for hand in scenes.moments(rules, 2, "random"):
        view = with_seats(hand.view(None), *[{"shown": ()}] * 4)
        grown = [
            number
            for number, seat in enumerate(view.seats)
            if before and len(seat.melds) > len(before.seats[number].melds) and not view.result
        ]
        if grown and (meld := view.seats[grown[0]].melds[-1]).kind in (MeldKind.CHOW, MeldKind.PUNG):
            claims += 1
            was, now = (
                [Counter(laid.tile for laid in lane) for lane in lanes(each)] for each in (before, view)
            )
            assert was[meld.source] - now[meld.source] == Counter(meld.tiles[:1])
            assert now[grown[0]] - was[grown[0]] == Counter(meld.tiles)
            assert not now[-1], "it is no longer shown large either"
        before = view
    assert claims >= 3


def test_a_tile_that_was_shown_and_then_laid_down_is_not_also_in_the_hand():
    bare = {"melds": (), "discards": ()}
    showed = {
        "shown": parse_tiles("11259m"),
        "melds": scenes.melds("[324m@3]"),
        "discards": parse_tiles("1m"),
    }
    view = with_seats(midgame("changsha"), showed, bare | {"melds": scenes.melds("[999m@0]")}, bare, bare)
    assert tuple(laid.tile for laid in lanes(view)[0]) == parse_tiles("15m234m1m")


def test_the_latest_discard_is_shown_larger_in_the_middle():
    view = midgame("changsha")
    *seats, (large,) = lanes(view)
    assert (large.tile,) == view.latest.tiles
    assert large.box.width > max(laid.box.width for lane in seats for laid in lane)


def test_four_kongs_and_every_discard_stay_in_their_lane_and_readable():
    view = scenes.four_kongs()
    *seats, middle = lanes(view)
    assert len(seats[0]) == 16 + len(view.seats[0].discards)
    assert tuple(laid.tile for laid in middle) == view.latest.tiles
    assert min(laid.box.width for lane in seats for laid in lane) >= 35


def test_thirty_discards_at_a_table_of_two_are_not_made_small():
    tiles = trace(draw_board, scenes.thirty_discards(), NAMES[:2], STYLE).tiles
    assert len([laid for laid in tiles if laid.box.bottom < (HEIGHT - centre.HEIGHT) // 2]) == 16 + 30
    assert min(laid.box.width for laid in tiles) >= 47


def test_jing_and_no_other_tiles_are_marked_in_the_hand_and_among_the_discards():
    def holds_and_threw_jing(view):
        return set(view.wilds) & set(view.hand) and set(view.wilds) & set(view.seats[0].discards)

    view = first("yongfeng", holds_and_threw_jing, "random")
    for tiles in (trace(draw_hand, view, STYLE).tiles, lanes(view)[0]):
        assert {laid.wild for laid in tiles} == {True, False}
        assert all(laid.wild == (laid.tile in view.wilds) for laid in tiles)


def test_each_thing_that_the_board_tells_changes_more_than_a_colour():
    view = replace(midgame("changsha"), dealer=0, turn=0)
    upper, lower = Indicator("upper", 0, 1, True), Indicator("lower", 4, 5, False)
    variants = [
        view,
        replace(view, turn=1),
        replace(view, dealer=1),
        replace(view, tiles_left=7),
        replace(view, indicators=(upper, lower)),
        replace(view, indicators=(replace(upper, main=8, side=0), lower)),
        replace(view, indicators=(upper, replace(lower, main=5, side=6))),
        *(
            with_seats(view, {}, {}, change, {})
            for change in (
                {"locked": True},
                {"piao": 1},
                {"piao": 2},
                {"score": 5},
                *({"melds": scenes.melds(f"[111m@{feeder}]")} for feeder in (0, 1, 3)),
            )
        ),
    ]

    def outlines(view):
        """Where neighbouring pixels differ, whatever their colours."""
        pixels = trace(draw_board, view, NAMES, STYLE).picture.tobytes()
        steps = int.from_bytes(pixels[1:]) ^ int.from_bytes(pixels[:-1])
        return steps.to_bytes(len(pixels)).translate(b"\0" + b"\1" * 255)

    assert len(set(map(outlines, variants))) == len(variants)


def test_the_hand_has_every_tile_once_with_the_drawn_one_last():
    view = first("changsha", lambda view: view.drawn not in (None, max(view.hand, default=0)))
    tiles = [laid.tile for laid in trace(draw_hand, view, STYLE).tiles]
    assert (sorted(tiles), tiles[-1]) == (list(view.hand), view.drawn)
