"""People who tap one board as fast as they are told to."""

import asyncio
from itertools import cycle

from tests.support.crowd.sights import button


class Flood:
    def __init__(self, evening, people, rate):
        self._discord, self._crowd, self._rate = evening.discord, evening.crowd, rate
        self._people = cycle([evening.discord.add_user("Eve") for _ in range(people)])
        self._taps = []

    async def pour(self, seconds):
        began = self._discord.now()
        while (elapsed := self._discord.now() - began) < seconds:
            parties = self._crowd.parties.values()
            shown = (one for party in parties for one in party.tables.values() if not one.deleted)
            board = next((message for message in shown if button(message, "hand")), None)
            while board and len(self._taps) < elapsed * self._rate:
                self._taps.append(next(self._people).click(board, button(board, "hand")))
            await asyncio.sleep(0.1)

    def figures(self):
        return {"taps": len(self._taps), "taps_heard": sum(bool(tap.answer) for tap in self._taps)}
