"""The queues that let the most urgent go first: for Discord's global limit, and for the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from bot.runtime import Alarm, Runtime

BURSTS_A_SECOND = 5


class Urgency(IntEnum):
    PROMPT = 0
    """Somebody must act on it, or has just tapped it."""
    PANEL = 1
    BOARD = 2
    CHORE = 3


class Ticket(NamedTuple):
    urgency: Urgency
    since: float
    admitted: asyncio.Future[bool]

    def withdraw(self) -> None:
        if not self.admitted.done():
            self.admitted.set_result(False)


class Limiter:
    def __init__(self, runtime: Runtime, per_second: int, is_over: Callable[[], bool]) -> None:
        """`is_over` tells whether Discord has just refused a request for its global limit."""
        self._is_over = is_over
        self._rest_until = 0.0
        self._runtime = runtime
        # Spread over the second, so that a late burst and the next one are not over the limit together.
        burst = max(1, per_second // BURSTS_A_SECOND)
        self._window = burst / per_second
        self._sent: deque[float] = deque(maxlen=burst)
        self._queues: list[deque[Ticket]] = [deque() for _ in Urgency]
        self._alarm = Alarm(runtime, self._admit)

    @property
    def waiting(self) -> int:
        return sum(not ticket.admitted.done() for queue in self._queues for ticket in queue)

    @property
    def longest_wait(self) -> float:
        """How long the oldest request has been waiting, chores aside."""
        now = self._runtime.now()
        firsts = [_first(queue) for queue in self._queues[: Urgency.CHORE]]
        return max((now - ticket.since for ticket in firsts if ticket), default=0.0)

    async def turn(self, urgency: Urgency) -> None:
        await self.queue_up(urgency).admitted

    def queue_up(self, urgency: Urgency) -> Ticket:
        ticket = Ticket(urgency, self._runtime.now(), asyncio.get_running_loop().create_future())
        self._queues[urgency].append(ticket)
        self._admit()
        return ticket

    def _admit(self) -> None:
        now = self._runtime.now()
        if self._is_over():
            # discord.py sends those requests again by itself, and the next second is theirs.
            self._rest_until = now + 1
        if now < self._rest_until:
            self._alarm.set(self._rest_until)
            return
        for queue in self._queues:
            while ticket := _first(queue):
                if len(self._sent) == self._sent.maxlen and now < self._sent[0] + self._window:
                    self._alarm.set(self._sent[0] + self._window)
                    return
                self._sent.append(now)
                ticket.admitted.set_result(True)


class Turnstile:
    """Lets through one at each pass of the event loop, so that what can wait never makes a pass long."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._queue: deque[Ticket] = deque()
        self._turning = False

    @property
    def longest_wait(self) -> float:
        return self._runtime.now() - ticket.since if (ticket := _first(self._queue)) else 0.0

    def queue_up(self, urgency: Urgency) -> Ticket:
        loop = asyncio.get_running_loop()
        self._queue.append(Ticket(urgency, self._runtime.now(), loop.create_future()))
        if not self._turning:
            self._turning = True
            loop.call_soon(self._turn)
        return self._queue[-1]

    def _turn(self) -> None:
        if ticket := _first(self._queue):
            ticket.admitted.set_result(True)
            asyncio.get_running_loop().call_soon(self._turn)
        else:
            self._turning = False


def _first(queue: deque[Ticket]) -> Ticket | None:
    while queue and queue[0].admitted.done():
        queue.popleft()
    return queue[0] if queue else None
