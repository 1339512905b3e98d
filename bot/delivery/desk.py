"""All the messages of one table."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from msgspec import json
from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.office import Office
from bot.delivery.plan import dm_slot, ephemeral_slot, plan
from bot.delivery.post import Post, Token
from bot.delivery.runner import Runner
from bot.delivery.transport import Undelivered
from bot.delivery.wire import Shown
from bot.refusal import Refusal
from bot.runtime import Alarm
from bot.screens.terms import title
from bot.screens.voice import Voice
from bot.tables.sitting import Draft, Sitting
from bot.tables.table import Stage
from data import tables as rows
from data.database import StorageFailed
from data.privacy import finish_erasures

log = logging.getLogger(__name__)

FILING_INTERVAL = 30.0
"""How often tokens, and what each message shows, are stored. A crash costs only an edit."""


class Desk:
    def __init__(self, office: Office, sitting: Sitting, on_idle: Callable[[], object]) -> None:
        self._office = office
        self._sitting = sitting
        self._id = sitting.table.id
        self._on_idle = on_idle
        self._runners: dict[str, Runner] = {}
        self._filing = Alarm(office.runtime, lambda: office.runtime.spawn(self._file()))
        self._loading = asyncio.Lock()
        self._loaded = self._opening_thread = self._touched = False
        self._appearance: object = None
        self._filed: tuple[dict[str, bytes], bytes | None] | None = None

    async def load(self, *, trusted: bool) -> None:
        """Without `trusted`, the bot stopped before it had stored what the messages show."""
        self._touch()
        async with self._loading:
            if not self._loaded:
                for slot, state in (await self._office.database.read(rows.load_messages, self._id)).items():
                    post = json.decode(state, type=Post)
                    post.shown = post.shown if trusted else None
                    self._runners[slot] = Runner(self._office, self._id, post, self._save, self._rest)
                self._loaded = True
                self.show(self._sitting)

    def show(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._touch()
        if not self._loaded:
            return
        wanted = plan(sitting, self._office.emojis, pictures=self._office.sends_pictures)
        for slot in [*wanted, *(slot for slot in self._runners if slot not in wanted)]:
            self._runner(slot).wanted = wanted.get(slot)
        if self._appearance != (appearance := _appearance(sitting)):
            self._appearance = appearance
            for runner in sorted(self._runners.values(), key=_urgency):
                runner.poke()
        if sitting.table.wants_thread and not self._opening_thread:
            self._opening_thread = True
            self._office.runtime.spawn(self._open_thread())

    def offer_token(self, message: int, token: Token) -> Runner | None:
        """Keeps a tap's token for the message that was tapped, if that is one of the table's."""
        runner = next((runner for runner in self._runners.values() if runner.post.message == message), None)
        if runner:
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
            await self._office.wire.dismiss(old.secret, old.handle)

    async def store(self) -> bool:
        """Stores what is known of the messages. True if they all show the table as it is."""
        told = self._is_told
        filing = (self._states(), self._sitting.state if told else None)
        if self._loaded and (filing != self._filed or self._touched):
            if await self._office.database.write(_file, self._id, *filing, self._is_closed):
                self._office.hall.forget_closed()
            self._filed = filing
        return told

    @property
    def _is_told(self) -> bool:
        is_ready = self._loaded and not self._opening_thread
        return is_ready and all(one.is_idle for one in self._runners.values())

    @property
    def _is_closed(self) -> bool:
        return self._sitting.table.stage is Stage.CLOSED

    def _rest(self) -> None:
        """A closed table is stored at once, or a bot that keeps crashing would redo ever more of them."""
        if self._is_closed and self._is_told:
            self._office.runtime.spawn(self._store_early())

    async def _store_early(self) -> None:
        with suppress(StorageFailed):
            await self.store()

    def _runner(self, slot: str) -> Runner:
        if slot not in self._runners:
            self._runners[slot] = Runner(self._office, self._id, Post(), self._save, self._rest)
        return self._runners[slot]

    def _states(self) -> dict[str, bytes]:
        return {slot: json.encode(one.post) for slot, one in self._runners.items() if not one.post.is_empty}

    def _touch(self) -> None:
        self._touched = True
        self._filing.set(self._office.runtime.now() + FILING_INTERVAL)

    async def _save(self) -> None:
        self._touch()
        await self._office.database.write(rows.save_messages, self._id, self._states())

    async def _file(self) -> None:
        quiet, self._touched = not self._touched, False
        try:
            told = await self.store()
        except StorageFailed:
            told = False
        if quiet and told and not self._touched:
            self._on_idle()
        else:
            self._filing.set(self._office.runtime.now() + FILING_INTERVAL)

    async def _open_thread(self) -> None:
        office, table = self._office, self._sitting.table
        name, thread = title(Voice.for_everybody(table.language, {}), table), None
        await office.limiter.turn(Urgency.PANEL)
        try:
            thread = await office.wire.open_thread(table.channel, name)
        except Undelivered as error:
            log.info("Table %d stays in its channel, since a thread could not be made: %s", self._id, error)

        def move(draft: Draft) -> None:
            draft.table.wants_thread, draft.table.thread = False, thread

        try:
            with suppress(Refusal):
                await office.insist(lambda: office.hall.change(self._id, move))
        finally:
            self._opening_thread = False


def _urgency(runner: Runner) -> Urgency:
    return runner.wanted.urgency if runner.wanted else Urgency.CHORE


def _appearance(sitting: Sitting) -> object:
    """All that a message may show. Every other commit only notes a delivery, and needs no screen built."""
    table, hand = sitting.table, sitting.hand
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
