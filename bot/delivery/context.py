"""What all deliveries share."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.delivery.follow_ups import FollowUps
from bot.delivery.limiter import Limiter, Turnstile, Urgency
from bot.delivery.shedding import Shed, Shedding
from bot.delivery.transport import Transport
from bot.delivery.wire import Wire
from bot.runtime import Runtime
from bot.tables.store import TableStore
from bot.ui.blocks import Emoji
from data.preferences import load_person, update_person
from data.sqlite.database import Database, StorageFailed
from engine.pieces.tiles import Tile

STORAGE_RETRY = 5.0
LONGEST_BOARD_DELAY = 9.6
SHED_BOARD_DELAY = 60.0
ONLOOKER_DELAY = 1.3
FULL_HOUSE = 100
MOST_PICTURES_WAITING = 60
CHANNEL_SECONDS_A_BOARD = 1.5
"""A channel takes about one edit a second, and its settlements and lobby cards need some of those."""


@dataclass
class DeliveryContext:
    tables: TableStore
    database: Database
    runtime: Runtime
    transport: Transport
    wire: Wire
    follow_ups: FollowUps
    limiter: Limiter
    turnstile: Turnstile
    emojis: dict[tuple[Tile, bool], Emoji]
    pauses: bool
    shedding: Shedding = field(default_factory=Shedding)
    loop_lag: float = 0.0
    busy_tables: int = 0
    """Those with a move, or a message to deliver, in about the last minute."""
    busy_places: Counter[int] = field(default_factory=Counter)
    """The same, by the channel that their board is in."""

    @property
    def is_full_house(self) -> bool:
        return self.busy_tables >= FULL_HOUSE

    @property
    def sends_pictures(self) -> bool:
        """With boards shed already, a long queue does not wait for the next level: prompts stand in it."""
        is_swamped = self.wire.pictures.waiting > 2 * MOST_PICTURES_WAITING
        return self.shedding.level < (Shed.BOARDS if is_swamped else Shed.PICTURES)

    def board_delay(self, channel: int) -> float:
        """How long a board gathers moves before it is edited: the more tables share a limit, the longer."""
        if self.shedding.level >= Shed.BOARDS:
            return SHED_BOARD_DELAY
        return max(self._usual_delay, CHANNEL_SECONDS_A_BOARD * (self.busy_places[channel] - 1) * self.pauses)

    @property
    def picture_delay(self) -> float:
        """The same for the board's picture in the panel of somebody who is only watching."""
        return 6 * self._usual_delay

    @property
    def onlooker_delay(self) -> float:
        """The same for the text of such a panel."""
        return ONLOOKER_DELAY if self.pauses and self.is_full_house else 0

    @property
    def _usual_delay(self) -> float:
        return min(LONGEST_BOARD_DELAY, 1 + self.busy_tables / 20) if self.pauses else 0

    async def insist(self, work: Callable[[], Awaitable[object]]) -> None:
        """Tries until the database lets the work be done."""
        while True:
            try:
                await work()
                return
            except StorageFailed:
                await self.runtime.sleep(STORAGE_RETRY)

    async def dm_channel(self, user_id: int, urgency: Urgency) -> int:
        if known := (await self.database.read(load_person, user_id)).dm_channel:
            return known
        await self.limiter.turn(urgency)
        channel = await self.wire.open_dm(user_id)
        await self.remember_dm_channel(user_id, channel)
        return channel

    async def remember_dm_channel(self, user_id: int, channel: int | None) -> None:
        await self.database.write(update_person, user_id, lambda person: replace(person, dm_channel=channel))
