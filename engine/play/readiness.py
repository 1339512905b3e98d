"""Ready hints (听牌提示): what a hand waits on, and which discards leave it ready. From one seat's view."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games import GAMES
from engine.model.situation import Holding
from engine.model.view import View
from engine.pieces.actions import Verb
from engine.pieces.melds import Meld
from engine.pieces.tiles import Tile, Tiles, without
from engine.play import advice


class WinningTile(Struct, frozen=True):
    tile: Tile
    unseen: int
    self_draw_only: bool


class ReadyDiscard(Struct, frozen=True):
    tile: Tile
    waits: tuple[WinningTile, ...]


def unseen_in(waits: Sequence[WinningTile]) -> int:
    return sum(wait.unseen for wait in waits)


def waits_of(view: View, tiles: Tiles, melds: tuple[Meld, ...]) -> tuple[WinningTile, ...]:
    """What the seat would win on if it held these tiles, with none to discard."""
    game = GAMES[view.rules]
    waits = game.waits(view, tiles, melds)
    unseen = advice.unseen_counts(view) if waits else []
    return tuple(
        WinningTile(
            tile, unseen[tile], not game.wins_on_discard(view, Holding(tiles, melds, wins_on=(tile,)))
        )
        for tile in waits
    )


def current_waits(view: View) -> tuple[WinningTile, ...]:
    """On the seat's turn, those from before its draw. None after a claim, until it has discarded."""
    tiles = view.hand if view.drawn is None else without(view.hand, [view.drawn])
    return waits_of(view, tiles, advice.own_melds(view)) if len(tiles) % 3 == 1 else ()


def ready_discards(view: View) -> list[ReadyDiscard]:
    """Of the discards that the seat's prompt offers. Those with most unseen winning tiles come first."""
    actions = view.prompt.actions if view.prompt else ()
    offered = [action.tile for action in actions if action.verb is Verb.DISCARD and action.tile is not None]
    if not offered or advice.distance(view) > 1:
        return []
    melds = advice.own_melds(view)
    found = [ReadyDiscard(tile, waits_of(view, without(view.hand, [tile]), melds)) for tile in offered]
    return sorted((one for one in found if one.waits), key=lambda one: -unseen_in(one.waits))
