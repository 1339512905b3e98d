"""The best few answers to a prompt."""

from msgspec import Struct

from engine.model.view import View
from engine.pieces.actions import Action, Question
from engine.players.appraisal import Appraiser, Effort
from engine.players.judged import appraiser_for
from engine.teaching.coach.options import Option, Reason, Why, compare, describe

EFFORT = Effort(discards=5, margin=2, breadth=1000, reaches=5000)
"""More than `hard` takes, since a person wants to hear of the runners-up too."""
MOST_TIPS = 3


class Tip(Struct, frozen=True):
    option: Option
    reason: Reason
    """For the first tip, why it beats the others. For the rest, why the first beats it."""


def options_of(appraiser: Appraiser, *also: Action) -> list[Option]:
    """Best first. Of the discards, only the better few and any among `also`."""
    found = appraiser.appraise(EFFORT, also)
    return [describe(appraiser, one) for one in found]


def tips_of(appraiser: Appraiser) -> tuple[Tip, ...]:
    best, *others = options_of(appraiser)[:MOST_TIPS]
    reasons = [compare(best, other, appraiser.view.wilds) for other in others]
    telling = next((reason for reason in reasons if reason.why is not Why.EVEN), Reason(Why.EVEN))
    return (Tip(best, telling), *map(Tip, others, reasons))


def hint(view: View) -> tuple[Tip, ...]:
    """Empty where there is nothing to go on, as when staking before the deal."""
    if view.prompt is None or view.prompt.question is Question.PIAO:
        return ()
    return tips_of(appraiser_for(view))
