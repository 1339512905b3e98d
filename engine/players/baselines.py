"""The two yardsticks. Measured strengths are relative to `greedy`, so its choices must not change."""

from random import Random

from engine.model.view import View
from engine.pieces.actions import DISCARDS, KONGS, Action, Question, Verb
from engine.play import advice


def pick_at_random(view: View, random: Random) -> Action:
    assert view.prompt is not None
    return random.choice(view.prompt.actions)


def greedy(view: View, random: Random) -> Action:
    """Takes every win, keeps its distance least and then its useful tiles most, and claims to get nearer."""
    prompt = view.prompt
    assert prompt is not None
    if prompt.default.verb in (Verb.WIN, Verb.DECLARE):
        return prompt.default
    if prompt.question is Question.CLAIM:
        claims = [action for action in prompt.actions if action.tile is not None]
        best = min(claims, key=lambda claim: advice.distance_after(view, claim), default=None)
        return best if best and advice.distance_after(view, best) < advice.distance(view) else prompt.default
    if prompt.question is not Question.TURN:
        return prompt.default
    for action in prompt.actions:
        if action.verb in KONGS and advice.distance_after(view, action) <= advice.distance(view):
            return action
    choices = advice.discards(view, nearest=True)
    return DISCARDS[choices[0].tile] if choices else prompt.default
