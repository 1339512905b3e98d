"""Plays for points."""

from random import Random

from engine.actions import WIN, Action, Question
from engine.players.appraisal import GLANCE, Appraiser, Effort
from engine.view import View

EFFORT = Effort(discards=3, margin=0.08, reaches=250)
_CLEAR = 0.75
"""A claim is not looked into if, at a glance, the next best answer is worth under this share of the best."""


def hard(view: View, random: Random) -> Action:
    prompt = view.prompt
    assert prompt is not None
    if prompt.question is Question.PIAO:
        # A stake is lost as often as it is won, and only makes the result swing more.
        return prompt.default
    appraiser = Appraiser(view)
    if prompt.question is Question.CLAIM and WIN not in prompt.actions:
        best, second, *_ = appraiser.appraise(GLANCE)
        if second.value < _CLEAR * best.value:
            return best.action
    return appraiser.appraise(EFFORT)[0].action
