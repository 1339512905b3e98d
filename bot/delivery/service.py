"""Gives each table that has something to show a desk, and takes it away once all is shown."""

from contextlib import suppress

from bot.delivery.context import DeliveryContext
from bot.delivery.table_sync import TableSync
from bot.refusal import Refusal
from bot.tables.snapshot import TableSnapshot
from data import tables as rows


class Delivery:
    def __init__(self, context: DeliveryContext) -> None:
        self._context = context
        self._desks: dict[int, TableSync] = {}
        self._untold: dict[int, None] = {}
        context.tables.listeners.append(self._show)

    async def load(self) -> None:
        self._untold = dict.fromkeys(await self._context.database.read(rows.untold_tables))

    async def catch_up(self) -> None:
        """Delivers whatever the last run had committed and not yet shown."""
        for table_id in list(self._untold):
            await self._load(table_id)

    async def desk(self, table_id: int) -> TableSync:
        if table_id not in self._desks:
            snapshot = await self._context.tables.look(table_id)
            if table_id not in self._desks:
                self._open(snapshot)
        desk = self._desks[table_id]
        await desk.load(trusted=table_id not in self._untold)
        self._untold.pop(table_id, None)
        return desk

    async def store(self) -> None:
        for desk in list(self._desks.values()):
            await desk.store()

    def _show(self, snapshot: TableSnapshot) -> None:
        if desk := self._desks.get(snapshot.table.id):
            desk.show(snapshot)
        else:
            self._open(snapshot)
            self._context.runtime.spawn(self._load(snapshot.table.id))

    async def _load(self, table_id: int) -> None:
        with suppress(Refusal):
            await self._context.insist(lambda: self.desk(table_id))

    def _open(self, snapshot: TableSnapshot) -> None:
        context, table = self._context, snapshot.table
        self._desks[table.id] = TableSync(context, snapshot, lambda: self._close(table.id, table.place))
        context.busy_tables += 1
        context.busy_places[table.place] += 1

    def _close(self, table_id: int, place: int) -> None:
        del self._desks[table_id]
        self._context.busy_tables -= 1
        self._context.busy_places[place] -= 1
        if not self._context.busy_places[place]:
            del self._context.busy_places[place]
