"""Keeps the bot under Discord's global limit, and lets the most urgent request go first."""

import asyncio
import heapq
import itertools
from collections import deque
from enum import IntEnum

from bot.runtime import Alarm, Runtime


class Urgency(IntEnum):
    PROMPT = 0
    """Somebody must act on it, or has just tapped it."""
    PANEL = 1
    BOARD = 2
    CHORE = 3


class Limiter:
    def __init__(self, runtime: Runtime, per_second: int) -> None:
        self._runtime = runtime
        self._sent: deque[float] = deque(maxlen=per_second)
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._order = itertools.count()
        self._alarm = Alarm(runtime, self._admit)

    async def turn(self, urgency: Urgency) -> None:
        admitted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._order), admitted))
        self._admit()
        await admitted

    def _admit(self) -> None:
        now = self._runtime.now()
        while self._waiting:
            if len(self._sent) == self._sent.maxlen and now < self._sent[0] + 1:
                self._alarm.set(self._sent[0] + 1)
                return
            *_, admitted = heapq.heappop(self._waiting)
            if not admitted.done():
                self._sent.append(now)
                admitted.set_result(None)
