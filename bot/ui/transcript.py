"""The whole table in words, for text mode and for channels that take no pictures."""

from collections.abc import Sequence

from bot.ui.voice import Voice
from engine.model.view import Indicator, View
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import Tiles
from render.parts.badges import lane_order
from render.parts.wording import seat_relation


def indicator_line(say: Voice, shown: Indicator) -> str:
    return say(f"indicator-{shown.name}", main=say.tile(shown.main), side=say.tile(shown.side))


def indicator_lines(say: Voice, view: View) -> list[str]:
    return [indicator_line(say, shown) for shown in view.indicators]


def table_lines(say: Voice, view: View, names: Sequence[str], reader: int | None = None) -> list[str]:
    """As on the board, the seat of a `reader` comes last, and the others are named from it."""
    lines = indicator_lines(say, view)
    if view.dice:
        lines.append(say("text-wall", left=view.tiles_left, dice=say.listing(map(str, view.dice))))
    for number in lane_order(len(view.seats), reader):
        seat, label = view.seats[number], f"**{names[number]}**"
        if relation := seat_relation(number, reader, len(view.seats), say):
            label = say("text-seat", name=label, relation=relation)
        notes = [say("text-points", points=seat.score)]
        notes += [say("text-dealer")] * (number == view.dealer) + [say("text-locked")] * seat.locked
        notes += [say("action-stake", stake=seat.piao)] if seat.piao else []
        lines.append(say("labelled", label=label, text=say.listing(notes)))
        parts = {
            "text-holds": _tiles(say, seat.tiles or (), view),
            "text-melds": "; ".join(_meld(say, meld, names) for meld in seat.melds),
            "text-shown": _tiles(say, seat.shown, view),
            "text-discards": _tiles(say, seat.discards, view, seat.just_drawn),
        }
        lines += [say(key, tiles=tiles) for key, tiles in parts.items() if tiles]
    if view.latest and view.latest.how == "turned_up":
        lines.append(say("move-turned_up", name=names[view.latest.seat], tiles=say.tiles(view.latest.tiles)))
    return lines


def hand_lines(say: Voice, view: View) -> list[str]:
    lines = [say("text-hand", tiles=_tiles(say, view.hand, view))] if view.hand else []
    if view.drawn is not None:
        lines.append(say("text-drawn", tiles=_tiles(say, (view.drawn,), view)))
    return lines


def _tiles(say: Voice, tiles: Tiles, view: View, just_drawn: Sequence[int] = ()) -> str:
    named = (
        say("text-wild", tile=say.tile(tile)) if tile in view.wilds else say.tile(tile) for tile in tiles
    )
    return say.listing(
        say("text-just-drawn", tile=name) if place in just_drawn else name for place, name in enumerate(named)
    )


def _meld(say: Voice, meld: Meld, names: Sequence[str]) -> str:
    if not meld.tiles:
        return say("meld-hidden_kong")
    source = "" if meld.source is None else names[meld.source]
    tiles = say.listing(
        say("text-claimed", tile=say.tile(tile))
        if meld.kind is MeldKind.CHOW and tile == meld.tiles[0]
        else say.tile(tile)
        for tile in sorted(set(meld.tiles))
    )
    return say(f"meld-{meld.kind}", tiles=tiles, source=source)
