"""Everything that a running bot is made of, short of Discord's gateway."""

from contextlib import suppress
from random import Random

import discord

from bot.delivery.context import DeliveryContext
from bot.delivery.dms import DirectMessages
from bot.delivery.follow_ups import FollowUps
from bot.delivery.limiter import Limiter, Turnstile
from bot.delivery.members import Members
from bot.delivery.plan import PLANNERS
from bot.delivery.restoring import Restoring
from bot.delivery.service import Delivery
from bot.delivery.transport import Transport
from bot.delivery.wire import Wire
from bot.interactions.flood import FloodGate
from bot.runtime import Runtime
from bot.settings import Settings
from bot.store.scheduler import Scheduler
from bot.store.store import Store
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
        self.store = Store(PLANNERS, database, runtime, settings, random)
        self.outages = self.store.outages
        self.tables = TableStore(self.store, settings)
        self.scheduler = Scheduler(self.store, database, runtime)
        self.dms = DirectMessages(database, runtime, self.limiter, self.wire)
        self.members = Members(client, self.transport, self.limiter, runtime)
        self.context = DeliveryContext(
            self.store,
            database,
            runtime,
            self.transport,
            self.wire,
            FollowUps(self.wire, self.transport),
            self.dms,
            self.members,
            self.limiter,
            Turnstile(runtime),
            self.emojis,
            settings.pauses,
        )
        self.delivery = Delivery(self.context)

    async def start(self) -> None:
        """Takes up what the last run left. Deadlines wait for `connected`."""
        await self.outages.load()
        restoring = Restoring(self.store, self.database, self.settings, self.runtime.now())
        await restoring.prepare()
        await self.delivery.load()
        await restoring.finish()
        self.runtime.spawn(self.delivery.catch_up())

    async def connected(self) -> None:
        await self.outages.end(self.runtime.now())
        self.scheduler.run()

    def disconnected(self) -> None:
        self.outages.begin(self.runtime.now())

    async def stop(self) -> None:
        """Stops all that runs in the background, and stores what a clean stop can."""
        with suppress(StorageFailed):
            await self.database.write(self.outages.note_alive, self.runtime.now())
        self.disconnected()
        await self.runtime.drain(LAST_TAPS_WAIT)
        with suppress(StorageFailed):
            await self.delivery.store()
        await self.runtime.stop()
        await self.transport.close()
