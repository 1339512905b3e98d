"""Cuts off a flood of taps or commands from one user or one server, before it costs anything."""

from collections import Counter
from enum import Enum, auto

WINDOW = 10


class Verdict(Enum):
    ADMIT = auto()
    WARN = auto()
    """The first one over the limit: say so."""
    IGNORE = auto()


class FloodGate:
    def __init__(self, per_user: int, per_server: int) -> None:
        self._limits = (per_user, per_server)
        self._window = 0
        self._counts: Counter[int] = Counter()

    def judge(self, user_id: int, guild_id: int | None, now: float) -> Verdict:
        if int(now // WINDOW) != self._window:
            self._window = int(now // WINDOW)
            self._counts.clear()
        # The user is counted first, so that one user's flood does not use up their server's share.
        for source, limit in zip((user_id, guild_id), self._limits, strict=True):
            if source is not None:
                self._counts[source] += 1
                if self._counts[source] > limit:
                    return Verdict.WARN if self._counts[source] == limit + 1 else Verdict.IGNORE
        return Verdict.ADMIT
