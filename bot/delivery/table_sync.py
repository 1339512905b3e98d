"""All the messages of one table."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from msgspec import json
from msgspec.structs import replace

from bot.delivery.context import DeliveryContext
from bot.delivery.limiter import Urgency
from bot.delivery.message_sync import MessageSync
from bot.delivery.plan import dm_slot, ephemeral_slot, plan
from bot.delivery.post import Post, Token
from bot.delivery.transport import Undelivered
from bot.delivery.wire import Shown
from bot.refusal import Refusal
from bot.runtime import Alarm
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Stage
from bot.ui.terms import title
from bot.ui.voice import Voice
from data import tables as rows
from data.privacy import finish_erasures
from data.sqlite.database import StorageFailed

log = logging.getLogger(__name__)

FILING_INTERVAL = 30.0
"""How often tokens, and what each message shows, are stored. A crash costs only an edit."""


class TableSync:
    def __init__(
        self, context: DeliveryContext, snapshot: TableSnapshot, on_idle: Callable[[], object]
    ) -> None:
        self._context = context
        self._snapshot = snapshot
        self._id = snapshot.table.id
        self._on_idle = on_idle
        self._runners: dict[str, MessageSync] = {}
        self._filing = Alarm(context.runtime, lambda: context.runtime.spawn(self._file()))
        self._loading = asyncio.Lock()
        self._loaded = self._opening_thread = self._touched = False
        self._appearance: object = None
        self._filed: tuple[dict[str, bytes], bytes | None] | None = None

    async def load(self, *, trusted: bool) -> None:
        """Without `trusted`, the bot stopped before it had stored what the messages show."""
        self._touch()
        async with self._loading:
            if not self._loaded:
                for slot, state in (await self._context.database.read(rows.load_messages, self._id)).items():
                    post = json.decode(state, type=Post)
                    post.shown = post.shown if trusted else None
                    self._runners[slot] = MessageSync(self._context, self._id, post, self._save, self._rest)
                self._loaded = True
                self.show(self._snapshot)

    def show(self, snapshot: TableSnapshot) -> None:
        self._snapshot = snapshot
        self._touch()
        if not self._loaded:
            return
        wanted = plan(snapshot, self._context.emojis, pictures=self._context.sends_pictures)
        for slot in [*wanted, *(slot for slot in self._runners if slot not in wanted)]:
            self._runner(slot).wanted = wanted.get(slot)
        if self._appearance != (appearance := _appearance(snapshot)):
            self._appearance = appearance
            for runner in sorted(self._runners.values(), key=_urgency):
                runner.poke()
        if snapshot.table.wants_thread and not self._opening_thread:
            self._opening_thread = True
            self._context.runtime.spawn(self._open_thread())

    def runner_of(self, message: int) -> MessageSync | None:
        return next((runner for runner in self._runners.values() if runner.post.message == message), None)

    def offer_token(self, message: int, token: Token) -> MessageSync | None:
        """Keeps a tap's token for the message that was tapped, if that is one of the table's."""
        if runner := self.runner_of(message):
            runner.take_token(token)
        return runner

    def has_replaced(self, user_id: int, message: int) -> bool:
        """Whether a DM is older than the user's present panel."""
        return message < (self._runner(dm_slot(user_id)).post.message or 0)

    def check_dm(self, user_id: int) -> None:
        self._runner(dm_slot(user_id)).redo()

    async def adopt(self, user_id: int, message: int, token: Token, shown: Shown | None) -> None:
        """Makes an ephemeral message the user's panel, in place of any earlier one."""
        runner = self._runner(ephemeral_slot(user_id))
        post = runner.post
        old = post.token if post.message != message else None
        post.message, post.shown = message, shown
        runner.take_token(token)
        runner.poke()
        await self._save()
        if old:
            await self._context.wire.dismiss(old.secret, old.handle)

    async def store(self) -> bool:
        """Stores what is known of the messages. True if they all show the table as it is."""
        told = self._is_told
        filing = (self._states(), self._snapshot.state if told else None)
        if self._loaded and (filing != self._filed or self._touched):
            if await self._context.database.write(_file, self._id, *filing, self._is_closed):
                self._context.tables.forget_closed()
            self._filed = filing
        return told

    @property
    def _is_told(self) -> bool:
        is_ready = self._loaded and not self._opening_thread
        return is_ready and all(one.is_idle for one in self._runners.values())

    @property
    def _is_closed(self) -> bool:
        return self._snapshot.table.stage is Stage.CLOSED

    def _rest(self) -> None:
        """A closed table is stored at once, or a bot that keeps crashing would redo ever more of them."""
        if self._is_closed and self._is_told:
            self._context.runtime.spawn(self._store_early())

    async def _store_early(self) -> None:
        with suppress(StorageFailed):
            await self.store()

    def _runner(self, slot: str) -> MessageSync:
        if slot not in self._runners:
            self._runners[slot] = MessageSync(self._context, self._id, Post(), self._save, self._rest)
        return self._runners[slot]

    def _states(self) -> dict[str, bytes]:
        return {slot: json.encode(one.post) for slot, one in self._runners.items() if not one.post.is_empty}

    def _touch(self) -> None:
        self._touched = True
        self._filing.set(self._context.runtime.now() + FILING_INTERVAL)

    async def _save(self) -> None:
        self._touch()
        await self._context.database.write(rows.save_messages, self._id, self._states())

    async def _file(self) -> None:
        quiet, self._touched = not self._touched, False
        try:
            told = await self.store()
        except StorageFailed:
            told = False
        if quiet and told and not self._touched:
            self._on_idle()
        else:
            self._filing.set(self._context.runtime.now() + FILING_INTERVAL)

    async def _open_thread(self) -> None:
        context, table = self._context, self._snapshot.table
        name, thread = title(Voice.for_everybody(table.language, {}), table), None
        await context.limiter.turn(Urgency.PANEL)
        try:
            thread = await context.wire.open_thread(table.channel, name)
        except Undelivered as error:
            log.info("Table %d stays in its channel, since a thread could not be made: %s", self._id, error)

        def move(draft: Draft) -> None:
            draft.table.wants_thread, draft.table.thread = False, thread

        try:
            with suppress(Refusal):
                await context.insist(lambda: context.tables.change(self._id, move))
        finally:
            self._opening_thread = False


def _urgency(runner: MessageSync) -> Urgency:
    return runner.wanted.urgency if runner.wanted else Urgency.CHORE


def _appearance(snapshot: TableSnapshot) -> object:
    """All that a message may show. Every other commit only notes a delivery, and needs no screen built."""
    table, hand = snapshot.table, snapshot.hand
    seats = [replace(seat, wait=seat.wait and replace(seat.wait, delivered=True)) for seat in table.seats]
    return replace(table, seats=seats, outages_until=0), hand and (hand.number, len(hand.events))


def _file(
    connection: Connection, table_id: int, posts: dict[str, bytes], told: bytes | None, closed: bool
) -> bool:
    """True if somebody's erasure was waiting for this table, and is now done."""
    rows.save_messages(connection, table_id, posts)
    if told:
        rows.mark_told(connection, table_id, told)
    return bool(told and closed and finish_erasures(connection))
