"""One timer for every activity's deadlines, which are read from the database."""

import asyncio
import logging
from collections.abc import Callable
from sqlite3 import Connection

from bot.refusal import Refusal
from bot.runtime import Alarm, Runtime
from bot.store.saving import Stored
from bot.store.store import Store
from data.activities import due_activities
from data.sqlite.database import Database, StorageFailed
from data.sqlite.facts import save_fact
from engine.model.clock import MINUTE

log = logging.getLogger(__name__)

HEARTBEAT = 10 * MINUTE
"""How often an idle bot notes that it is running, so that it can tell how long a crash lasted."""
RETRY = 5.0
AT_ONCE = 8
MOST_DUE = 500
BACKLOG_A_SECOND = 10
"""After a long outage thousands of slow tables are due. All at once, they would crowd out the live ones."""
PROBE_BYTES = 2**18
"""More than any one change needs. A nearly full disk would take a smaller write, and still refuse moves."""


class Scheduler:
    def __init__(self, store: Store, database: Database, runtime: Runtime) -> None:
        self._store = store
        self._outages = store.outages
        self._database = database
        self._runtime = runtime
        self._alarm = Alarm(runtime, self.run)
        self._waking: set[int] = set()
        self._due_again: set[int] = set()
        """Those that were found due while they were being woken, as by a second note."""
        self._held_up: set[Callable[[Connection], bool]] = set()
        """The steps of long jobs that the database refused."""
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._beat_at = self._backlog_until = 0.0
        store.listeners.append(self._note_commit)
        store.on_note = self.run
        store.outages.on_stall = lambda: self._alarm.set(runtime.now() + RETRY)

    def run(self) -> None:
        """Wakes what is due. Without a gateway it wakes nothing, so call it again on reconnecting."""
        if self._outages.deaf_since is None:
            self._runtime.spawn(self._wake_due())

    def work_through(self, step: Callable[[Connection], bool]) -> None:
        """Repeats a step until it gives False. Each is a transaction of its own, so that moves go between."""
        self._runtime.spawn(self._repeat(step))

    async def _repeat(self, step: Callable[[Connection], bool]) -> None:
        try:
            while await self._database.write(step):
                pass
        except StorageFailed as error:
            self._held_up.add(step)
            self._try_again(error, "Work in the background is")

    def _note_commit(self, stored: Stored) -> None:
        state = stored.snapshot.state
        wake_at, committed_at = stored.kind.wake_at(state), state.outages_until
        if wake_at == committed_at:
            # It asks to be woken at the very time of this commit, so do that without a timer.
            self.run()
        elif wake_at is not None:
            self._alarm.set(wake_at)

    async def _wake_due(self) -> None:
        try:
            if self._outages.stalled_since is not None:
                await self._database.write(_probe)
                await self._outages.end_stall(self._runtime.now())
            now = self._runtime.now()
            due, with_notes, upcoming = await self._database.read(due_activities, self._backlog_until, now)
            self._alarm.set(min(upcoming or now + HEARTBEAT, now + HEARTBEAT))
            while self._held_up:
                self.work_through(self._held_up.pop())
            if due[MOST_DUE:] and not self._backlog_until:
                self._backlog_until = now
                self._runtime.spawn(self._work_off(due[MOST_DUE:]))
                del due[MOST_DUE:]
            for activity_id in due:
                if activity_id in self._waking:
                    self._due_again.add(activity_id)
                    self._alarm.set(now + 1)
                else:
                    self._waking.add(activity_id)
                    self._runtime.spawn(self._wake(activity_id, has_notes=activity_id in with_notes))
            if now >= self._beat_at + HEARTBEAT:
                self._beat_at = now
                await self._database.write(self._outages.note_alive, now)
        except StorageFailed as error:
            self._try_again(error)

    async def _work_off(self, backlog: list[int]) -> None:
        try:
            for activity_id in backlog:
                await self._runtime.sleep(1 / BACKLOG_A_SECOND)
                await self._wake(activity_id, has_notes=True)
        finally:
            self._backlog_until = 0.0
        self.run()

    async def _wake(self, activity_id: int, *, has_notes: bool) -> None:
        try:
            if await self._is_heard_past_deadline(activity_id):
                async with self._slots:
                    await self._store.wake(activity_id, has_notes=has_notes)
                if activity_id in self._due_again:
                    self.run()
        except StorageFailed as error:
            self._try_again(error)
        except Refusal as refusal:
            log.debug("Activity %d was not woken: %s", activity_id, refusal.code)
        finally:
            self._waking.discard(activity_id)
            self._due_again.discard(activity_id)

    async def _is_heard_past_deadline(self, activity_id: int) -> bool:
        """A connection can die without closing. Nobody is timed out until it is known to be alive."""
        if self._outages.confirm is None:
            return True
        kind, snapshot = await self._store.find(activity_id)
        deadline = kind.deadline(snapshot.state)
        if deadline is None or not self._outages.heard_at < deadline <= self._runtime.now():
            return True
        return await self._outages.confirm(deadline)

    def _try_again(self, error: StorageFailed, what: str = "Deadlines are") -> None:
        log.warning("%s on hold: %s", what, error)
        self._alarm.set(self._runtime.now() + RETRY)


def _probe(connection: Connection) -> None:
    save_fact(connection, "probe", " " * PROBE_BYTES)
    connection.execute("DELETE FROM facts WHERE name = 'probe'")
