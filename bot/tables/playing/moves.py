"""Answering prompts: a player's own moves, and the orders that they leave."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.refusal import Refusal
from bot.tables.lifecycle import holder_number, renew, settle
from bot.tables.playing.seating import visit
from bot.tables.snapshot import Draft
from bot.tables.table import Visitor
from bot.tables.timing.absence import note_own_move
from engine.model.view import Deed, View
from engine.pieces.actions import SECRET_QUESTIONS, WIN, Action, Verb
from engine.pieces.tiles import Tile, Tiles
from engine.play.orders import Orders, Plan, carry
from engine.text.typed_moves import format_action

SWITCHES = (
    "clear_choices",
    "take_wins",
    "no_chows",
    "useful_claims_only",
    "discard_draw",
    "discard_when_ready",
)
"""The standing orders that are simply on or off."""
_CLAIMABLE = (Deed.DISCARDED, Deed.ADDING, Deed.TURNED_UP)


def doubt(view: View, action: Action) -> str | None:
    """Why an action takes a second tap, if it does."""
    assert view.prompt
    if WIN in view.prompt.actions and action.verb not in (Verb.WIN, Verb.DECLARE):
        return "win"
    return "jing" if action.verb is Verb.DISCARD and action.tile in view.wilds else None


def play(
    draft: Draft, visitor: Visitor, at: tuple[int, int], action: Action, *, sure: bool, typed: bool = False
) -> bool:
    """A player answers the prompt `at` (its hand and number). False if they must now confirm it."""
    number, seat = visit(draft, visitor)
    hand = draft.playing
    if draft.table.paused:
        raise Refusal("paused")
    view = hand.view(number)
    if seat.wait is None or view.prompt is None or (hand.number, view.prompt.number) != at:
        raise Refusal("too-late")
    if action not in view.prompt.actions:
        raise Refusal("not-offered")
    is_armed = seat.wait.armed == format_action(action)
    must_pick = visitor.person.two_taps and action.verb is Verb.DISCARD and not typed
    if (doubt(view, action) and not (sure and is_armed)) or (must_pick and not is_armed):
        seat.wait.armed, seat.wait.typed = format_action(action), typed
        return False
    seat.bank = draft.table.timing.bank_after(view.prompt.question, seat.wait.deadline, draft.now, seat.bank)
    # The advice is public, and its going would tell who had been asked.
    seat.dm_advised |= seat.dm_closed and view.prompt.question not in SECRET_QUESTIONS
    note_own_move(draft.table)
    answer(draft, number, action)
    return True


def play_typed(draft: Draft, visitor: Visitor, at: tuple[int, int], action: Action) -> bool:
    """Like `play`, but a move that was questioned is confirmed by giving it again."""
    return play(draft, visitor, at, action, sure=True, typed=True)


def show_hint(draft: Draft, visitor: Visitor, view: View, hint: str | None) -> None:
    """Puts the coach's words about `view` on the panel until its prompt goes, or with None takes them off."""
    number, seat = visit(draft, visitor)
    if seat.wait is None or draft.playing.view(number) != view:
        raise Refusal("too-late")
    seat.wait.hint = hint


def answer(draft: Draft, number: int, action: Action, why: str | None = None) -> None:
    """Plays an action. `why` names what chose it, when a person did not."""
    hand, seat = draft.playing, draft.table.seats[number]
    lines = len(hand.story(None))
    if seat.user:
        seat.plan = carry(seat.plan, hand.view(number), action)
        if why is None:
            seat.seen, seat.done_for, seat.hands_seen = lines, [], hand.number - 1
        else:
            seat.done_for.append((lines, why, format_action(action)))
    seat.wait = None
    hand.act(number, action, by=why, holder=None if why else holder_number(draft.table, number))
    renew(draft)
    if hand.result:
        settle(draft)
    elif draft.discard_line is None:
        told = enumerate(hand.story(None)[lines:], lines)
        draft.discard_line = next((line for line, move in told if move.deed in _CLAIMABLE), None)


def get_ready(draft: Draft, visitor: Visitor, hand_number: int, *, watching: bool) -> None:
    _, seat = visit(draft, visitor, watching=watching)
    if draft.playing.number != hand_number or not draft.playing.result:
        raise Refusal("already-dealt")
    seat.ready = True
    if watching:
        seat.hands_seen = hand_number


def set_switches(draft: Draft, visitor: Visitor, on: Sequence[str]) -> None:
    _, seat = visit(draft, visitor)
    seat.orders = replace(seat.orders, **{name: name in on for name in SWITCHES})


def set_claim_tiles(draft: Draft, visitor: Visitor, tiles: Tiles) -> None:
    _, seat = visit(draft, visitor)
    seat.orders = replace(seat.orders, claim_tiles=tuple(sorted(set(tiles))))


def clear_orders(draft: Draft, visitor: Visitor) -> None:
    _, seat = visit(draft, visitor)
    seat.orders, seat.plan = Orders(), Plan()


def mark(draft: Draft, visitor: Visitor, hand_number: int, tile: Tile | None, *, after_claim: bool) -> None:
    """Names the tile to throw next: on the next turn, or after the claim that is about to be made."""
    number, seat = visit(draft, visitor)
    view = draft.playing.view(number)
    if view.number != hand_number or (tile is not None and tile not in view.hand):
        raise Refusal("too-late")
    if tile in view.wilds:
        raise Refusal("no-marking-wilds")
    seat.plan = Plan(seat.plan.mark, after_claim=tile) if after_claim else replace(seat.plan, mark=tile)
