"""The smallest stock discord.py bot, set up from the same environment as the real one."""

import asyncio
import os

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route


class TinyBot(discord.AutoShardedClient):
    """It answers /tiny ping, and leaves every other interaction in `inbox`."""

    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
        self.inbox = asyncio.Queue()
        self.tree = app_commands.CommandTree(self)
        group = app_commands.Group(name="tiny", description="Tiny commands")
        self.tree.add_command(group)

        @group.command(description="Answer")
        async def ping(interaction, word: str = "pong", friend: discord.User | None = None):
            await interaction.response.send_message(friend.name if friend else word)

        @ping.autocomplete("word")
        async def complete(interaction, typed):
            return [app_commands.Choice(name=f"{typed}ng", value="x")]

        @group.command(description="Leave the answer to the test")
        async def wait(interaction):
            self.inbox.put_nowait(interaction)

    async def setup_hook(self):
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """The stock hook sleeps for five seconds."""

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            self.inbox.put_nowait(interaction)


if __name__ == "__main__":
    Route.BASE = os.environ["MAJIANG_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["MAJIANG_GATEWAY_URL"])
    TinyBot().run(os.environ["DISCORD_TOKEN"])
