"""Everything that a running bot is made of, short of Discord's gateway."""

from contextlib import suppress
from random import Random

import discord

from bot.delivery.context import DeliveryContext
from bot.delivery.follow_ups import FollowUps
from bot.delivery.limiter import Limiter, Turnstile
from bot.delivery.service import Delivery
from bot.delivery.transport import Transport
from bot.delivery.wire import Wire
from bot.interactions.flood import FloodGate
from bot.runtime import Runtime
from bot.settings import Settings
from bot.store.scheduler import Scheduler
from bot.tables.store import TableStore
from bot.ui.blocks import Emoji
from data.sqlite.database import Database, StorageFailed
from engine.pieces.tiles import Tile

LAST_TAPS_WAIT = 2.0


class Services:
    def __init__(
        self, client: discord.Client, settings: Settings, database: Database, runtime: Runtime, random: Random
    ) -> None:
        self.settings = settings
        self.database = database
        self.runtime = runtime
        self.emojis: dict[tuple[Tile, bool], Emoji] = {}
        self.transport = Transport(client)
        self.wire = Wire(self.transport)
        self.limiter = Limiter(runtime, settings.requests_per_second, self.transport.is_over_limit)
        self.flood = FloodGate(settings.user_taps_per_10s, settings.server_taps_per_10s)
        self.tables = TableStore(database, runtime, settings, random)
        self.scheduler = Scheduler(self.tables, database, runtime)
        self.context = DeliveryContext(
            self.tables,
            database,
            runtime,
            self.transport,
            self.wire,
            FollowUps(self.wire, self.transport),
            self.limiter,
            Turnstile(runtime),
            self.emojis,
            settings.pauses,
        )
        self.delivery = Delivery(self.context)

    async def start(self) -> None:
        """Takes up what the last run left. Deadlines wait for `connected`."""
        await self.tables.outages.load(self.runtime.now())
        await self.delivery.load()
        self.runtime.spawn(self.delivery.catch_up())

    async def connected(self) -> None:
        await self.tables.outages.end(self.runtime.now())
        self.scheduler.run()

    def disconnected(self) -> None:
        self.tables.outages.begin(self.runtime.now())

    async def stop(self) -> None:
        """Stops all that runs in the background, and stores what a clean stop can."""
        with suppress(StorageFailed):
            await self.database.write(self.tables.outages.note_alive, self.runtime.now())
        self.disconnected()
        await self.runtime.drain(LAST_TAPS_WAIT)
        with suppress(StorageFailed):
            await self.delivery.store()
        await self.runtime.stop()
        await self.transport.close()
