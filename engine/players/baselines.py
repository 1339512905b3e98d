"""The two yardsticks. Measured strengths are relative to `greedy`, so its choices must not change."""

from random import Random

from engine.model.view import View
from engine.pieces.actions import DISCARDS, PASS, Action, Question, Verb
from engine.play import advice

_KONGS = (Verb.OPEN_KONG, Verb.KONG)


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
        claims = [action for action in prompt.actions if action != PASS]
        best = min(claims, key=lambda claim: advice.distance_after(view, claim))
        return best if advice.distance_after(view, best) < advice.distance(view) else PASS
    if prompt.question is not Question.TURN:
        return prompt.default
    for action in prompt.actions:
        if action.verb in _KONGS and advice.distance_after(view, action) <= advice.distance(view):
            return action
    return PASS if prompt.default == PASS else DISCARDS[advice.discards(view, nearest=True)[0].tile]
