"""The order that tables played over days start with: answer for a player only where it costs them nothing."""

from random import Random

from msgspec.structs import replace

from engine.model.view import View
from engine.pieces.actions import WIN, Action, Question
from engine.play.orders import Orders, Plan, follow, has_played
from engine.players.hard import hard


def clear_choice(view: View, orders: Orders, plan: Plan, *, last_hand: bool = False) -> Action | None:
    """A win, a pass or the discard of the draw, if both the quickest play and `hard` would make it.

    None means that the player must be asked. This takes as long as a move of `hard` does.
    """
    quickest = replace(orders, take_wins=True, useful_claims_only=True, discard_draw=True)
    if view.prompt is None or (found := follow(view, quickest, plan)) is None:
        return None
    action, _ = found
    if not has_played(view) and (action == WIN or view.prompt.question is Question.TURN):
        return None
    # A win now fixes the places, and `hard` plays for points without looking at the scores.
    if last_hand and action == WIN:
        return None
    return action if hard(view, Random(0)) == action else None
