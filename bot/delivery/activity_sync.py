"""All the messages of one activity."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from sqlite3 import Connection

from msgspec import json
from msgspec.structs import replace

from bot.delivery.context import DeliveryContext
from bot.delivery.first_answer import FirstAnswer
from bot.delivery.limiter import Urgency
from bot.delivery.message_sync import MessageSync
from bot.delivery.plan import PLANNERS, Means, Wanted, dm_slot, ephemeral_slot
from bot.delivery.post import Post, Shown, Token
from bot.delivery.roll_call import before_posting, drop_absent_quietly
from bot.refusal import Refusal
from bot.runtime import Alarm
from bot.store.outcomes import Outcome
from bot.store.saving import Stored
from data import activities as rows
from data.privacy import has_erasures
from data.sqlite.database import StorageFailed

FILING_INTERVAL = 30.0
"""How often tokens, and what each message shows, are stored. A crash costs only an edit."""


class ActivitySync:
    def __init__(self, context: DeliveryContext, stored: Stored, on_idle: Callable[[], object]) -> None:
        self._context = context
        self._kind, self._snapshot = stored
        self.id: int = self._snapshot.state.id
        self._on_idle = on_idle
        self._messages: dict[str, MessageSync] = {}
        self._filing = Alarm(context.runtime, lambda: context.runtime.spawn(self._file()))
        self._loading = asyncio.Lock()
        self._is_loaded = self._is_touched = False
        self._appearance: object = None
        self._filed: tuple[dict[str, bytes], bytes | None] | None = None

    async def load(self, *, trusted: bool) -> None:
        """Without `trusted`, the bot stopped before it had stored what the messages show."""
        self._touch()
        async with self._loading:
            if not self._is_loaded:
                for slot, state in (await self._context.database.read(rows.load_messages, self.id)).items():
                    post = json.decode(state, type=Post)
                    post = post if trusted else replace(post, shown=None)
                    self._messages[slot] = MessageSync(self._context, self, slot, post)
                self._is_loaded = True
                self._plan()

    def show(self, stored: Stored) -> None:
        self._snapshot = stored.snapshot
        self._touch()
        if self._is_loaded:
            self._plan()

    def plan_again(self) -> None:
        """The activity is as it was, but what its screens can use has changed."""
        self._appearance = None
        self._plan()

    def slot_of(self, message: int) -> str | None:
        return next(
            (slot for slot, sync in self._messages.items() if sync.state.post.message == message), None
        )

    def token_in(self, slot: str) -> Token | None:
        return self._message(slot).state.post.token

    def give_token(self, slot: str, token: Token) -> None:
        """A tap's token, for the message that was tapped."""
        sync = self._message(slot)
        sync.state = sync.state.tapped(token)

    @contextmanager
    def answering(self, slot: str, token: Token, answer: FirstAnswer) -> Iterator[None]:
        """Has the tapped message's next step answer the tap. Leave this only once it is answered."""
        sync = self._message(slot)
        self._context.first_answers[token.secret] = answer
        sync.change(sync.state.owing_answer(token).changed(self._context.runtime.now()))
        try:
            yield
        finally:
            del self._context.first_answers[token.secret]

    def refresh(self, slot: str, *, in_doubt: bool = False) -> None:
        """With `in_doubt` the content is sent again, whatever the message is thought to show."""
        sync, now = self._message(slot), self._context.runtime.now()
        sync.change(sync.state.doubted(now) if in_doubt else sync.state.changed(now))

    def message_in(self, slot: str) -> int | None:
        return self._message(slot).state.post.message

    def has_replaced(self, user_id: int, message: int) -> bool:
        """Whether a DM is older than the user's present panel."""
        return message < (self.message_in(dm_slot(user_id)) or 0)

    def adopt(self, user_id: int, message: int, token: Token, shown: Shown | None) -> None:
        """Makes an ephemeral message the user's panel, in place of any earlier one."""
        sync = self._message(ephemeral_slot(user_id))
        sync.change(sync.state.adopting(message, token, shown, self._context.runtime.now()))

    async def rested(self, slot: str, patience: float) -> None:
        await self._message(slot).rested(patience)

    async def all_rested(self, patience: float) -> None:
        await asyncio.gather(*(sync.rested(patience) for sync in self._messages.values()))

    async def store(self) -> bool:
        """Stores what is known of the messages. True if they all show the activity as it is."""
        is_told = self._is_told
        filing = (self._posts(), self._snapshot.encoded if is_told else None)
        if self._is_loaded and (filing != self._filed or self._is_touched):
            if await self._context.database.write(_file, self.id, *filing):
                await self._context.store.finish_erasures(self.id if self._is_closed else None)
            self._filed = filing
        return is_told

    async def save(self) -> None:
        self._touch()
        await self._context.database.write(rows.save_messages, self.id, self._posts())

    async def report(self, slot: str, outcome: Outcome) -> None:
        await self._context.store.change(
            self._kind, self.id, lambda draft: self._kind.heard(draft, slot, outcome)
        )

    async def call_roll(self, wanted: Wanted) -> None:
        await before_posting(self._context, Stored(self._kind, self._snapshot), wanted)

    def on_rest(self) -> None:
        """A closed activity is stored at once, or a bot that keeps crashing would redo ever more of them."""
        if self._is_closed and self._is_told:
            self._context.runtime.spawn(self._store_early())

    def _plan(self) -> None:
        context = self._context
        try:
            plan = PLANNERS[self._kind](self._snapshot, Means(context.emojis, context.sends_pictures))
        except Exception as error:
            context.runtime.spawn(self._set_aside(error))
            return
        context.note_busy(self.id, plan.board_place)
        if plan.roll_call:
            stored = Stored(self._kind, self._snapshot)
            context.runtime.spawn(drop_absent_quietly(context, stored, plan.roll_call, Urgency.PROMPT))
        for slot in {**plan.messages, **self._messages}:
            wanted = plan.messages.get(slot)
            self._message(slot).wanted = (
                replace(wanted, is_last=True) if wanted and self._is_closed else wanted
            )
        if self._appearance != (appearance := plan.appearance or self._snapshot.encoded):
            self._appearance, now = appearance, context.runtime.now()
            for sync in sorted(self._messages.values(), key=_urgency):
                sync.change(sync.state.changed(now))

    async def _set_aside(self, error: Exception) -> None:
        try:
            raise error
        except Exception:
            with suppress(Refusal, StorageFailed):
                await self._context.store.set_aside(self.id)

    @property
    def _is_told(self) -> bool:
        """Whether every message is up to date, or has been given up."""
        return self._is_loaded and all(sync.is_idle for sync in self._messages.values())

    @property
    def _is_closed(self) -> bool:
        return not self._kind.is_open(self._snapshot.state)

    async def _store_early(self) -> None:
        with suppress(StorageFailed):
            await self.store()

    def _message(self, slot: str) -> MessageSync:
        if slot not in self._messages:
            self._messages[slot] = MessageSync(self._context, self, slot, Post())
        return self._messages[slot]

    def _posts(self) -> dict[str, bytes]:
        posts = ((slot, sync.state.post) for slot, sync in self._messages.items())
        return {slot: json.encode(post) for slot, post in posts if not post.is_empty}

    def _touch(self) -> None:
        self._is_touched = True
        self._filing.set(self._context.runtime.now() + FILING_INTERVAL)

    async def _file(self) -> None:
        was_quiet, self._is_touched = not self._is_touched, False
        if not was_quiet:
            # Any commit marks the row as untold, even one that changes nothing. Only a filing clears that.
            self._filed = None
        try:
            is_told = await self.store()
        except StorageFailed:
            is_told = False
        if was_quiet and is_told and not self._is_touched:
            self._context.note_busy(self.id, None)
            self._on_idle()
        else:
            self._filing.set(self._context.runtime.now() + FILING_INTERVAL)


def _urgency(sync: MessageSync) -> Urgency:
    return sync.wanted.urgency if sync.wanted else Urgency.CHORE


def _file(connection: Connection, activity_id: int, posts: dict[str, bytes], told: bytes | None) -> bool:
    """True if somebody's erasure may have been waiting for these messages."""
    rows.save_messages(connection, activity_id, posts)
    if told:
        rows.mark_told(connection, activity_id, told)
    return bool(told) and has_erasures(connection)
