"""What a seat can work out from its view, for computer players, standing orders and the coach."""

from msgspec import structs

from engine.errors import EngineError
from engine.games import GAMES
from engine.model.distance import DiscardChoice, DistanceCalculator
from engine.model.situation import Holding, Occasion, Situation
from engine.model.unseen import unseen
from engine.model.view import View
from engine.pieces.actions import Action, Verb
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import Tile, Tiles, without
from engine.settlement import net_changes
from engine.shapes import counts_of

_DISCARD = Verb.DISCARD


def own_melds(view: View) -> tuple[Meld, ...]:
    assert view.seat is not None
    return view.seats[view.seat].melds


def calculator_of(view: View) -> DistanceCalculator:
    return GAMES[view.rules].calculator(own_melds(view), view.wilds)


def unseen_counts(view: View) -> list[int]:
    return unseen(view, GAMES[view.rules].kinds)


def distance(view: View) -> int:
    """0 is complete and 1 ready. With a tile to discard, it is that after the best discard."""
    return calculator_of(view).distance(counts_of(view.hand))


def discards(view: View, *, nearest: bool = False) -> list[DiscardChoice]:
    """Those that the seat's prompt offers, best first; see `DistanceCalculator.choices`."""
    assert view.prompt is not None
    offered = {action.tile for action in view.prompt.actions if action.verb is _DISCARD}
    return calculator_of(view).choices(
        counts_of(view.hand), unseen_counts(view), nearest=nearest, among=offered
    )


def after_meld(view: View, action: Action) -> tuple[Tiles, tuple[Meld, ...]]:
    """The seat's concealed tiles and melds once it has made this chow, pung or kong."""
    tile, melds = action.tile, own_melds(view)
    assert tile is not None
    source = None if view.latest is None else view.latest.seat
    held = view.hand.count(tile)
    if action.verb is Verb.CHOW:
        return without(view.hand, action.using), (*melds, Meld(MeldKind.CHOW, (tile, *action.using), source))
    if action.verb is Verb.PUNG:
        return without(view.hand, [tile] * 2), (*melds, Meld(MeldKind.PUNG, (tile,) * 3, source))
    tiles, four = without(view.hand, [tile] * held), (tile,) * 4
    if held == 1:
        return tiles, tuple(
            Meld(MeldKind.ADDED_KONG, four, meld.source) if meld.tiles == four[:3] else meld for meld in melds
        )
    kong = Meld(MeldKind.CONCEALED_KONG, four) if held == 4 else Meld(MeldKind.CLAIMED_KONG, four, source)
    return tiles, (*melds, kong)


def distance_after(view: View, action: Action) -> int:
    """After a chow or pung and the best discard, or after a kong and before its tile from the wall."""
    tiles, melds = after_meld(view, action)
    return max(1, GAMES[view.rules].calculator(melds, view.wilds).distance(counts_of(tiles)))


def worth(
    view: View,
    tiles: Tiles,
    melds: tuple[Meld, ...],
    tile: Tile,
    source: int | None = None,
    event: Occasion | None = None,
) -> int | None:
    """What the seat would gain if it won with these tiles on `tile`, or None if it could not.

    Birds are left out, and other seats are taken to own only the tiles that they have shown.
    """
    assert view.seat is not None
    seats = [
        Holding(tiles, melds, seat.discards, seat.piao or 0, (tile,))
        if index == view.seat
        else Holding((), tuple(meld for meld in seat.melds if meld.tiles), seat.discards, seat.piao or 0)
        for index, seat in enumerate(view.seats)
    ]
    if (
        source is not None
        and view.latest is not None
        and (view.latest.seat, view.latest.tiles) == (source, (tile,))
    ):
        gone = [tile] if view.latest.how != "added" else []
        seats[source] = structs.replace(seats[source], discards=without(seats[source].discards, gone))
    situation = Situation(
        tuple(seats), view.dealer, source, event, jing=view.wilds[0] if view.wilds else None
    )
    try:
        result = GAMES[view.rules].settle(view.options, situation)
    except EngineError:
        return None
    return net_changes(result.payments, len(seats))[view.seat]
