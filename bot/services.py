"""Everything that a running bot is made of, short of Discord's gateway."""

from contextlib import suppress
from random import Random

import discord

from bot.delivery.courier import Courier
from bot.delivery.follow_ups import FollowUps
from bot.delivery.limiter import Limiter, Turnstile
from bot.delivery.office import Office
from bot.delivery.transport import Transport
from bot.delivery.wire import Wire
from bot.flood import FloodGate
from bot.runtime import Runtime
from bot.screens.blocks import Emoji
from bot.settings import Settings
from bot.tables.hall import Hall
from bot.tables.scheduler import Scheduler
from bot.upkeep import start_upkeep
from data.database import Database, StorageFailed
from engine.tiles import Tile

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
        self.hall = Hall(database, runtime, settings, random)
        self.scheduler = Scheduler(self.hall, database, runtime)
        self.office = Office(
            self.hall,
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
        self.courier = Courier(self.office)

    async def start(self) -> None:
        """Takes up what the last run left. Deadlines wait for `connected`."""
        await self.hall.outages.load(self.runtime.now())
        await self.courier.load()
        self.runtime.spawn(self.courier.catch_up())
        start_upkeep(self.database, self.runtime)

    async def connected(self) -> None:
        await self.hall.outages.end(self.runtime.now())
        self.scheduler.run()

    def disconnected(self) -> None:
        self.hall.outages.begin(self.runtime.now())

    async def stop(self) -> None:
        """Stops all that runs in the background, and stores what a clean stop can."""
        with suppress(StorageFailed):
            await self.database.write(self.hall.outages.note_alive, self.runtime.now())
        self.disconnected()
        await self.runtime.drain(LAST_TAPS_WAIT)
        with suppress(StorageFailed):
            await self.courier.store()
        await self.runtime.stop()
        await self.transport.close()
