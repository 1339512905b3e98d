"""Where one seat gave up most in a finished hand, judged only by what it could see at the time."""

from random import Random

from msgspec import Struct

from engine.model.view import View
from engine.pieces.actions import Action, Question
from engine.play.hand import Hand
from engine.players.hard import hard
from engine.players.judged import appraiser_for
from engine.teaching.coach.hints import options_of
from engine.teaching.coach.options import Option, Reason, compare

MOST_MISTAKES = 3
_LEAST_SHARE = 0.1
_LEAST_OF_LOSS = 0.08
"""A decision is a mistake if it gave up that share of the hand's value, and this share of a usual loss."""


class Mistake(Struct, frozen=True):
    view: View
    played: Option
    better: Option
    """What `hard` would do."""
    reason: Reason

    @property
    def cost(self) -> float:
        return self.better.value - self.played.value


class Review(Struct, frozen=True):
    decisions: int
    sound: int
    """How many were what `hard` would do, or nearly as good."""
    mistakes: tuple[Mistake, ...]
    """The costliest few of the others, costliest first."""


def review(hand: Hand, seat: int, holder: int = 0) -> Review:
    """Of what this holder of the seat chose themselves; see `Hand.choices`."""
    decisions = [
        (view, action)
        for view, action in hand.decisions(hand.choices(seat, holder))
        if view.prompt and view.prompt.question is not Question.PIAO
    ]
    mistakes = [mistake for view, action in decisions if (mistake := _judge(view, action))]
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Review(len(decisions), len(decisions) - len(mistakes), tuple(mistakes[:MOST_MISTAKES]))


def _judge(view: View, action: Action) -> Mistake | None:
    chosen = hard(view, Random(0))
    if chosen == action:
        return None
    appraiser = appraiser_for(view)
    options = {option.action: option for option in options_of(appraiser, action, chosen)}
    played, better = options[action], options[chosen]
    if better.value - played.value < max(_LEAST_SHARE * better.value, _LEAST_OF_LOSS * appraiser.lore.loss):
        return None
    reason = compare(better, played, view.wilds)
    return Mistake(view, played, better, reason) if reason else None
