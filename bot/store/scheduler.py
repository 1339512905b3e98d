"""One timer for every table's deadlines, which are read from the database."""

import asyncio
import logging

from bot.refusal import Refusal
from bot.runtime import Alarm, Runtime
from bot.tables.store import TableStore
from bot.tables.waits import next_wake
from data import tables as rows
from data.sqlite.database import Database, StorageFailed
from engine.model.clock import MINUTE

log = logging.getLogger(__name__)

HEARTBEAT = 10 * MINUTE
"""How often an idle bot notes that it is running, so that it can tell how long a crash lasted."""
RETRY = 5.0
AT_ONCE = 8
MOST_DUE = 500
BACKLOG_A_SECOND = 10
"""After a long outage thousands of slow tables are due. All at once, they would crowd out the live ones."""


class Scheduler:
    def __init__(self, tables: TableStore, database: Database, runtime: Runtime) -> None:
        self._tables = tables
        self._database = database
        self._runtime = runtime
        self._alarm = Alarm(runtime, self.run)
        self._waking: set[int] = set()
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._beat_at = self._backlog_until = 0.0
        tables.listeners.append(lambda snapshot: self._alarm.set(next_wake(snapshot.table)))

    def run(self) -> None:
        """Wakes what is due. While the bot is deaf nothing is, and it must be run again afterwards."""
        if self._tables.outages.deaf_since is None:
            self._runtime.spawn(self._wake_due())

    async def _wake_due(self) -> None:
        now = self._runtime.now()
        try:
            due, upcoming = await self._database.read(rows.due_tables, self._backlog_until, now)
            self._alarm.set(min(upcoming or now + HEARTBEAT, now + HEARTBEAT))
            if due[MOST_DUE:] and not self._backlog_until:
                self._backlog_until = now
                self._runtime.spawn(self._work_off(due[MOST_DUE:]))
                del due[MOST_DUE:]
            for table_id in due:
                if table_id in self._waking:
                    self._alarm.set(now + 1)
                else:
                    self._waking.add(table_id)
                    self._runtime.spawn(self._wake(table_id))
            if now >= self._beat_at + HEARTBEAT:
                self._beat_at = now
                await self._database.write(self._tables.outages.note_alive, now)
        except StorageFailed as error:
            self._try_again(error)

    async def _work_off(self, backlog: list[int]) -> None:
        try:
            for table_id in backlog:
                await self._runtime.sleep(1 / BACKLOG_A_SECOND)
                await self._wake(table_id)
        finally:
            self._backlog_until = 0.0
        self.run()

    async def _wake(self, table_id: int) -> None:
        try:
            async with self._slots:
                await self._tables.wake(table_id)
        except StorageFailed as error:
            self._try_again(error)
        except Refusal as refusal:
            log.debug("Table %d was not woken: %s", table_id, refusal.code)
        finally:
            self._waking.discard(table_id)

    def _try_again(self, error: StorageFailed) -> None:
        log.warning("Deadlines are on hold: %s", error)
        self._alarm.set(self._runtime.now() + RETRY)
