"""When the bot could not hear its players or store their moves. A table makes up for it when it changes."""

from contextlib import suppress
from sqlite3 import Connection

from msgspec import json

from data.sqlite.database import Database, StorageFailed
from data.sqlite.facts import load_fact, save_fact
from engine.model.clock import DAY

REMEMBERED = 45 * DAY
"""Longer than any table sleeps."""
MOST = 500


class Outages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.spans: list[tuple[float, float]] = []
        self.deaf_since: float | None = None
        self.stalled_since: float | None = None
        """Since when the database has refused every move."""

    async def load(self, now: float) -> None:
        """The bot is deaf from when it was last seen running until `end`."""
        spans = await self._database.read(load_fact, "outages")
        last_seen = await self._database.read(load_fact, "last_seen")
        self.spans = json.decode(spans or "[]", type=list[tuple[float, float]])
        self.deaf_since = min(float(last_seen or now), now)

    def begin(self, now: float) -> None:
        if self.deaf_since is None:
            self.deaf_since = now

    async def end(self, now: float) -> None:
        if self.deaf_since is not None:
            began, self.deaf_since = self.deaf_since, None
            await self._add(began, now)

    def begin_stall(self, now: float) -> None:
        if self.stalled_since is None:
            self.stalled_since = now

    async def end_stall(self, now: float) -> None:
        if self.stalled_since is not None:
            began, self.stalled_since = self.stalled_since, None
            await self._add(began, now)

    def until(self, now: float) -> list[tuple[float, float]]:
        """Every outage, one that is still going on included."""
        going_on = [began for began in (self.deaf_since, self.stalled_since) if began is not None]
        return [*self.spans, (min(going_on), now)] if going_on else self.spans

    def note_alive(self, connection: Connection, now: float) -> None:
        if self.deaf_since is None:
            save_fact(connection, "last_seen", str(now))

    async def _add(self, began: float, now: float) -> None:
        recent = [span for span in self.spans if span[1] > now - REMEMBERED]
        self.spans = [*recent, (began, now)][-MOST:]
        with suppress(StorageFailed):
            await self._database.write(self._save, now)

    def _save(self, connection: Connection, now: float) -> None:
        save_fact(connection, "outages", json.encode(self.spans).decode())
        self.note_alive(connection, now)
