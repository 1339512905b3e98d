"""Paces, and the time that a prompt is allowed. The engine is handed the time; it never reads it."""

from msgspec import Struct

from engine.pieces.actions import Question

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_QUICK_QUESTIONS = frozenset({Question.CLAIM, Question.LAST_TILE})


class Pace(Struct, frozen=True):
    """All times are in seconds."""

    turn: int
    claim: int
    bank: int
    """Extra time for turns, which lasts the whole hand."""
    hands: int
    """The default length of a match."""
    notifies: bool = False
    """Nobody is watching the table, so each prompt comes as a new message."""
    over_days: bool = False

    def allowance(self, question: Question, bank: float) -> float:
        if question in _QUICK_QUESTIONS:
            return self.claim
        return self.turn + bank if question is Question.TURN else self.turn

    def bank_after(self, question: Question, deadline: float, now: float, bank: float) -> float:
        """What is left of the bank when a prompt is answered at `now`."""
        return max(0.0, min(bank, deadline - now)) if question is Question.TURN else bank


def _over_days(hours: int) -> Pace:
    return Pace(hours * HOUR, hours * HOUR // 3, bank=0, hands=1, notifies=True, over_days=True)


DEFAULT_PACE = "normal"
PACES = {
    "fast": Pace(15, 8, bank=30, hands=8),
    "normal": Pace(30, 15, bank=60, hands=4),
    "relaxed": Pace(5 * MINUTE, 2 * MINUTE, bank=0, hands=4, notifies=True),
    "async": _over_days(24),
    **{f"async-{hours}": _over_days(hours) for hours in (4, 12, 48, 72)},
}

UNTIMED = "untimed"
"""The pace of a table where nobody waits for its one player. It expires long before any prompt does."""
ALL_PACES = PACES | {UNTIMED: Pace(365 * DAY, 365 * DAY, bank=0, hands=4)}
