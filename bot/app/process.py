"""The bot as a process: starting it, saying why it cannot start, and stopping cleanly."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord

from bot.app.client import MahjongBot
from bot.app.monitoring import monitoring
from bot.app.network import point_at, why_unreachable
from bot.app.upkeep import look_after_files
from bot.delivery.ban import Ban
from bot.delivery.render_process import RenderProcess
from bot.delivery.strain import watch_strain
from bot.interactions.permissions import invite_link
from bot.settings import Settings
from data.sqlite.database import Database

log = logging.getLogger(__name__)

BAD_TOKEN = "Discord refused the token: copy a new one from your application's Bot page into DISCORD_TOKEN."
SWITCH_INTERVAL = 0.001
START_WAITS = (0.1, 0.3, 0.6, 1.0)

_PASSING = (discord.DiscordServerError, discord.GatewayNotFound, aiohttp.ClientError, OSError)
_TOKEN_RESET = 4004


class CannotStart(Exception):
    """Its text is one sentence for the operator."""


async def run_bot(settings: Settings, token: str) -> None:
    """Returns after SIGTERM or Ctrl-C. Raises CannotStart or DatabaseRefused."""
    point_at(settings)
    database = await Database.open(settings.database)
    bot = MahjongBot(settings, database)
    # What has been imported never becomes garbage, and going through it again would stall every table.
    gc.freeze()
    # A commit takes the GIL some ten times, and by default may wait 5 ms for it each time.
    sys.setswitchinterval(SWITCH_INTERVAL)
    pictures = bot.services.wire.pictures
    pictures.render_process = await RenderProcess.start()
    bot.services.runtime.spawn(watch_strain(bot.services.context))
    bot.services.runtime.spawn(bot.services.outages.watch_clock())
    bot.services.runtime.spawn(look_after_files(database, bot.services.runtime))
    running = asyncio.create_task(_monitored(bot, token))
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, asyncio.run turns Ctrl-C into a cancellation.
            asyncio.get_running_loop().add_signal_handler(signal_number, running.cancel)
    try:
        async with bot:
            try:
                with suppress(asyncio.CancelledError):
                    await running
            finally:
                await bot.stop_work()
    finally:
        await pictures.close()
        await database.close()
    log.info("Stopped. Every table goes on at the next start.")


async def _monitored(bot: MahjongBot, token: str) -> None:
    host, port = bot.services.settings.metrics_host, bot.services.settings.metrics_port
    async with AsyncExitStack() as stack:
        if port:
            try:
                await stack.enter_async_context(monitoring(bot.services, host, port))
            except OSError as error:
                raise CannotStart(
                    f"Metrics cannot be served at {host}:{port} ({error.strerror}): "
                    "change MAJIANG_METRICS_PORT or MAJIANG_METRICS_HOST."
                ) from None
        await _connect(bot, token)


async def _connect(bot: MahjongBot, token: str) -> None:
    ban = bot.services.transport.ban

    async def log_in() -> None:
        # An attempt that failed leaves its connections open.
        await bot.http.close()
        bot.http.connector = discord.utils.MISSING
        await bot.login(token)

    try:
        await _retrying(log_in, ban)
        assert bot.application_id
        print(
            f"Logged in as {bot.user}. Invite it to a server: {invite_link(bot.application_id)}", flush=True
        )
        await _retrying(bot.connect, ban)
    except (discord.LoginFailure, discord.HTTPException, discord.ConnectionClosed, *_PASSING) as error:
        if isinstance(error, discord.LoginFailure) or getattr(error, "code", 0) == _TOKEN_RESET:
            raise CannotStart(BAD_TOKEN) from None
        raise CannotStart(why_unreachable(error)) from None


async def _retrying(step: Callable[[], Awaitable[None]], ban: Ban) -> None:
    """One dropped connection is no reason to give up. Nor is a ban: a restart would only ask again in it."""
    waits = iter(START_WAITS)
    while True:
        try:
            return await step()
        except (discord.HTTPException, *_PASSING) as error:
            if ban.seconds_left:
                await ban.wait_out()
            elif isinstance(error, _PASSING) and (wait := next(waits, 0)):
                await asyncio.sleep(wait)
            else:
                raise
