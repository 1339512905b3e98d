"""Every table, and the one way to change one: copy it, edit, play on, commit, and only then tell."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from random import Random
from sqlite3 import Connection
from typing import TypeVar
from weakref import WeakValueDictionary

from msgspec import json

from bot.refusal import Refusal
from bot.runtime import Runtime
from bot.settings import Settings
from bot.store.outages import Outages
from bot.tables import saving
from bot.tables.autoplay import advance
from bot.tables.lifecycle import close, pause, renew
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Ending, Pause, Stage, Table
from bot.tables.waits import forgive, keep_waits, next_wake
from data import tables as rows
from data.privacy import finish_erasures
from data.sqlite.database import Database, StorageFailed
from engine.errors import EngineError

log = logging.getLogger(__name__)

T = TypeVar("T")

CACHED_TABLES = 1000


class TableStore:
    def __init__(self, database: Database, runtime: Runtime, settings: Settings, random: Random) -> None:
        self.random = random
        self.outages = Outages(database)
        self.listeners: list[Callable[[TableSnapshot], None]] = []
        """Told of each commit."""
        self.is_full = False
        """The bot is past its ceiling, and opens no table."""
        self._database = database
        self._runtime = runtime
        self._settings = settings
        self._cache: OrderedDict[int, TableSnapshot] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def look(self, table_id: int) -> TableSnapshot:
        if snapshot := self._cache.get(table_id):
            return snapshot
        async with self._lock(table_id):
            return await self._load(table_id)

    async def tables_of(self, user_id: int) -> list[TableSnapshot]:
        return [await self.look(table_id) for table_id in await self._database.read(rows.tables_of, user_id)]

    async def tables_in(self, guild_id: int, channel_id: int | None = None) -> list[TableSnapshot]:
        ids = await self._database.read(rows.tables_in, guild_id, channel_id)
        return [await self.look(table_id) for table_id in ids]

    async def check_room_for(self, user_id: int) -> None:
        if len(await self._database.read(rows.tables_of, user_id)) >= self._settings.tables_per_user:
            raise Refusal("user-limit", limit=self._settings.tables_per_user)

    async def open(self, table: Table) -> TableSnapshot:
        if self.is_full:
            raise Refusal("busy")
        draft = Draft(TableSnapshot(table, None, json.encode(table)), self._runtime.now(), self.random)
        draft.table.outages_until = draft.now
        renew(draft)
        async with self._lock(table.id):
            return await self._commit(None, draft)

    async def change(self, table_id: int, edit: Callable[[Draft], T]) -> T:
        """Raises Refusal, EngineError or StorageFailed with nothing changed."""
        async with self._lock(table_id):
            before = await self._load(table_id)
            try:
                draft = self._draft(before)
                outcome = edit(draft)
                await advance(draft, pauses=self._settings.pauses)
                if saving.has_new_events(before, draft) or json.encode(draft.table) != before.state:
                    draft.table.outages_until = draft.now
                    await self._commit(before, draft)
            except (Refusal, EngineError, StorageFailed):
                raise
            except Exception:
                await self._set_aside(before)
                raise Refusal("table-fault") from None
            return outcome

    async def wake(self, table_id: int) -> None:
        """Does whatever is due."""
        table = (await self.look(table_id)).table
        if table.stage is Stage.CLOSED and table.expires_at <= self._runtime.now():
            self._cache.pop(table_id, None)
            if await self._database.write(_delete, table_id):
                self.forget_closed()
            return
        try:
            await self.change(table_id, lambda draft: None)
        except EngineError:
            await self.set_aside(table_id)

    async def set_aside(self, table_id: int) -> None:
        """Call it while handling the table's error, which it logs."""
        async with self._lock(table_id):
            await self._set_aside(await self._load(table_id))

    async def close_all(self, guild_id: int, channel_id: int | None, ending: Ending) -> None:
        for table_id in await self._database.read(rows.tables_in, guild_id, channel_id):
            with suppress(Refusal):
                await self.change(table_id, lambda draft: close(draft, ending))

    def forget_closed(self) -> None:
        """Drops closed tables from memory, after an erasure may have deleted some."""
        for table_id in [
            key for key, snapshot in self._cache.items() if snapshot.table.stage is Stage.CLOSED
        ]:
            del self._cache[table_id]

    def _draft(self, before: TableSnapshot) -> Draft:
        draft = Draft(before, self._runtime.now(), self.random)
        forgive(draft, self.outages.until(draft.now))
        return draft

    async def _commit(self, before: TableSnapshot | None, draft: Draft) -> TableSnapshot:
        # Should this task be cancelled, the write may still land, and the table must be read afresh.
        self._cache.pop(draft.table.id, None)
        try:
            state = await self._database.write(self._save, before, draft)
        except StorageFailed:
            self.outages.begin_stall(draft.now)
            raise
        snapshot = self._remember(TableSnapshot(draft.table, draft.hand, state))
        for listener in self.listeners:
            listener(snapshot)
        await self.outages.end_stall(self._runtime.now())
        return snapshot

    def _save(self, connection: Connection, before: TableSnapshot | None, draft: Draft) -> bytes:
        if before is None:
            table, settings = draft.table, self._settings
            crowd = rows.crowding(connection, table.host, table.guild, table.channel)
            limits = (settings.tables_per_user, settings.tables_per_channel, settings.tables_per_server)
            for name, count, limit in zip(crowd._fields, crowd, limits, strict=True):
                if count >= limit:
                    raise Refusal(f"{name}-limit", limit=limit)
        self.outages.note_alive(connection, draft.now)
        return saving.save(connection, before, draft)

    async def _set_aside(self, before: TableSnapshot) -> None:
        """Stops a table that raised, so that it harms no other. Its players can resume or end it."""
        log.exception("Table %d was set aside after an unexpected error", before.table.id)
        table, now = before.table, self._runtime.now()
        # Telling of the pause may raise again, and must not go round in circles.
        if (table.paused is Pause.FAULT or table.stage is not Stage.PLAYING) and next_wake(table) > now:
            return
        draft = Draft(before, now, self.random)
        draft.table.vote = None
        if draft.table.stage is Stage.PLAYING:
            pause(draft, Pause.FAULT)
        renew(draft)
        keep_waits(draft)
        await self._commit(before, draft)

    async def _load(self, table_id: int) -> TableSnapshot:
        if snapshot := self._cache.get(table_id):
            return snapshot
        stored = await self._database.read(rows.load_table, table_id)
        if stored is None:
            raise Refusal("no-such-table")
        try:
            return self._remember(TableSnapshot.load(*stored))
        except Exception:
            log.exception("Table %d cannot be read, and was set aside", table_id)
            await self._database.write(rows.shelve_table, table_id)
            raise Refusal("table-fault") from None

    def _remember(self, snapshot: TableSnapshot) -> TableSnapshot:
        self._cache[snapshot.table.id] = snapshot
        if len(self._cache) > CACHED_TABLES:
            self._cache.popitem(last=False)
        return snapshot

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def _delete(connection: Connection, table_id: int) -> bool:
    """True if somebody's erasure was waiting for this table, and is now done."""
    rows.delete_table(connection, table_id)
    return bool(finish_erasures(connection))
