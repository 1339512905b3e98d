"""A table together with its latest hand."""

from functools import cached_property
from random import Random

from msgspec import json, msgpack

from bot.refusal import Refusal
from bot.store.activity import ActivityDraft, Snapshot
from bot.tables.table import Seat, Stage, Table
from engine.model.events import unpack
from engine.model.view import Move, View
from engine.play.hand import Hand
from engine.wall import Shuffle

_decode_table = json.Decoder(Table).decode


class TableSnapshot(Snapshot[Table]):
    def __init__(self, table: Table, hand: Hand | None, encoded: bytes) -> None:
        super().__init__(table, encoded)
        self.table = table
        self.hand = hand
        self._views: dict[int | None, View] = {}
        self._stories: dict[int | None, list[Move]] = {}

    @classmethod
    def load(cls, encoded: bytes, events: bytes | None) -> "TableSnapshot":
        table = _decode_table(encoded)
        options = table.game.read_options(table.options)
        return cls(table, Hand.from_events(table.game, options, unpack(events)) if events else None, encoded)

    @cached_property
    def _shown(self) -> Hand:
        assert self.hand
        return self.hand.until_move(self.table.veil.lines) if self.table.veil else self.hand

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self._shown.view(seat)
        return self._views[seat]

    def story(self, seat: int | None) -> list[Move]:
        if seat not in self._stories:
            self._stories[seat] = self._shown.story(seat)
        return self._stories[seat]

    @cached_property
    def commitment(self) -> str:
        assert self.hand
        return self.hand.shuffle.commitment

    @property
    def next_commitment(self) -> str:
        left_out = self.table.game.read_options(self.table.options).left_out
        return msgpack.decode(self.table.next_shuffle, type=Shuffle).without(left_out).commitment


class Draft(ActivityDraft[Table]):
    def __init__(self, snapshot: TableSnapshot, now: float, random: Random) -> None:
        super().__init__(_decode_table(snapshot.encoded), now, random)
        self.table = self.state
        self.hand = snapshot.hand.copy() if snapshot.hand else None
        self.actor: int | None = None
        """The seat whose player's own tap this change is, if they will see what comes of it."""
        self.discard_line: int | None = None
        """Where in the story this change's first discard is."""

    @property
    def playing(self) -> Hand:
        """The latest hand of a match that is going on."""
        if self.table.stage is not Stage.PLAYING or self.hand is None:
            raise Refusal("not-started" if self.table.stage is Stage.LOBBY else "table-closed")
        return self.hand

    def seat_of(self, user_id: int) -> tuple[int, Seat]:
        number = self.table.seat_of(user_id)
        if number is None:
            raise Refusal("not-seated")
        return number, self.table.seats[number]

    def take_shuffle(self) -> Shuffle:
        shuffle = msgpack.decode(self.table.next_shuffle, type=Shuffle)
        self.table.next_shuffle = msgpack.encode(self.table.game.shuffle(self.random))
        return shuffle
