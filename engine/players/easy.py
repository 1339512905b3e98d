"""A beginner, content with any discard that does no harm."""

from random import Random

from engine import advice
from engine.actions import DISCARDS, Action, Question, Verb
from engine.players.baselines import greedy
from engine.view import View


def easy(view: View, random: Random) -> Action:
    action = greedy(view, random)
    assert view.prompt is not None
    if view.prompt.question is Question.TURN and action.verb is Verb.DISCARD:
        return DISCARDS[random.choice(advice.discards(view, nearest=True)[:3]).tile]
    return action
