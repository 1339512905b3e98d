"""The bot as Discord's gateway sees it."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from typing import cast

import discord
import yarl
from discord import app_commands
from discord.gateway import ReconnectWebSocket
from discord.shard import Shard

from bot.app.features import load_features
from bot.app.greeting import greet
from bot.app.hearing import Hearing
from bot.app.network import proxy_of
from bot.delivery.emojis import recall_tiles, upload_tiles
from bot.delivery.failures import patiently
from bot.delivery.limiter import Urgency
from bot.delivery.transport import Undelivered
from bot.interactions.call import serve
from bot.interactions.router import route
from bot.interactions.services import Services
from bot.interactions.slash import MAHJONG, Translator
from bot.runtime import Runtime
from bot.settings import Settings
from bot.ui.blocks import fingerprint
from bot.words import load_languages
from data.sqlite.database import Database, StorageFailed
from data.sqlite.facts import load_fact, save_fact
from data.standings.voiding import settle_some_ratings

log = logging.getLogger(__name__)

load_features()


class MahjongBot(discord.AutoShardedClient):
    def __init__(
        self,
        settings: Settings,
        database: Database,
        *,
        runtime: Runtime | None = None,
        random: Random | None = None,
        shard_count: int | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            proxy=proxy_of(settings),
        )
        self.services = Services(
            self, settings, database, runtime or Runtime(time.time), random or SystemRandom()
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(MAHJONG)
        self._hearing = Hearing(self.services)
        self._launched: dict[int, Shard] = {}
        self._gateway = yarl.URL(settings.gateway_url) if settings.gateway_url else None

    async def login(self, token: str) -> None:
        """The languages are parsed while it waits for Discord."""
        self._languages = asyncio.create_task(asyncio.to_thread(load_languages))
        await super().login(token)

    async def setup_hook(self) -> None:
        app = self.services
        await self._languages
        if app.settings.emojis:
            await recall_tiles(app.context)
        await app.start()
        app.scheduler.work_through(settle_some_ratings)
        app.runtime.spawn(self._register_commands())
        if app.settings.emojis:
            app.runtime.spawn(upload_tiles(app.context))

    async def stop_work(self) -> None:
        await self.services.stop()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            identity = cast(dict[str, str], interaction.data)["custom_id"]
            await serve(interaction, lambda call: route(call, identity))

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        if initial:
            assert self.shard_count
            self._hearing.expect(self.shard_count)
        await super().launch_shard(self._gateway or gateway, shard_id, initial=initial)
        shard = self._launched[shard_id] = self.shards[shard_id]._parent
        # After a failed resume, discord.py would take a request to reconnect for a reason to shut down.
        shard._handled_exceptions += (ReconnectWebSocket,)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._hearing.disconnected(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        if shard := self._launched.get(shard_id):  # The demo launches none.
            # Discord names an address to resume at, which would pass the operator's by.
            shard.ws.gateway = self._gateway or shard.ws.gateway
            self._hearing.listen(shard_id, shard.ws)
        await self._hearing.connected(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await greet(self.services, guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.store.lose_place(guild.id, None)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.services.store.lose_place(channel.guild.id, channel.id)

    async def _register_commands(self) -> None:
        """Only when they have changed: Discord rations this."""
        app, translator = self.services, Translator()
        await self.tree.set_translator(translator)
        command = await MAHJONG.get_translated_payload(self.tree, translator)
        current = fingerprint(self.application_id, command)
        if current == await app.database.read(load_fact, "commands"):
            return
        try:
            turn = partial(app.limiter.turn, Urgency.PANEL)
            await patiently(app.runtime, turn, partial(app.transport.register, command))
        except Undelivered as error:
            log.error("The slash commands could not be registered; the next start tries again: %s", error)
        else:
            with suppress(StorageFailed):
                await app.database.write(save_fact, "commands", current)
            log.info("Registered the slash commands.")
