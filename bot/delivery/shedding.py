"""What the bot gives up, and in which order, when it has more to do than it can. Never a move or a prompt."""

import logging
from collections import deque
from enum import IntEnum

from engine.model.clock import MINUTE

log = logging.getLogger(__name__)

STRAIN_SAMPLES = 20
"""A level is added when more than half of this many samples in a row showed strain."""
CATCHING_UP = 10.0
"""What is restored has to catch up first, and that burst is no sign of lasting strain."""
MOST_BUSY_WHEN_CALM = 0.7
"""A loop that only just keeps up has no room for what was shed, and trying would hold up prompts."""
FIRST_CALM = 15.0
LONGEST_CALM = 4 * MINUTE


class Shed(IntEnum):
    """Each level includes those before it."""

    NOTHING = 0
    BOARDS = 1
    PICTURES = 2
    NEW_TABLES = 3


_IN_WORDS = {
    Shed.NOTHING: "nothing",
    Shed.BOARDS: "spectators' boards",
    Shed.PICTURES: "spectators' boards and pictures",
    Shed.NEW_TABLES: "spectators' boards, pictures and new tables",
}


class Shedding:
    def __init__(self) -> None:
        self.level = Shed.NOTHING
        self._samples: deque[bool] = deque(maxlen=STRAIN_SAMPLES)
        self._calm_needed = FIRST_CALM
        self._calm_since = 0.0
        self._eased_at: float | None = None

    def observe(self, now: float, *, strained: bool, busy: float) -> None:
        """`busy` is the share of its time that the event loop has lately spent working."""
        if self._eased_at is not None and now < self._eased_at + CATCHING_UP:
            return
        self._samples.append(strained)
        share = sum(self._samples) / STRAIN_SAMPLES
        if share > 0.1 or busy > MOST_BUSY_WHEN_CALM:
            self._calm_since = now
        if share > 0.5 and len(self._samples) == STRAIN_SAMPLES and self.level < Shed.NEW_TABLES:
            # Easing off brought the strain back: wait longer next time, so that pictures do not come and go.
            relapsed = self._eased_at is not None and now < self._eased_at + MINUTE
            if relapsed:
                self._calm_needed = min(LONGEST_CALM, 2 * self._calm_needed)
            elif not self.level:
                self._calm_needed = FIRST_CALM
            self._eased_at = None
            self._move(+1, now)
        elif self.level and now >= self._calm_since + self._calm_needed:
            self._eased_at = now
            self._move(-1, now)

    def _move(self, step: int, now: float) -> None:
        self.level = Shed(self.level + step)
        self._samples.clear()
        self._calm_since = now
        log.warning("The load has %s. Shedding %s.", "risen" if step > 0 else "eased", _IN_WORDS[self.level])
