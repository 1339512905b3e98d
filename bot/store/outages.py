"""When the bot could not hear its players or store their moves. Each activity gives that time back."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from sqlite3 import Connection

from msgspec import json

from bot.runtime import Runtime
from bot.store.activity import Span
from data.sqlite.database import Database, StorageFailed
from data.sqlite.facts import load_fact, save_fact
from engine.model.clock import DAY

REMEMBERED = 45 * DAY
"""Longer than any table sleeps."""
MOST = 500
TICK = 1.0
FROZEN_AFTER = 3.0
"""Once `watch_clock` runs, a gap this long between two readings of the clock is an outage."""


class Outages:
    def __init__(self, database: Database, runtime: Runtime) -> None:
        self._database = database
        self._runtime = runtime
        self._running_at: float | None = None
        self.spans: list[Span] = []
        self.deaf_since: float | None = 0.0
        """Since when no tap can arrive. A run that never connects is one long outage."""
        self.stalled_since: float | None = None
        """Since when the database has refused every move."""
        self.on_stall: Callable[[], None] = lambda: None
        self.heard_at = 0.0
        """When the gateway was last heard from. It counts only where `confirm` is set."""
        self.confirm: Callable[[float], Awaitable[bool]] | None = None
        """Waits until the gateway has been heard from since a time. False once it is found to be silent."""

    async def load(self) -> None:
        """The bot is deaf from when it was last seen running until `end`."""
        spans = await self._database.read(load_fact, "outages")
        stored = await self._database.read(load_fact, "last_seen")
        last_seen = float(stored or self._runtime.now())
        self._runtime.resume_from(last_seen)
        self.spans = json.decode(spans or "[]", type=list[Span])
        self.deaf_since = min(last_seen, self._runtime.now())

    def begin(self, now: float) -> None:
        if self.deaf_since is None:
            self.deaf_since = now

    async def end(self, now: float) -> None:
        if self.deaf_since is not None:
            self._notice_freeze(now)
            self._add(self.deaf_since, now)
            self.deaf_since = None
            await self._store(now)

    def begin_stall(self, now: float) -> None:
        if self.stalled_since is None:
            self.stalled_since = now
            self.on_stall()

    async def end_stall(self, now: float) -> None:
        if self.stalled_since is not None:
            self._add(self.stalled_since, now)
            self.stalled_since = None
            await self._store(now)

    def until(self, now: float) -> list[Span]:
        """Every outage, one that is still going on included."""
        self._notice_freeze(now)
        going_on = [began for began in (self.deaf_since, self.stalled_since) if began is not None]
        return _with_span(self.spans, min(going_on), now) if going_on else self.spans

    def heard_until(self, now: float) -> float:
        return min(now, self.heard_at) if self.confirm else now

    def note_alive(self, connection: Connection, now: float) -> None:
        if self.deaf_since is None:
            save_fact(connection, "last_seen", str(now))

    async def watch_clock(self) -> None:
        """Notices when the process was frozen, the machine slept, or its clock jumped forward."""
        self._running_at = self._runtime.now()
        while True:
            await self._runtime.sleep(TICK)
            self._notice_freeze(self._runtime.now())

    def _notice_freeze(self, now: float) -> None:
        if self._running_at is None or now <= self._running_at:
            return
        # While the bot is deaf or stalled the whole time is given back anyway.
        if now > self._running_at + FROZEN_AFTER and self.deaf_since is None and self.stalled_since is None:
            self._add(self._running_at, now)
            self._runtime.spawn(self._store(now))
        self._running_at = now

    def _add(self, began: float, now: float) -> None:
        recent = [span for span in self.spans if span[1] > now - REMEMBERED]
        self.spans = _with_span(recent, began, now)[-MOST:]

    async def _store(self, now: float) -> None:
        def save(connection: Connection) -> None:
            save_fact(connection, "outages", json.encode(self.spans).decode())
            self.note_alive(connection, now)

        with suppress(StorageFailed):
            await self._database.write(save)


def _with_span(spans: list[Span], began: float, now: float) -> list[Span]:
    """Merges those that it overlaps. An activity is given back nothing from before a span that it has had."""
    earlier = [span for span in spans if span[1] <= began]
    return [*earlier, (min([began, *(span[0] for span in spans if span[1] > began)]), now)]
