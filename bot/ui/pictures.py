"""A table's pictures as blocks of a message. No name or alt text depends on a tile."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.ui.blocks import MOST_TEXT, Block, Picture, Screen, Text, fingerprint
from bot.ui.voice import Voice, small
from engine.model.view import View
from engine.pieces.tiles import Tiles
from render.board import draw_board
from render.hand import draw_hand, draw_hand_grid
from render.settlement import draw_settlement, payment_parts


def board_picture(
    say: Voice,
    view: View,
    names: Sequence[str],
    reader: int | None = None,
    *,
    may_lag: bool = False,
    period: str = "",
    tall: bool = False,
) -> Picture:
    """`reader` is the seat of the one person who will see it, if they have one."""
    key = fingerprint("board", view, names, reader, tall, say.look)
    draw = partial(draw_board, view, names, say.style, reader=reader, tall=tall)
    return Picture("board.png", say("alt-board"), key, draw, may_lag, period)


def hand_picture(say: Voice, view: View, *, as_buttons: bool = False, ready: Tiles = ()) -> Picture:
    """`as_buttons` lays the tiles out as the buttons below the picture are, and marks `ready` discards."""
    assert view.seat is not None
    # Leaving out what the picture does not show keeps other seats' moves from changing its key.
    shown = view.hand, view.drawn, view.wilds, view.seats[view.seat].melds, ready
    draw = (
        partial(draw_hand_grid, view, say.style, ready) if as_buttons else partial(draw_hand, view, say.style)
    )
    return Picture("hand.png", say("alt-hand"), fingerprint("hand", shown, as_buttons, say.look), draw)


def settlement_pictures(
    say: Voice, view: View, names: Sequence[str], reader: int | None = None
) -> list[Picture]:
    key = fingerprint(view, names, say.look)
    draw = partial(draw_settlement, view, names, say.style, reader=reader)
    pictures = [Picture("settlement.png", say("alt-settlement"), f"settlement {reader} {key}", draw)]
    for name, draw_part in payment_parts(view).items():
        draw = partial(draw_part, view, names, say.style)
        pictures.append(Picture(f"{name}.png", say("alt-payments"), f"{name} {key}", draw))
    return pictures


def without_pictures(say: Voice, screen: Screen) -> Screen:
    """For an answer that was built before drawing failed. It keeps its words and buttons, and says why."""
    blocks: list[Block] = [block for block in screen.blocks if not isinstance(block, Picture)]
    notice = small(say("no-pictures"))
    if sum(len(block.text) for block in blocks if isinstance(block, Text)) + len(notice) <= MOST_TEXT:
        blocks.insert(0, Text(notice))
    return replace(screen, blocks=blocks)
