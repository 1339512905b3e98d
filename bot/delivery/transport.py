"""Requests to Discord over HTTP: timeouts, rate limits, and one exception for every failure."""

import asyncio
import base64
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, MultipartParameters, Ratelimit, Route
from discord.webhook.async_ import async_context

TIMEOUT = 12.0
TOKEN_TIMEOUT = 4.0
"""Short, because discord.py retries these routes under a lock, and there is often another way."""
LONGEST_RATE_WAIT = 6.0
"""A channel's limit lifts within five seconds. A longer wait is not for discord.py to sit out."""

_ALREADY_ACKNOWLEDGED = 40060


class Undelivered(Exception):
    """A request failed, or may have. It holds no URL, since those hold tokens."""

    def __init__(self, status: int = 0, code: int = 0, text: str = "", retry_after: float = 0) -> None:
        super().__init__(f"{status} ({code}) {text}" if status else text)
        self.status = status
        self.code = code
        self.retry_after = retry_after
        self.timed_out = text == TimeoutError.__name__


class Transport:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._sessions: dict[bool, aiohttp.ClientSession] = {}
        self.on_acknowledged: list[Callable[[discord.Interaction], None]] = []
        self.outcomes: Counter[str] = Counter()
        """Requests so far: `ok`, `refused`, `rationed`, `failed` (5xx), `dropped` or `timeout`."""
        client.http.max_ratelimit_timeout = LONGEST_RATE_WAIT
        client.http.get_ratelimit = partial(_bucket, client.http)  # type: ignore[method-assign]

    @property
    def http(self) -> HTTPClient:
        return self._client.http

    @property
    def application_id(self) -> int:
        assert self._client.application_id
        return self._client.application_id

    def is_over_limit(self) -> bool:
        gate = self.http._global_over  # It is made at logging in.
        return bool(gate) and not gate.is_set()

    async def close(self) -> None:
        for session in self._sessions.values():
            await session.close()

    async def acknowledge(self, interaction: discord.Interaction) -> None:
        """A command gets a private "thinking"; a tap gets nothing that shows."""
        thinking = interaction.type is not discord.InteractionType.component
        # discord.py does not try again after a dropped connection.
        for is_last in (False, True):
            try:
                deferral = interaction.response.defer(ephemeral=thinking, thinking=thinking)
                await self.request(deferral, TOKEN_TIMEOUT)
                break
            except Undelivered as error:
                if error.code == _ALREADY_ACKNOWLEDGED:
                    break
                if is_last or error.status or error.timed_out:
                    raise
        for listener in self.on_acknowledged:
            listener(interaction)

    async def emojis(self) -> dict[str, int]:
        listed = await self.request(self.http.get_application_emojis(self.application_id))
        return {emoji["name"]: int(emoji["id"]) for emoji in listed["items"]}

    async def add_emoji(self, name: str, png: bytes) -> int:
        image = f"data:image/png;base64,{base64.b64encode(png).decode()}"
        made = await self.request(self.http.create_application_emoji(self.application_id, name, image))
        return int(made["id"])

    async def delete_emoji(self, emoji: int) -> None:
        await self.request(self.http.delete_application_emoji(self.application_id, emoji))

    async def register(self, tree: discord.app_commands.CommandTree[Any]) -> None:
        await self.request(tree.sync())

    async def by_token(
        self, method: str, token: str, path: str, params: MultipartParameters, *, once: bool = False
    ) -> Any:
        if once not in self._sessions:
            # discord.py repeats a request after a 5xx, unless the session has raised first.
            connector = aiohttp.TCPConnector(limit=0)
            self._sessions[once] = aiohttp.ClientSession(connector=connector, raise_for_status=once)
        route = Route(
            method,
            "/webhooks/{webhook_id}/{webhook_token}" + path,
            webhook_id=self.application_id,
            webhook_token=token,
        )
        request = async_context.get().request(
            route,
            self._sessions[once],
            payload=params.payload,
            multipart=params.multipart,
            files=params.files,
        )
        return await self.request(request, TIMEOUT if method == "POST" else TOKEN_TIMEOUT)

    async def request(self, request: Awaitable[Any], timeout: float = TIMEOUT) -> Any:
        try:
            async with asyncio.timeout(timeout):
                answer = await request
        except discord.RateLimited as error:
            self.outcomes["rationed"] += 1
            raise Undelivered(429, text="Rate limited", retry_after=error.retry_after) from None
        except discord.HTTPException as error:
            self.outcomes["failed" if error.status >= 500 else "refused"] += 1
            raise Undelivered(error.status, error.code, " ".join(error.text.split())) from None
        except TimeoutError:
            self.outcomes["timeout"] += 1
            # A request cancelled while it sat out a global limit would leave that gate shut for good.
            self.http._global_over.set()
            raise Undelivered(text=TimeoutError.__name__) from None
        except (aiohttp.ClientError, OSError) as error:
            self.outcomes["dropped"] += 1
            raise Undelivered(text=type(error).__name__) from None
        self.outcomes["ok"] += 1
        return answer


def _bucket(http: HTTPClient, key: str) -> Ratelimit:
    """discord.py refuses any request in a window that is too long to wait out, even with room left in it."""
    bucket = HTTPClient.get_ratelimit(http, key)
    if bucket.remaining > 0 and bucket.reset_after > LONGEST_RATE_WAIT:
        bucket.expires = None
    return bucket
