"""Plays for points."""

from random import Random

from engine.model.view import View
from engine.pieces.actions import Action, Question
from engine.players.appraisal import Effort
from engine.players.judged import appraiser_for

EFFORT = Effort(discards=2, margin=0.04, breadth=12, reaches=120)
_WEIGHED = (Question.TURN, Question.CLAIM, Question.FLOWER, Question.LAST_TILE)


def hard(view: View, random: Random) -> Action:
    prompt = view.prompt
    assert prompt is not None
    # By default it declares an opening hand and stakes the least: a stake is lost as often as it is won.
    if prompt.question not in _WEIGHED:
        return prompt.default
    return appraiser_for(view).choose(EFFORT)
