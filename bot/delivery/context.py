"""What all deliveries share."""

from collections import Counter
from dataclasses import dataclass, field

from bot.delivery.dms import DirectMessages
from bot.delivery.first_answer import FirstAnswer
from bot.delivery.follow_ups import FollowUps
from bot.delivery.limiter import Limiter, Turnstile
from bot.delivery.machine.pacing import Delays
from bot.delivery.members import Members
from bot.delivery.shedding import Shed, Shedding
from bot.delivery.transport import Transport
from bot.delivery.wire import Wire
from bot.runtime import Runtime
from bot.store.store import Store
from bot.ui.blocks import Emoji
from data.sqlite.database import Database
from engine.pieces.tiles import Tile

LONGEST_BOARD_DELAY = 9.6
SHED_BOARD_DELAY = 60.0
ONLOOKER_DELAY = 1.3
FULL_HOUSE = 100
MOST_PICTURES_WAITING = 60
CHANNEL_SECONDS_A_BOARD = 1.5
"""A channel takes about one edit a second, and its settlements and lobby cards need some of those."""


@dataclass
class DeliveryContext:
    store: Store
    database: Database
    runtime: Runtime
    transport: Transport
    wire: Wire
    follow_ups: FollowUps
    dms: DirectMessages
    members: Members
    limiter: Limiter
    turnstile: Turnstile
    emojis: dict[tuple[Tile, bool], Emoji]
    pauses: bool
    shedding: Shedding = field(default_factory=Shedding)
    first_answers: dict[str, FirstAnswer] = field(default_factory=dict)
    """By token, while a tap's handler waits for delivery to answer it."""
    loop_lag: float = 0.0
    _places: dict[int, int] = field(default_factory=dict)
    """For each busy table, the channel that its board is in."""
    _boards_in: Counter[int] = field(default_factory=Counter)

    def note_busy(self, table_id: int, place: int | None) -> None:
        """`place` is the channel that the table's board is in, or None once it is at rest."""
        if place == (old := self._places.get(table_id)):
            return
        if old is not None:
            del self._places[table_id]
            self._boards_in[old] -= 1
            if not self._boards_in[old]:
                del self._boards_in[old]
        if place is not None:
            self._places[table_id] = place
            self._boards_in[place] += 1

    @property
    def busy_tables(self) -> int:
        """Those with a move, or a message to deliver, in about the last minute."""
        return len(self._places)

    @property
    def is_full_house(self) -> bool:
        return self.busy_tables >= FULL_HOUSE

    @property
    def sends_pictures(self) -> bool:
        """With boards shed already, a long queue does not wait for the next level: prompts stand in it."""
        is_swamped = self.wire.pictures.waiting > 2 * MOST_PICTURES_WAITING
        return self.wire.pictures.is_working and self.shedding.level < (
            Shed.BOARDS if is_swamped else Shed.PICTURES
        )

    def delays(self, channel: int) -> Delays:
        """The more tables share a limit, the longer an edit that nobody must act on can wait."""
        usual = min(LONGEST_BOARD_DELAY, 1 + self.busy_tables / 20) if self.pauses else 0
        shared = CHANNEL_SECONDS_A_BOARD * (self._boards_in[channel] - 1) * self.pauses
        return Delays(
            board=SHED_BOARD_DELAY if self.shedding.level >= Shed.BOARDS else max(usual, shared),
            onlooker=ONLOOKER_DELAY if self.pauses and self.is_full_house else 0,
            picture=6 * usual,
            holds_receipts=self.is_full_house,
        )
