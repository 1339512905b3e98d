"""Events as the lines that a seat is told."""

from collections import Counter

from engine.model import events
from engine.model.view import Deed, Move


def tell(event: events.Event, viewer: int | None) -> Move | None:
    """Whether an event has a line never depends on the viewer."""
    match event:
        case events.Asked() | events.Answered() | events.MissedWin() | events.Began():
            return None
        case events.Discarded(seat, tile):
            return Move(Deed.DISCARDED, seat, (tile,))
        case events.Drew(seat, tile, last):
            return Move(Deed.TOOK_LAST if last else Deed.DREW, seat, (tile,) if seat == viewer else ())
        case events.Replaced(seat, tile):
            return Move(Deed.REPLACED, seat, (tile,) if seat == viewer else ())
        case events.Melded(seat, meld):
            seen = meld if seat == viewer else events.as_others_see(meld)
            return Move(Deed.MELDED, seat, seen.tiles, seen)
        case events.Adding(seat, tile):
            return Move(Deed.ADDING, seat, (tile,))
        case events.TurnedUp(seat, tiles):
            return Move(Deed.TURNED_UP, seat, tiles)
        case events.PassedLast(seat):
            return Move(Deed.PASSED_LAST, seat)
        case events.Declared(seat, openings, payments, dice):
            shown: Counter[int] = Counter()
            for opening in openings:
                shown |= Counter(opening.tiles)
            names = tuple(opening.name for opening in openings)
            tiles = tuple(sorted(shown.elements()))
            return Move(Deed.DECLARED, seat, tiles, names=names, payments=payments, dice=dice)
        case events.Paid(payments, tallies):
            return Move(Deed.PAID, payments=payments, tallies=tallies)
        case events.Staked():
            return Move(Deed.STAKED)
        case events.Dealt():
            return Move(Deed.DEALT)
        case events.Ended(settlement):
            return Move(Deed.ENDED, payments=settlement.payments, tallies=settlement.tallies)
