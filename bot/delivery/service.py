"""Keeps an `ActivitySync` for each activity that has something to show, until all of it is shown."""

from contextlib import suppress

from bot.delivery.activity_sync import ActivitySync
from bot.delivery.context import DeliveryContext
from bot.refusal import Refusal
from bot.store.saving import Stored
from data.activities import untold_activities
from data.sqlite.database import StorageFailed

STORAGE_RETRY = 5.0


class Delivery:
    def __init__(self, context: DeliveryContext) -> None:
        self._context = context
        self._syncs: dict[int, ActivitySync] = {}
        self._untold: dict[int, None] = {}
        context.store.listeners.append(self._show)

    async def load(self) -> None:
        self._untold = dict.fromkeys(await self._context.database.read(untold_activities))

    async def catch_up(self) -> None:
        """Delivers whatever the last run had committed and not yet shown."""
        for activity_id in list(self._untold):
            await self._load(activity_id)

    async def messages(self, activity_id: int) -> ActivitySync:
        if activity_id not in self._syncs:
            stored = await self._context.store.find(activity_id)
            if activity_id not in self._syncs:
                self._open(stored)
        sync = self._syncs[activity_id]
        await sync.load(trusted=activity_id not in self._untold)
        self._untold.pop(activity_id, None)
        return sync

    async def store(self) -> None:
        for sync in list(self._syncs.values()):
            await sync.store()

    def _show(self, stored: Stored) -> None:
        activity_id = stored.snapshot.state.id
        if sync := self._syncs.get(activity_id):
            sync.show(stored)
        else:
            self._open(stored)
            self._context.runtime.spawn(self._load(activity_id))

    async def _load(self, activity_id: int) -> None:
        """Tries until the database lets it be done."""
        with suppress(Refusal):
            while True:
                with suppress(StorageFailed):
                    await self.messages(activity_id)
                    return
                await self._context.runtime.sleep(STORAGE_RETRY)

    def _open(self, stored: Stored) -> None:
        activity_id = stored.snapshot.state.id
        self._syncs[activity_id] = ActivitySync(self._context, stored, lambda: self._syncs.pop(activity_id))
