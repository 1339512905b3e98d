"""Plays for points."""

from random import Random

from engine.actions import DECLARE, WIN, Action, Question
from engine.players.appraisal import Appraiser, Effort
from engine.view import View

EFFORT = Effort(discards=4, margin=0.15, reaches=400)


def hard(view: View, random: Random) -> Action:
    return plain_answer(view) or Appraiser(view, EFFORT).appraise()[0].action


def plain_answer(view: View) -> Action | None:
    """The answer where there is nothing to weigh."""
    prompt = view.prompt
    assert prompt is not None
    if DECLARE in prompt.actions:
        return DECLARE
    if prompt.question is Question.PIAO:
        return prompt.default
    return WIN if WIN in prompt.actions and _is_lucky(view) else None


def _is_lucky(view: View) -> bool:
    """Whether a win now is on no ordinary draw or discard. Those pay more, and do not come again."""
    assert view.prompt is not None
    is_claim = view.prompt.question is not Question.TURN
    if is_claim and view.latest is not None and view.latest.how != "discard":
        return True
    return not view.tiles_left or sum(len(seat.discards) + len(seat.melds) for seat in view.seats) <= is_claim
