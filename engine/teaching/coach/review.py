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

MOST_LESSONS = 3
_LEAST_SHARE = 0.1
_LEAST_OF_LOSS = 0.08
"""A decision is a lesson if it gave up that share of the hand's value, and this share of a usual loss."""


class Lesson(Struct, frozen=True):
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
    lessons: tuple[Lesson, ...]
    """The costliest few of the others, costliest first."""


def review(hand: Hand, seat: int) -> Review:
    decisions = [
        (view, action)
        for view, action in hand.decisions()
        if view.seat == seat and view.prompt and view.prompt.question is not Question.PIAO
    ]
    lessons = [lesson for view, action in decisions if (lesson := _judge(view, action))]
    lessons.sort(key=lambda lesson: -lesson.cost)
    return Review(len(decisions), len(decisions) - len(lessons), tuple(lessons[:MOST_LESSONS]))


def _judge(view: View, action: Action) -> Lesson | None:
    chosen = hard(view, Random(0))
    if chosen == action:
        return None
    appraiser = appraiser_for(view)
    options = {option.action: option for option in options_of(appraiser, action, chosen)}
    played, better = options[action], options[chosen]
    if better.value - played.value < max(_LEAST_SHARE * better.value, _LEAST_OF_LOSS * appraiser.lore.loss):
        return None
    return Lesson(view, played, better, compare(better, played, view.wilds))
