"""Plays for points."""

from random import Random

from engine.actions import Action, Question, Verb
from engine.players.appraisal import GLANCE, Appraiser, Effort
from engine.view import View

EFFORT = Effort(discards=3, margin=0.06, breadth=30, reaches=120)
_CLEAR = 0.82
"""A win, kong or claim is settled at a glance if the next answer is worth under this share of the best."""


def hard(view: View, random: Random) -> Action:
    prompt = view.prompt
    assert prompt is not None
    if prompt.question is Question.PIAO:
        # A stake is lost as often as it is won, and only makes the result swing more.
        return prompt.default
    appraiser = Appraiser(view)
    if prompt.actions[0].verb is not Verb.DISCARD:
        best, second, *_ = appraiser.appraise(GLANCE)
        if best.action.verb is not Verb.DISCARD and second.value < _CLEAR * best.value:
            return best.action
    return appraiser.appraise(EFFORT)[0].action
