"""Every activity, and the one way to change one: lock, copy, edit, advance, commit, and only then tell."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random
from sqlite3 import Connection
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from msgspec import json

from bot.refusal import Refusal
from bot.runtime import Runtime
from bot.settings import Settings
from bot.store import erasing
from bot.store.activity import ActivityDraft, AnyKind, D, Kind, S, Snapshot, T
from bot.store.outages import Outages
from bot.store.outbox import Outbox
from bot.store.rulings import apply_note
from bot.store.saving import Stored, has_notes, save
from data import activities as rows
from data.privacy import has_erasures, waiting_for
from data.sqlite.database import Database, StorageFailed
from engine.errors import EngineError
from engine.model.clock import HOUR

log = logging.getLogger(__name__)

R = TypeVar("R")

CACHED = 1000
RETRY_AFTER_FAULT = HOUR


class Store:
    def __init__(
        self,
        kinds: Iterable[AnyKind],
        database: Database,
        runtime: Runtime,
        settings: Settings,
        random: Random,
    ) -> None:
        self.kinds = {kind.name: kind for kind in kinds}
        self.random = random
        self.outages = Outages(database, runtime)
        self.listeners: list[Callable[[Stored], None]] = []
        """Told of each commit."""
        self.on_note: Callable[[], None] = lambda: None
        self.is_full = False
        """The bot is overloaded, and opens no new table."""
        self._database = database
        self._runtime = runtime
        self._settings = settings
        self._cache: OrderedDict[int, Stored] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._erasing = asyncio.Lock()

    async def look(self, kind: Kind[Any, S, Any], activity_id: int) -> S:
        return cast(S, (await self.find(activity_id, kind)).snapshot)

    async def find(self, activity_id: int, kind: AnyKind | None = None) -> Stored:
        """An activity of any kind, unless one is given."""
        if (stored := self._cache.get(activity_id)) and kind in (None, stored.kind):
            return stored
        async with self._lock(activity_id):
            return await self._load(activity_id, kind)

    async def of_person(self, kind: Kind[Any, S, Any], user_id: int) -> list[S]:
        """The open ones in which somebody takes part."""
        ids = await self._database.read(rows.activities_of, kind.name, user_id)
        return [await self.look(kind, activity_id) for activity_id in ids]

    async def in_place(
        self, kind: Kind[Any, S, Any], guild_id: int, channel_id: int | None = None
    ) -> list[S]:
        """The open ones of a server, or of one of its channels."""
        ids = await self._database.read(rows.activities_in, kind.name, guild_id, channel_id)
        return [await self.look(kind, activity_id) for activity_id in ids]

    async def open(self, kind: Kind[T, S, D], state: T, edit: Callable[[D], object] | None = None) -> S:
        draft = kind.first_draft(state, self._runtime.now(), self.random)
        if edit:
            edit(draft)
        async with self._lock(state.id):
            await self._advance(kind, draft)
            return cast(S, await self._commit(kind, None, draft))

    async def change(self, kind: Kind[Any, Any, D], activity_id: int, edit: Callable[[D], R]) -> R:
        """Raises Refusal, EngineError or StorageFailed with nothing changed."""
        async with self._lock(activity_id):
            return await self._change(await self._load(activity_id, kind), edit)

    async def change_and_tell(
        self, kind: Kind[Any, Any, D], activity_id: int, edit: Callable[[D], object]
    ) -> list[int]:
        """Like `change`. Gives the activities that were sent a note, for `apply_notes_now`."""

        def edited(draft: D) -> D:
            edit(draft)
            return draft

        return [told for told, _ in (await self.change(kind, activity_id, edited)).notes]

    async def write(self, work: Callable[[Outbox], R]) -> R:
        """Runs one transaction that can also send letters and rulings, and then has the rulings applied."""

        def transaction(connection: Connection) -> tuple[R, Outbox]:
            outbox = Outbox(connection, now, self._settings)
            return work(outbox), outbox

        now = self._runtime.now()
        outcome, outbox = await self._database.write(transaction)
        for letter in outbox.letters:
            self._tell(self._remember(letter))
        await self.apply_notes_now(outbox.told)
        if outbox.told:
            self.on_note()
        return outcome

    async def apply_notes_now(self, activity_ids: Iterable[int]) -> None:
        """In this order. A note that cannot be applied now stays stored, and is left to the scheduler."""
        for activity_id in dict.fromkeys(activity_ids):
            with suppress(Refusal, StorageFailed):
                await self.wake(activity_id, has_notes=True)

    async def wake(self, activity_id: int, *, has_notes: bool = False) -> None:
        """Does whatever is due."""
        async with self._lock(activity_id):
            try:
                if has_notes:
                    await self._apply_notes(activity_id)
                stored = await self._load(activity_id)
                if not stored.kind.is_expired(stored.snapshot.state, self._runtime.now()):
                    await self._change(stored, lambda draft: None)
                    return
            except EngineError:
                await self._set_aside(await self._load(activity_id))
                return
            self._cache.pop(activity_id, None)
            await self._database.write(rows.delete_activity, activity_id)
        # Outside the lock, which an erasure that is under way may be waiting for.
        await self.finish_erasures()

    async def set_aside(self, activity_id: int) -> None:
        """Call it while handling the activity's error, which it logs."""
        async with self._lock(activity_id):
            await self._set_aside(await self._load(activity_id))

    async def lose_place(self, guild_id: int, channel_id: int | None) -> None:
        """A channel was deleted or, with None, the bot was taken out of the server."""
        for kind in self.kinds.values():
            for activity_id in await self._database.read(rows.activities_in, kind.name, guild_id, channel_id):
                with suppress(Refusal):
                    await self.change(kind, activity_id, kind.lose_channel if channel_id else kind.lose_place)

    async def forget(self, user_id: int) -> list[int]:
        """Takes somebody out of every activity that can do without them. Gives those that these told."""
        told = []
        for activity_id in await self._database.read(rows.activities_naming, user_id):
            with suppress(Refusal):
                kind = (await self.find(activity_id)).kind
                told += await self.change_and_tell(kind, activity_id, partial(kind.forget, user_id=user_id))
        return told

    async def finish_erasures(self, ended: int | None = None) -> None:
        """Erases those whom nothing needs any more. `ended` is an activity that has just closed."""
        if not await self._database.read(has_erasures):
            return
        # Of two at once, one could forget somebody again, and with that the other's letter of confirmation.
        async with self._erasing:
            for user_id in await self._database.read(waiting_for, ended):
                await self.forget(user_id)
            erased, letters = await self._database.write(erasing.finish, self._runtime.now(), self._settings)
        if erased:
            self.drop_closed()
        for letter in letters:
            self._tell(self._remember(letter))

    def drop_closed(self) -> None:
        """Drops closed activities from memory, after an erasure may have deleted some."""
        for activity_id, (kind, snapshot) in list(self._cache.items()):
            if not kind.is_open(snapshot.state):
                del self._cache[activity_id]

    async def _change(self, stored: Stored, edit: Callable[[Any], R], note: int | None = None) -> R:
        kind, before = stored
        try:
            draft = kind.draft(before, self._runtime.now(), self.random)
            outages = self.outages.until(draft.now)
            kind.forgive(draft, outages)
            draft.heard_until = self.outages.heard_until(draft.now)
            draft.forgiven_until = max(draft.heard_until, outages[-1][1] if outages else 0)
            outcome = edit(draft)
            await self._advance(kind, draft)
            if note is not None or _has_changed(stored, draft):
                await self._commit(kind, before, draft, note)
        except (Refusal, EngineError, StorageFailed):
            raise
        except Exception:
            # The error may have come after the commit. Setting `stored` aside would then undo that.
            await self._set_aside(await self._load(before.state.id))
            raise Refusal(kind.broken) from None
        return outcome

    async def _advance(self, kind: AnyKind, draft: ActivityDraft[Any]) -> None:
        await kind.advance(draft, self._settings)
        for other_kind, other in draft.opened:
            await self._advance(other_kind, other)

    async def _apply_notes(self, activity_id: int) -> None:
        """Each is deleted in the commit that applies it, so a crash can neither lose nor double it."""
        for seq, body in await self._database.read(rows.load_notes, activity_id):
            stored = await self._load(activity_id)
            try:
                await self._change(stored, partial(apply_note, stored.kind, body), seq)
            except Refusal as refusal:
                if refusal.code == stored.kind.broken:
                    raise
                await self._database.write(rows.delete_note, seq)

    async def _commit(
        self, kind: AnyKind, before: Snapshot[Any] | None, draft: ActivityDraft[Any], note: int | None = None
    ) -> Snapshot[Any]:
        def write(connection: Connection) -> list[Stored]:
            self.outages.note_alive(connection, draft.now)
            if note is not None:
                rows.delete_note(connection, note)
            return save(connection, kind, before, draft, self._settings)

        # Should this task be cancelled, the write may still land, and the activity must be read afresh.
        self._cache.pop(draft.state.id, None)
        try:
            saved = await self._database.write(write)
        except StorageFailed:
            self.outages.begin_stall(draft.now)
            raise
        for stored in saved:
            self._tell(self._remember(stored))
        if has_notes(draft):
            self.on_note()
        await self.outages.end_stall(self._runtime.now())
        return saved[0].snapshot

    def _tell(self, stored: Stored) -> None:
        for listener in self.listeners:
            try:
                listener(stored)
            except Exception:
                log.exception(
                    "A commit of %s %d could not be told", stored.kind.name, stored.snapshot.state.id
                )

    async def _set_aside(self, stored: Stored) -> None:
        """Stops an activity that raised, so that it harms no other."""
        (kind, before), now = stored, self._runtime.now()
        log.exception(
            "%s %d was set aside after an unexpected error", kind.name.capitalize(), before.state.id
        )
        draft = kind.draft(before, now, self.random)
        if kind.set_aside(draft):
            await self._commit(kind, before, draft)
        await self._database.write(rows.put_off, before.state.id, now, now + RETRY_AFTER_FAULT)

    async def _load(self, activity_id: int, kind: AnyKind | None = None) -> Stored:
        stored = self._cache.get(activity_id)
        if stored is None:
            try:
                stored = await self._database.read(self._read, activity_id)
            except StorageFailed:
                raise
            except Exception:
                log.exception("Activity %d cannot be read, and was set aside", activity_id)
                await self._database.write(rows.shelve_activity, activity_id)
                raise Refusal((kind or Kind).broken) from None
        if stored is None or kind not in (None, stored.kind):
            raise Refusal((kind or Kind).missing)
        return self._remember(stored)

    def _read(self, connection: Connection, activity_id: int) -> Stored | None:
        if (row := rows.load_activity(connection, activity_id)) is None:
            return None
        kind = self.kinds[row[0]]
        return Stored(kind, kind.read(connection, row[1]))

    def _remember(self, stored: Stored) -> Stored:
        self._cache[stored.snapshot.state.id] = stored
        if len(self._cache) > CACHED:
            self._cache.popitem(last=False)
        return stored

    def _lock(self, activity_id: int) -> asyncio.Lock:
        return self._locks.setdefault(activity_id, asyncio.Lock())


def _has_changed(stored: Stored, draft: ActivityDraft[Any]) -> bool:
    kind, before = stored
    has_news = bool(draft.notes or draft.opened) or kind.has_more_to_save(before, draft)
    return has_news or json.encode(draft.state) != before.encoded
