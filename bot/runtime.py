"""The bot's one clock, and the owner of all that it does in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias

log = logging.getLogger(__name__)

Task: TypeAlias = asyncio.Task[None]


class Runtime:
    def __init__(
        self, now: Callable[[], float], sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    ) -> None:
        self.now = now
        self.sleep = sleep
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

    def later(self, delay: float, callback: Callable[[], object]) -> Task:
        """Calls back after `delay` seconds, unless the returned task is cancelled first."""

        async def wait() -> None:
            await self.sleep(delay)
            callback()

        return self.spawn(wait())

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
        self._task: Task | None = None
        self._at = 0.0

    @property
    def is_set(self) -> bool:
        return self._task is not None

    def set(self, at: float) -> None:
        if self._task is None or at < self._at:
            self.cancel()
            self._at = at
            # The extra millisecond keeps a timer that rounds down from ringing before its time.
            self._task = self._runtime.later(max(0.0, at - self._runtime.now()) + 0.001, self._ring)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    def _ring(self) -> None:
        self._task = None
        self._callback()
