"""People who come back to async tables that the bot has not touched since it started."""

import asyncio
from typing import NamedTuple

from tests.bench.load.timing import percentile_ms


class Sleeper(NamedTuple):
    table: int
    person: object
    panel: object
    move: str
    """The id of the button that makes their discard."""


class Waking:
    def __init__(self, crowd, sleepers):
        self._crowd, self._sleepers = crowd, sleepers
        self._taps = {}

    async def wake(self, seconds):
        """One after another, evenly over the time."""
        for sleeper in self._sleepers:
            self._taps[sleeper.table] = sleeper.person.click(sleeper.panel, sleeper.move)
            await asyncio.sleep(seconds / len(self._sleepers))

    def figures(self):
        """A table has woken once it asks somebody else. What was never shown counts as shown now."""
        own, following, now = {}, {}, self._crowd.discord.now()
        for sight in self._crowd.sights:
            if (tap := self._taps.get(sight.table)) and sight.is_panel:
                if sight.reader == tap.user.id:
                    own.setdefault(sight.table, sight.time)
                if sight.offer or sight.is_settlement:
                    following.setdefault(sight.table, sight.time)
        if not self._taps:
            return {}
        return {"woken_tables": len(following)} | {
            f"woken_{name}_max_ms": percentile_ms(
                [shown.get(table, now) - tap.created for table, tap in self._taps.items()], 1
            )
            for name, shown in (("own_panel", own), ("next_player", following))
        }
