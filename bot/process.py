"""The bot as a process: starting it, saying why it cannot start, and stopping cleanly."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import MahjongBot
from bot.commands.permissions import invite_link
from bot.delivery.strain import watch_strain
from bot.settings import Settings
from data.database import Database

log = logging.getLogger(__name__)


class CannotStart(Exception):
    """Its text is one sentence for the operator."""


def point_at(settings: Settings) -> None:
    """Lets a proxy, or a stand-in, take Discord's place."""
    if settings.api_url:
        Route.BASE = settings.api_url
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


async def run_bot(settings: Settings, token: str) -> None:
    """Returns after SIGTERM or Ctrl-C. Raises CannotStart or DatabaseRefused."""
    point_at(settings)
    database = await Database.open(settings.database)
    bot = MahjongBot(settings, database)
    bot.services.runtime.spawn(watch_strain(bot.services.office))
    running = asyncio.create_task(_connect(bot, token))
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, asyncio.run turns Ctrl-C into a cancellation.
            asyncio.get_running_loop().add_signal_handler(signal_number, running.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await running
    finally:
        await bot.stop_work()
        await bot.close()
        await database.close()
    log.info("Stopped. Every table goes on at the next start.")


async def _connect(bot: MahjongBot, token: str) -> None:
    try:
        await bot.login(token)
        assert bot.application_id
        print(
            f"Logged in as {bot.user}. Invite it to a server: {invite_link(bot.application_id)}", flush=True
        )
        await bot.connect()
    except discord.LoginFailure:
        raise CannotStart(
            "Discord refused the token: copy a new one from your application's Bot page into DISCORD_TOKEN."
        ) from None
    except (
        discord.HTTPException,
        discord.GatewayNotFound,
        discord.ConnectionClosed,
        aiohttp.ClientError,
        OSError,
    ) as error:
        raise CannotStart(f"Discord could not be reached: {' '.join(str(error).split())}") from None
