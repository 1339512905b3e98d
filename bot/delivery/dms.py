"""Each person's DM channel, and whether their DMs are closed. Both belong to the person, and are stored."""

from msgspec.structs import replace

from bot.delivery.failures import DMS_CLOSED, Failure
from bot.delivery.limiter import Limiter, Urgency
from bot.delivery.transport import Undelivered
from bot.delivery.wire import Wire
from bot.runtime import Runtime
from data.preferences import load_person, update_person
from data.sqlite.database import Database
from engine.model.clock import HOUR

CLOSED_FOR = HOUR
"""Refusals count toward a ban of the bot's address, so for this long no activity tries again."""


class DirectMessages:
    def __init__(self, database: Database, runtime: Runtime, limiter: Limiter, wire: Wire) -> None:
        self._database = database
        self._runtime = runtime
        self._limiter = limiter
        self._wire = wire

    async def channel_of(self, user_id: int, urgency: Urgency) -> int:
        """Raises Undelivered, with no request, for somebody whose DMs were lately found closed."""
        person = await self._database.read(load_person, user_id)
        if person.dm_closed_at and self._runtime.now() < person.dm_closed_at + CLOSED_FOR:
            raise Undelivered(403, DMS_CLOSED, "Their DMs were lately found closed")
        if person.dm_channel:
            return person.dm_channel
        await self._limiter.turn(urgency)
        channel = await self._wire.open_dm(user_id)
        await self._update(user_id, dm_channel=channel)
        return channel

    async def note_refusal(self, user_id: int, failure: Failure) -> None:
        if failure is Failure.CHANNEL_GONE:
            await self._update(user_id, dm_channel=None)
        else:
            await self._update(user_id, dm_closed_at=self._runtime.now())

    async def try_again(self, user_id: int) -> None:
        """They say that they have opened their DMs."""
        await self._update(user_id, dm_closed_at=None)

    async def _update(self, user_id: int, **changes: float | None) -> None:
        await self._database.write(update_person, user_id, lambda person: replace(person, **changes))
