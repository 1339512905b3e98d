"""Moves and actions in words."""

from collections.abc import Sequence
from itertools import islice

from bot.ui.sums import payment_lines
from bot.ui.voice import Voice
from engine.model.view import Deed, Move
from engine.pieces.actions import Action, Verb
from engine.pieces.tiles import NAMES, is_honour, rank
from engine.settlement import Payment, net_changes
from render.parts.wording import signed

_UNREMARKABLE = frozenset({Deed.DREW, Deed.REPLACED, Deed.STAKED, Deed.ENDED})


def notable(story: Sequence[Move], start: int = 0) -> list[tuple[int, Move]]:
    """The lines worth telling from `start` on, with their places."""
    return [(line, move) for line, move in enumerate(story[start:], start) if move.deed not in _UNREMARKABLE]


def latest_notable(story: Sequence[Move], count: int) -> list[Move]:
    """The last few of them, the older first."""
    newest_first = (move for move in reversed(story) if move.deed not in _UNREMARKABLE)
    return [*islice(newest_first, count)][::-1]


def tell(say: Voice, move: Move, names: Sequence[str]) -> str:
    name = "" if move.seat is None else names[move.seat]
    if meld := move.meld:
        source = "" if meld.source is None else names[meld.source]
        tiles = sorted(set(meld.tiles))
        key = f"move-{meld.kind}" if tiles else "move-hidden_kong"
        return say(key, name=name, source=source, tiles=say.tiles(tiles))
    if move.deed is Deed.DECLARED:
        hands, dice = (
            say.listing(say(f"item-{hand}") for hand in move.names),
            say.listing(map(str, move.dice)),
        )
        return say("move-declared-dice" if dice else "move-declared", name=name, hands=hands, dice=dice)
    if move.deed is Deed.PAID:
        return say("move-paid", reasons=_reasons(say, move.payments))
    return say(f"move-{move.deed}", name=name, tiles=say.tiles(move.tiles))


def paid_so_far(say: Voice, story: Sequence[Move], names: Sequence[str]) -> list[str]:
    """What the hand has paid before its end, itemised."""
    paid = [move for move in story if move.payments and move.deed is not Deed.ENDED]
    payments = [payment for move in paid for payment in move.payments]
    return payment_lines(say, payments, [tally for move in paid for tally in move.tallies], names)


def own_payments(say: Voice, story: Sequence[Move], seat: int, seats: int) -> str | None:
    """In one line, what those payments came to for a seat."""
    if not (payments := [payment for move in story for payment in move.payments]):
        return None
    return say(
        "panel-paid", reasons=_reasons(say, payments), change=signed(net_changes(payments, seats)[seat])
    )


def _reasons(say: Voice, payments: Sequence[Payment]) -> str:
    return say.listing(say(f"item-{reason}") for reason in dict.fromkeys(one.reason for one in payments))


def action_label(
    say: Voice, rules: str, action: Action, *, short: bool = False, tiles: str | None = None
) -> str:
    """Plain text that names the action's tiles, for buttons and menus. `tiles` names them otherwise."""
    if action.verb is Verb.STAKE:
        return say("action-stake-short" if short else "action-stake", stake=action.stake)
    own_word = f"action-{action.verb}-{rules}"
    named = action_tiles(say, action, short=short) if tiles is None else tiles
    return say(own_word if own_word in say.words else f"action-{action.verb}", tiles=named).strip()


def action_tiles(say: Voice, action: Action, *, short: bool) -> str:
    if action.tile is None:
        return ""
    tiles = sorted((action.tile, *action.using))
    if len(tiles) > 1 and not is_honour(action.tile):
        # A run reads as 345 and then its suit, as players write it.
        return "".join(str(rank(tile)) for tile in tiles) + say(f"run-suit-{NAMES[action.tile][1]}")
    return " ".join(map(say.tile_label if short else say.tile_name, tiles))
