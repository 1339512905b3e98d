"""The bot as Discord's gateway sees it."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from typing import cast

import discord
from discord import app_commands

from bot.app.features import load_features
from bot.app.greeting import greet
from bot.app.upkeep import start_upkeep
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
        )
        self.services = Services(
            self, settings, database, runtime or Runtime(time.time), random or SystemRandom()
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(MAHJONG)
        self._deaf_shards: set[int] = set()

    async def setup_hook(self) -> None:
        app = self.services
        await asyncio.to_thread(load_languages)
        if app.settings.emojis:
            await recall_tiles(app.context)
        await app.start()
        start_upkeep(app.database, app.runtime)
        app.runtime.spawn(self._register_commands())
        if app.settings.emojis:
            app.runtime.spawn(upload_tiles(app.context))

    async def stop_work(self) -> None:
        await self.services.stop()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            identity = cast(dict[str, str], interaction.data)["custom_id"]
            await serve(interaction, lambda call: route(call, identity))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._deaf_shards.add(shard_id)
        self.services.disconnected()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._deaf_shards.discard(shard_id)
        if not self._deaf_shards:
            await self.services.connected()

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
        current = fingerprint(
            self.application_id, await MAHJONG.get_translated_payload(self.tree, translator)
        )
        if current == await app.database.read(load_fact, "commands"):
            return
        try:
            turn = partial(app.limiter.turn, Urgency.PANEL)
            await patiently(app.runtime, turn, partial(app.transport.register, self.tree))
        except Undelivered as error:
            log.error("The slash commands could not be registered; the next start tries again: %s", error)
        else:
            with suppress(StorageFailed):
                await app.database.write(save_fact, "commands", current)
            log.info("Registered the slash commands.")
