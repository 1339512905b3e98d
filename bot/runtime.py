"""The bot's one clock, and the owner of all that it does in the background."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

log = logging.getLogger(__name__)

Task: TypeAlias = asyncio.Task[None]
Timer: TypeAlias = asyncio.TimerHandle | Task

CATCH_UP = 0.1
"""How much slower the bot's clock runs while it is ahead of the system's."""
MOST_AHEAD_AT_START = 24 * 3600


class SteadyClock:
    """Unix time that never goes back, so that no interval is stretched when the system's clock is set back.

    It then goes on from where it was, and runs a little slow until the system's clock has caught up.
    """

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._last_wall = self._last_tick = self._ahead = 0.0

    def now(self) -> float:
        wall, tick = self._wall(), time.monotonic()
        if wall < self._last_wall:
            self._ahead += self._last_wall - wall + tick - self._last_tick
        elif self._ahead:
            self._ahead = max(0.0, self._ahead - (wall - self._last_wall) * CATCH_UP)
        self._last_wall, self._last_tick = wall, tick
        return wall + self._ahead

    def resume_from(self, last_seen: float) -> None:
        """Does not go back across a restart either, unless the last run's clock was plainly wrong."""
        if 0 < (behind := last_seen - self.now()) <= MOST_AHEAD_AT_START:
            self._ahead += behind


class Runtime:
    def __init__(self, now: Callable[[], float]) -> None:
        clock = SteadyClock(now)
        self.now, self.resume_from = clock.now, clock.resume_from
        self._tasks: set[Task] = set()
        self._guests: set[asyncio.Task[Any]] = set()
        self._draining = self._stopped = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> Task:
        task = asyncio.get_running_loop().create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        if self._stopped:
            task.cancel()
        return task

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def later(self, delay: float, callback: Callable[[], object]) -> Timer:
        """Calls back after `delay` seconds, unless the timer is cancelled or the bot has stopped."""
        return asyncio.get_running_loop().call_later(delay, lambda: self._stopped or callback())

    def admit(self) -> bool:
        """Counts the running task as one for `drain` to wait for. False once that has begun."""
        if not self._draining and (task := asyncio.current_task()):
            self._guests.add(task)
            task.add_done_callback(self._guests.discard)
        return not self._draining

    async def drain(self, patience: float) -> None:
        """Lets the taps and commands that have begun finish, for a while."""
        self._draining = True
        if self._guests:
            _, late = await asyncio.wait(self._guests, timeout=patience)
            for task in late:
                task.cancel()

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _reap(self, task: Task) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())


class Alarm:
    """One callback, at the earliest of the times that it has been set for."""

    def __init__(self, runtime: Runtime, callback: Callable[[], object]) -> None:
        self._runtime = runtime
        self._callback = callback
        self._timer: Timer | None = None
        self._at = 0.0

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, at: float) -> None:
        if self._timer is None or at < self._at:
            self.cancel()
            self._at = at
            # The extra millisecond keeps a timer that rounds down from ringing before its time.
            self._timer = self._runtime.later(max(0.0, at - self._runtime.now()) + 0.001, self._ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _ring(self) -> None:
        self._timer = None
        self._callback()
