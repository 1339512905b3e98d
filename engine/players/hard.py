"""Plays for points."""

from random import Random

from engine.model.view import View
from engine.pieces.actions import Action, Question
from engine.players.appraisal import Effort
from engine.players.judged import appraiser_for

EFFORT = Effort(discards=2, margin=0.04, breadth=12, reaches=120)


def hard(view: View, random: Random) -> Action:
    prompt = view.prompt
    assert prompt is not None
    # A stake is lost as often as it is won, and only makes the result swing more.
    if prompt.question in (Question.PIAO, Question.OPENING):
        return prompt.default
    return appraiser_for(view).choose(EFFORT)
