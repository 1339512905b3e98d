"""An imitation server with the real bot in it, and a clock that moves only when it is told to."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

import discord
import simcord
from discord.http import MultipartParameters, Route
from discord.utils import MISSING
from discord.webhook.async_ import async_context

from bot.app.client import MahjongBot
from bot.runtime import Runtime, Task, Timer
from bot.settings import Settings
from data.sqlite.database import Database

# The imitation has no rate limits, and its clock may stand still through any number of taps.
_UNLIMITED = dict.fromkeys(("user_taps_per_10s", "server_taps_per_10s", "requests_per_second"), 10**6)


class Stage:
    bot: MahjongBot
    env: simcord.Env
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle

    def __init__(self, settings: Settings, random: Random | None) -> None:
        self._settings = settings
        self._random = random

    @classmethod
    @asynccontextmanager
    async def open(
        cls, database: Path, random: Random | None = None, *, start: float = 0, **settings: Any
    ) -> AsyncIterator["Stage"]:
        """The clock begins at `start`, or in January 2026. The operator's own settings are never read."""
        chosen = Settings.model_construct(database=database, **{"emojis": False, **_UNLIMITED, **settings})
        stage = cls(chosen, random)
        stage.env = simcord.Env(await stage._new_bot(), settle_timeout=120)
        stage.env.backend.advance_clock(max(0.0, start - stage.now()))
        try:
            await stage.env.start()
            await stage._begin_work()
            stage.guild = stage.env.create_guild("Mahjong club")
            stage.channel = stage.guild.create_text_channel("mahjong")
            await stage.env.settle()
            yield stage
        finally:
            await stage._stop_bot()
            await stage.env.shutdown()

    def now(self) -> float:
        return self.env.now().timestamp()

    @property
    def next_timer(self) -> float | None:
        """In how many seconds the bot next wants to do something."""
        due = self._runtime.due
        return max(0.0, min(due) - self.now()) if due else None

    def add_member(
        self, name: str, *, manager: bool = False, roles: Sequence[simcord.RoleHandle] = ()
    ) -> simcord.MemberActor:
        managing = discord.Permissions(manage_guild=True)
        if manager:
            roles = [*roles, self.guild.create_role("Managers", permissions=managing)]
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def close_dms(self, member: simcord.MemberActor) -> None:
        path = _dm_requests(member)
        self.env.inject_error("*", path, status=403, code=50007, message="DMs are closed", times=None)

    def open_dms(self, member: simcord.MemberActor) -> None:
        faults = self.env.backend.faults
        faults[:] = [fault for fault in faults if fault["path"] != _dm_requests(member)]

    async def _new_bot(self) -> MahjongBot:
        database = await Database.open(self._settings.database)
        self._runtime = _StagedRuntime(self)
        self.bot = MahjongBot(
            self._settings, database, runtime=self._runtime, random=self._random, shard_count=1
        )
        self.bot.services.transport.token_client.exchange = _exchange_in_simcord  # type: ignore[method-assign]
        return self.bot

    async def _begin_work(self) -> None:
        self._runtime.has_started.set()
        await self.env.settle()

    async def _stop_bot(self) -> None:
        app = self.bot.services
        await app.runtime.stop()
        await self.bot.stop_work()
        await app.database.close()


class _StagedRuntime(Runtime):
    """simcord settles once every task is idle, and must be told which of them only wait for its clock."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.now)
        self._stage = stage
        self.due: list[float] = []
        self.has_started = asyncio.Event()

    def spawn(self, work: Coroutine[Any, Any, None]) -> Task:
        """simcord gives a start five seconds, too few on a slow machine. So background work waits for it."""

        async def after_start() -> None:
            await self._stage.env.external_wait(self.has_started.wait(), reason="the end of the start")
            await work

        if self.has_started.is_set():
            return super().spawn(work)
        task = super().spawn(after_start())
        task.add_done_callback(lambda _: work.close())
        return task

    async def sleep(self, seconds: float) -> None:
        due = self._stage.now() + seconds
        self.due.append(due)
        try:
            await self._stage.env.external_wait(asyncio.sleep(seconds), reason="a timer of the bot's")
        finally:
            self.due.remove(due)

    def later(self, delay: float, callback: Callable[[], object]) -> Timer:
        async def wait() -> None:
            await self.sleep(delay)
            callback()

        return self.spawn(wait())


async def _exchange_in_simcord(
    route: Route, params: MultipartParameters, query: dict[str, str] | None
) -> Any:
    """simcord has no server. It takes the place of discord.py's adapter for tokens."""
    payload, multipart, files = params
    return await async_context.get().request(
        route, MISSING, payload=payload, multipart=multipart, files=files, params=query
    )


def _dm_requests(member: simcord.MemberActor) -> str:
    return f"/channels/{member.user.dm_channel.id}/messages*"
