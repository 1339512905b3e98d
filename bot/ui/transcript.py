"""The whole table in words, for text mode and for channels that take no pictures."""

from collections.abc import Sequence

from bot.ui.voice import Voice
from engine.model.view import Indicator, View
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tiles


def indicator_line(say: Voice, shown: Indicator) -> str:
    return say(f"indicator-{shown.name}", main=say.tile(shown.main), side=say.tile(shown.side))


def indicator_lines(say: Voice, view: View) -> list[str]:
    return [indicator_line(say, shown) for shown in view.indicators]


def table_lines(say: Voice, view: View, names: Sequence[str]) -> list[str]:
    lines = indicator_lines(say, view)
    if view.dice:
        lines.append(say("text-wall", left=view.tiles_left, dice=say.listing(map(str, view.dice))))
    for number, seat in enumerate(view.seats):
        notes = [say("text-points", points=seat.score)]
        notes += [say("text-dealer")] * (number == view.dealer) + [say("text-locked")] * seat.locked
        notes += [say("action-stake", stake=seat.piao)] if seat.piao else []
        lines.append(say("labelled", label=f"**{names[number]}**", text=say.listing(notes)))
        parts = {
            "text-holds": _tiles(say, seat.tiles or (), view),
            "text-melds": "; ".join(_meld(say, meld, names) for meld in seat.melds),
            "text-shown": _tiles(say, seat.shown, view),
            "text-discards": _tiles(say, seat.discards, view),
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


def _tiles(say: Voice, tiles: Tiles, view: View) -> str:
    return say.listing(
        say("text-wild", tile=say.tile(tile)) if tile in view.wilds else say.tile(tile) for tile in tiles
    )


def _meld(say: Voice, meld: Meld, names: Sequence[str]) -> str:
    if not meld.tiles:
        return say("meld-hidden_kong")
    source = "" if meld.source is None else names[meld.source]
    return say(f"meld-{meld.kind}", tiles=say.tiles(sorted(set(meld.tiles))), source=source)
