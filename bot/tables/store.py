"""The store, for code that deals only with tables."""

from collections.abc import Callable
from typing import TypeVar

from bot.refusal import Refusal
from bot.settings import Settings
from bot.store.store import Store
from bot.tables.kind import TABLES
from bot.tables.limits import check_own_limit
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Table

T = TypeVar("T")


class TableStore:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.random = store.random
        self._store = store
        self._settings = settings

    async def look(self, table_id: int) -> TableSnapshot:
        return await self._store.look(TABLES, table_id)

    async def tables_of(self, user_id: int) -> list[TableSnapshot]:
        return await self._store.of_person(TABLES, user_id)

    async def tables_in(self, guild_id: int, channel_id: int | None = None) -> list[TableSnapshot]:
        return await self._store.in_place(TABLES, guild_id, channel_id)

    async def check_room_for(self, user_id: int) -> None:
        check_own_limit([one.table for one in await self.tables_of(user_id)], self._settings)

    def check_not_busy(self) -> None:
        if self._store.is_full:
            raise Refusal("busy")

    async def open(self, table: Table, edit: Callable[[Draft], object] | None = None) -> TableSnapshot:
        self.check_not_busy()
        return await self._store.open(TABLES, table, edit)

    async def change(self, table_id: int, edit: Callable[[Draft], T]) -> T:
        """Raises Refusal, EngineError or StorageFailed with nothing changed."""
        return await self._store.change(TABLES, table_id, edit)
