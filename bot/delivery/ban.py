"""Cloudflare's ban: a 429 with no `Via`. It holds for every route."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping

import aiohttp

log = logging.getLogger(__name__)

UNSTATED = 60.0
"""How long to keep quiet if the answer does not say."""


def is_ban(status: int, headers: Mapping[str, str]) -> bool:
    return status == 429 and "Via" not in headers


class Ban:
    def __init__(self) -> None:
        self.on_begun: list[Callable[[], object]] = []
        self.trace = aiohttp.TraceConfig()
        """Every session to Discord is given this, and so keeps to it."""
        self.trace.on_request_start.append(self._hold_back)
        self.trace.on_request_end.append(self._look_at)
        self._until = 0.0

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._until - time.monotonic())

    async def wait_out(self) -> None:
        while left := self.seconds_left:
            await asyncio.sleep(left)

    async def _hold_back(self, session: object, context: object, start: object) -> None:
        """For what discord.py sends by itself: a repeat, a login, a new gateway connection."""
        if self.seconds_left:
            raise aiohttp.ClientConnectionError("This address is blocked for a while")

    async def _look_at(self, session: object, context: object, end: aiohttp.TraceRequestEndParams) -> None:
        self.note(end.response)

    def note(self, response: aiohttp.ClientResponse) -> None:
        if not is_ban(response.status, response.headers):
            return
        stated = response.headers.get("Retry-After", "")
        seconds = max(1.0, float(stated)) if stated.isdecimal() else UNSTATED
        is_new = not self.seconds_left
        self._until = max(self._until, time.monotonic() + seconds)
        if is_new:
            log.warning("Discord has blocked this address for %.0f s. Nothing is sent until then.", seconds)
            for listener in self.on_begun:
                listener()
