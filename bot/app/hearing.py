"""Whether the bot can hear its players and answer them. While it cannot, no clock runs.

A connection can die without closing, and discord.py takes a minute to notice. So before a deadline costs
anybody, every shard must have been heard from since, if need be by asking with an extra heartbeat.
"""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord.gateway import DiscordWebSocket

from bot.interactions.services import Services

log = logging.getLogger(__name__)

STEP = 0.05
"""Waits are counted in steps, so that a stalled event loop is not taken for a silent connection."""
SILENT_AFTER = 3.0
HEARTBEAT_GAP = 0.75
"""Discord closes a connection that sends more than 120 frames in a minute."""
HANDLING = 0.25
"""Taps that were held up on the way arrive with the heartbeat's answer, and get this long to be played."""


@dataclass
class _Shard:
    heard_at: float
    socket: DiscordWebSocket | None = None
    asked_at: float = float("-inf")


class Hearing:
    def __init__(self, app: Services) -> None:
        self._app = app
        self._shards: dict[int, _Shard] = {}
        self._deaf = {0}
        app.transport.ban.on_begun.append(lambda: app.runtime.spawn(self._sit_out_ban()))

    def expect(self, shard_count: int) -> None:
        """No clock runs until all of these have connected."""
        self._shards = {number: _Shard(0.0) for number in range(shard_count)}
        self._deaf = set(self._shards)
        self._app.outages.confirm = self._confirm

    def listen(self, number: int, socket: DiscordWebSocket) -> None:
        shard = self._shards[number]
        shard.socket = socket
        # discord.py's one hook for every frame of a shard, a heartbeat's answer included.
        socket.log_receive = lambda _: self._note_heard(shard)  # type: ignore[method-assign]
        self._note_heard(shard)

    async def connected(self, number: int) -> None:
        self._deaf.discard(number)
        await self._go_on()

    def disconnected(self, number: int) -> None:
        """The connection may have been dead ever since it was last heard from."""
        self._deaf.add(number)
        shard = self._shards.get(number)
        self._app.outages.begin(shard.heard_at if shard else self._app.runtime.now())

    def _note_heard(self, shard: _Shard) -> None:
        shard.heard_at = self._app.runtime.now()
        self._app.outages.heard_at = min(one.heard_at for one in self._shards.values())

    async def _confirm(self, deadline: float) -> bool:
        outages = self._app.outages
        for step in range(round(SILENT_AFTER / STEP)):
            if outages.heard_at >= deadline and step * STEP > HANDLING:
                await asyncio.sleep(HANDLING)
            if outages.deaf_since is not None or outages.heard_at >= deadline:
                return outages.deaf_since is None
            for shard in self._shards.values():
                if shard.heard_at < deadline:
                    self._ask(shard)
            await asyncio.sleep(STEP)
        for number, shard in self._shards.items():
            if shard.heard_at < deadline and number not in self._deaf and shard.socket:
                log.warning("Shard %d has gone silent. Clocks stand still while it reconnects.", number)
                self.disconnected(number)
                # A polite close would wait 30 s for an answer. discord.py resumes a connection that was cut,
                # and Discord then sends the taps that were missed.
                shard.socket.socket._writer.transport.abort()
        return outages.deaf_since is None

    def _ask(self, shard: _Shard) -> None:
        now, socket = time.monotonic(), shard.socket
        if socket and socket._keep_alive and now >= shard.asked_at + HEARTBEAT_GAP:
            shard.asked_at = now
            self._app.runtime.spawn(_beat(socket, socket._keep_alive.beat()))

    async def _sit_out_ban(self) -> None:
        """Players see no move in a ban, and every tap seems to them to fail."""
        self._app.disconnected()
        await self._app.transport.ban.wait_out()
        await self._go_on()

    async def _go_on(self) -> None:
        if not (self._deaf or self._app.transport.ban.seconds_left):
            await self._app.connected()


async def _beat(socket: DiscordWebSocket, payload: object) -> None:
    """A connection that takes no heartbeat is found silent, unless discord.py replaces it first."""
    with suppress(OSError, discord.ConnectionClosed):
        await socket.send_heartbeat(payload)
