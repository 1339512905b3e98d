"""What all deliveries share."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.delivery.limiter import Limiter, Urgency
from bot.delivery.wire import Wire
from bot.runtime import Runtime
from bot.screens.voice import Emojis
from bot.tables.hall import Hall
from data.database import Database
from data.preferences import load_person, update_person

LONGEST_BOARD_DELAY = 8.0


@dataclass
class Office:
    hall: Hall
    database: Database
    runtime: Runtime
    wire: Wire
    limiter: Limiter
    emojis: Emojis
    pauses: bool
    busy_tables: int = 0

    @property
    def board_delay(self) -> float:
        """How long a board gathers moves before it is edited: the more tables share the limit, the longer."""
        return min(LONGEST_BOARD_DELAY, 1 + self.busy_tables / 25) if self.pauses else 0

    @property
    def picture_delay(self) -> float:
        """The same for the board's picture in the panel of somebody who is only watching."""
        return 4 * self.board_delay

    async def dm_channel(self, user_id: int, urgency: Urgency) -> int:
        if known := (await self.database.read(load_person, user_id)).dm_channel:
            return known
        await self.limiter.turn(urgency)
        channel = await self.wire.open_dm(user_id)
        await self.remember_dm_channel(user_id, channel)
        return channel

    async def remember_dm_channel(self, user_id: int, channel: int | None) -> None:
        await self.database.write(update_person, user_id, lambda person: replace(person, dm_channel=channel))
