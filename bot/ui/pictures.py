"""A table's pictures as blocks of a message. No name or alt text depends on a tile."""

import dataclasses
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.ui.blocks import MOST_TEXT, Block, Picture, Screen, Text, fingerprint
from bot.ui.voice import Voice, small
from engine.model.view import View
from render.board import draw_board
from render.hand import draw_hand
from render.settlement import settlement_parts


def board_picture(say: Voice, view: View, names: Sequence[str], *, may_lag: bool = False) -> Picture:
    key = fingerprint("board", view, names, say.look)
    return Picture("board.png", say("alt-board"), key, partial(draw_board, view, names, say.style), may_lag)


def hand_picture(say: Voice, view: View) -> Picture:
    assert view.seat is not None
    # Leaving out what the picture does not show keeps other seats' moves from changing its key.
    own = replace(view.seats[view.seat], discards=(), score=0)
    key = fingerprint("hand", view.seat, len(view.seats), view.hand, view.drawn, view.wilds, own, say.look)
    return Picture("hand.png", say("alt-hand"), key, partial(draw_hand, view, say.style))


def settlement_pictures(say: Voice, view: View, names: Sequence[str]) -> list[Picture]:
    key = fingerprint(view, names, say.look)
    return [
        Picture(f"{part}.png", say(f"alt-{part}"), f"{part} {key}", partial(draw, view, names, say.style))
        for part, draw in settlement_parts(view).items()
    ]


def without_pictures(say: Voice, screen: Screen) -> Screen:
    """For an answer that was built before drawing failed. It keeps its words and buttons, and says why."""
    blocks: list[Block] = [block for block in screen.blocks if not isinstance(block, Picture)]
    notice = small(say("no-pictures"))
    if sum(len(block.text) for block in blocks if isinstance(block, Text)) + len(notice) <= MOST_TEXT:
        blocks.insert(0, Text(notice))
    return dataclasses.replace(screen, blocks=blocks)
