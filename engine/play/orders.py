"""Standing orders and queued discards: what a seat has said in advance, so that play need not wait.

No order gives up a win, a kong, an opening hand or a wild, or makes the dealer's first discard: then the
player is asked.
"""

from typing import TypeAlias

from msgspec import Struct, structs

from engine.model.view import View
from engine.pieces.actions import DECLARE, DISCARDS, KONGS, PASS, WIN, Action, Prompt, Question, Verb
from engine.pieces.tiles import Tile, Tiles
from engine.play import advice
from engine.shapes import changed, counts_of

Ordered: TypeAlias = tuple[Action, str]
"""An action, and the field of the orders or the plan that made it."""


class Orders(Struct, frozen=True, omit_defaults=True):
    """What holds until the player changes it."""

    take_wins: bool = False
    """Opening hands (起手胡) too."""
    no_chows: bool = False
    useful_claims_only: bool = False
    """Pass the chows and pungs that bring the hand no nearer to a win."""
    discard_draw: bool = False
    """When no other discard leaves the hand nearer to a win, or with more useful tiles."""
    discard_when_ready: bool = False
    claim_tiles: Tiles = ()
    """Pung or kong these."""
    clear_choices: bool | None = None
    """See `engine.players.clear_choices`. None until it is set, as at tables stored before it existed."""


class Plan(Struct, frozen=True, omit_defaults=True):
    """What holds for one discard."""

    mark: Tile | None = None
    after_claim: Tile | None = None
    """To be named in a new Plan, before `carry` is told of the claim."""
    melds_before: int | None = None
    """How many melds the seat had when it made that claim: one more means that it succeeded."""


STARTING_ORDERS = Orders(clear_choices=True)
"""At a table played over days."""


def without_unchosen(orders: Orders) -> Orders:
    """Stored tables played over days may have started with three orders on that their player never chose."""
    if (
        orders.clear_choices is None
        and orders.take_wins
        and orders.useful_claims_only
        and orders.discard_draw
    ):
        return structs.replace(
            orders, take_wins=False, useful_claims_only=False, discard_draw=False, clear_choices=True
        )
    return orders


def has_played(view: View) -> bool:
    """Whether the seat has discarded or melded in this hand."""
    assert view.seat is not None
    own = view.seats[view.seat]
    was_claimed = any(meld.source == view.seat for seat in view.seats for meld in seat.melds)
    return bool(own.discards or own.melds or was_claimed)


def follow(view: View, orders: Orders, plan: Plan) -> Ordered | None:
    """What was said in advance about the view's prompt. None means that the player must be asked."""
    prompt = view.prompt
    if prompt is None:
        return None
    # Declare first: a win would end the hand with the opening hand unpaid.
    for gain in (DECLARE, WIN):
        if gain in prompt.actions:
            return (gain, "take_wins") if orders.take_wins else None
    if kongs := [action for action in prompt.actions if action.verb in KONGS]:
        # An open kong locks the hand, so the choice between the two ways is the player's.
        named = [kong for kong in kongs if kong.tile in orders.claim_tiles]
        return (named[0], "claim_tiles") if len(named) == 1 else None
    if prompt.question is Question.CLAIM:
        return _claim(view, prompt, orders)
    if prompt.question is Question.TURN and view.drawn not in view.wilds:
        return _discard(view, prompt, orders, plan)
    return None


def carry(plan: Plan, view: View, action: Action) -> Plan:
    """What is left of the plan once the seat has answered the view's prompt, by whatever means."""
    assert view.prompt is not None
    if action == DECLARE:
        return plan
    if view.prompt.question is Question.TURN:
        # A mark is for the next discard, unless that one was named with a claim.
        return (
            Plan(plan.mark) if action.verb is Verb.DISCARD and action.tile == _named(view, plan) else Plan()
        )
    # After a kong the hand is no longer the one that the mark was chosen for.
    mark = None if action.verb in KONGS else plan.mark
    is_claim = view.prompt.question is Question.CLAIM and action.tile is not None
    if is_claim and plan.after_claim is not None and plan.melds_before is None:
        return Plan(mark, plan.after_claim, len(advice.own_melds(view)))
    return Plan(mark)


def _named(view: View, plan: Plan) -> Tile | None:
    """The discard to follow a claim, if that claim has just succeeded."""
    return plan.after_claim if plan.melds_before == len(advice.own_melds(view)) - 1 else None


def _claim(view: View, prompt: Prompt, orders: Orders) -> Ordered | None:
    claims = [action for action in prompt.actions if action != PASS]
    for claim in claims:
        if claim.verb is Verb.PUNG and claim.tile in orders.claim_tiles:
            return claim, "claim_tiles"
    if any(claim.tile in view.wilds for claim in claims):
        return None
    if orders.no_chows:
        claims = [claim for claim in claims if claim.verb is not Verb.CHOW]
        if not claims:
            return PASS, "no_chows"
    if orders.useful_claims_only:
        now = advice.distance(view)
        if all(advice.distance_after(view, claim) >= now for claim in claims):
            return PASS, "useful_claims_only"
    return None


def _discard(view: View, prompt: Prompt, orders: Orders, plan: Plan) -> Ordered | None:
    calculator, counts, drawn = advice.calculator_of(view), counts_of(view.hand), view.drawn

    def left_by(tile: Tile) -> int:
        return calculator.distance(changed(counts, tile, -1))

    nearest = max(1, calculator.distance(counts))
    has_gained = drawn is not None and left_by(drawn) > nearest
    for tile, name in ((_named(view, plan), "after_claim"), (plan.mark, "mark")):
        if tile is None or DISCARDS[tile] not in prompt.actions:
            continue
        # A mark may break up the hand on purpose. But ask if it would undo a gain made since it was set.
        is_overtaken = has_gained or (drawn is None and name == "mark")
        if tile in view.wilds or (is_overtaken and left_by(tile) > nearest):
            return None
        return DISCARDS[tile], name
    if drawn is None or has_gained or DISCARDS[drawn] not in prompt.actions:
        return None
    if view.seat == view.dealer and not has_played(view):
        return None
    if orders.discard_when_ready and nearest == 1:
        return DISCARDS[drawn], "discard_when_ready"
    if orders.discard_draw:
        choices = advice.discards(view, nearest=True)
        if any(choice.tile == drawn and choice.unseen == choices[0].unseen for choice in choices):
            return DISCARDS[drawn], "discard_draw"
    return None
