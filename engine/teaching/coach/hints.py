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
    """The most valuable comes first, unless another is quicker and nothing can be said against that one."""
    options, wilds = options_of(appraiser)[:MOST_TIPS], appraiser.view.wilds
    # The quickest needs no excuse, so one is always found.
    for best in options:
        others = [option for option in options if option is not best]
        tips = [Tip(other, reason) for other in others if (reason := compare(best, other, wilds))]
        if len(tips) == len(others):
            break
    return (Tip(best, _leading_reason(best, tips)), *tips)


def _leading_reason(best: Option, others: list[Tip]) -> Reason:
    """Slowness needs explaining most. A claim to be nearer or wider must hold against all the others."""
    as_near = [tip.option.after for tip in others if tip.option.after.distance <= best.after.distance]
    untrue = {Why.NEARER, Why.PAIR} if as_near else set()
    if any(other.unseen >= best.after.unseen for other in as_near):
        untrue.add(Why.WIDER)
    return min(
        (tip.reason for tip in others if tip.reason.why not in untrue),
        key=lambda reason: (not reason.why.admits_slowness, reason.why is Why.EVEN),
        default=Reason(Why.EVEN),
    )


def hint(view: View) -> tuple[Tip, ...]:
    """Empty where there is nothing to go on, as when staking before the deal."""
    if view.prompt is None or view.prompt.question is Question.PIAO:
        return ()
    return tips_of(appraiser_for(view))
