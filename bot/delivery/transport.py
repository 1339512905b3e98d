"""Requests to Discord over HTTP: timeouts, rate limits, and one exception for every failure."""

import asyncio
import base64
import logging
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, MultipartParameters, Ratelimit, Route

from bot.delivery.ban import Ban, is_ban
from bot.delivery.token_client import TokenClient

log = logging.getLogger(__name__)

TIMEOUT = 12.0
TOKEN_TIMEOUT = 4.0
"""For one exchange, without any wait on a rate limit. Short, because there is often another way."""
LONGEST_RATE_WAIT = 6.0
"""A channel's limit lifts within five seconds. A longer wait is not for discord.py to sit out."""
LONGEST_FOLLOW_UP_WAIT = 60.0
"""A channel's follow-ups are counted by the minute, and a reply has no other way."""
TOKEN_RETRIES = (0.25, 1.0)
QUIET_FOR = 60.0
"""The same failure is logged once in this many seconds."""

NO_BODY = MultipartParameters(None, None, None)
_ENTRY_POINT = 4
_BANNED = "This address is blocked for a while"


class Undelivered(Exception):
    """A request failed, or may have. It holds no URL, since those hold tokens."""

    def __init__(self, status: int = 0, code: int = 0, text: str = "", retry_after: float = 0) -> None:
        super().__init__(f"{status} ({code}) {text}" if status else text)
        self.status = status
        self.code = code
        self.retry_after = retry_after
        self.timed_out = text == TimeoutError.__name__
        self.is_ban = text == _BANNED


class Transport:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._held: dict[str, asyncio.Task[Any]] = {}
        self._logged: dict[object, float] = {}
        self.ban = Ban()
        self.token_client = TokenClient(client.http, self.ban)
        self.on_acknowledged: list[Callable[[discord.Interaction], None]] = []
        self.outcomes: Counter[str] = Counter()
        """Requests so far: `ok`, `refused`, `rationed`, `failed` (5xx), `dropped` or `timeout`."""
        client.http.http_trace = self.ban.trace
        client.http.max_ratelimit_timeout = LONGEST_RATE_WAIT
        client.http.get_ratelimit = partial(_bucket, client.http)  # type: ignore[method-assign]

    @property
    def http(self) -> HTTPClient:
        return self._client.http

    @property
    def application_id(self) -> int:
        assert self._client.application_id
        return self._client.application_id

    @property
    def user_id(self) -> int:
        assert self._client.user
        return self._client.user.id

    def is_over_limit(self) -> bool:
        gate = self.http._global_over  # It is made at logging in.
        return bool(self.ban.seconds_left or (gate and not gate.is_set()))

    async def close(self) -> None:
        await self.token_client.close()

    def hold(self, token: str, first_answer: asyncio.Task[Any]) -> None:
        """A token works only once its interaction is answered, so requests by it wait for that."""
        self._held[token] = first_answer
        first_answer.add_done_callback(lambda _: self._held.pop(token, None))

    async def answer(
        self, interaction: discord.Interaction, params: MultipartParameters, *, once: bool = False
    ) -> Any:
        """An interaction's first answer. It cannot wait, so in a ban it fails at once."""
        if self.ban.seconds_left:
            raise Undelivered(429, text=_BANNED, retry_after=self.ban.seconds_left)
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
        retries = () if once else TOKEN_RETRIES
        return await self._persist(route, params, TOKEN_TIMEOUT, retries, 0, {"with_response": "true"})

    async def emojis(self) -> dict[str, int]:
        listed = await self.request(self.http.get_application_emojis(self.application_id))
        return {emoji["name"]: int(emoji["id"]) for emoji in listed["items"]}

    async def add_emoji(self, name: str, png: bytes) -> int:
        image = f"data:image/png;base64,{base64.b64encode(png).decode()}"
        made = await self.request(self.http.create_application_emoji(self.application_id, name, image))
        return int(made["id"])

    async def delete_emoji(self, emoji: int) -> None:
        await self.request(self.http.delete_application_emoji(self.application_id, emoji))

    async def register(self, command: dict[str, Any]) -> None:
        """Makes it the only command, but for an Activity's Entry Point, which Discord lets nobody drop."""
        route = Route("GET", "/applications/{application_id}/commands", application_id=self.application_id)
        there = await self.request(self.http.request(route, params={"with_localizations": "true"}))
        commands: list[Any] = [command, *(one for one in there if one.get("type") == _ENTRY_POINT)]
        await self.request(self.http.bulk_upsert_global_commands(self.application_id, commands))

    async def by_token(
        self, method: str, token: str, path: str, params: MultipartParameters, *, once: bool = False
    ) -> Any:
        """With `once`, a request that may have worked is not repeated."""
        if first_answer := self._held.get(token):
            await asyncio.wait([first_answer])
        path = "/webhooks/{webhook_id}/{webhook_token}" + path
        route = Route(method, path, webhook_id=self.application_id, webhook_token=token)
        is_new = method == "POST"
        timeout = TIMEOUT if is_new else TOKEN_TIMEOUT
        longest_wait = LONGEST_FOLLOW_UP_WAIT if is_new and not once else LONGEST_RATE_WAIT
        return await self._persist(route, params, timeout, () if once else TOKEN_RETRIES, longest_wait)

    async def _persist(
        self,
        route: Route,
        params: MultipartParameters,
        timeout: float,
        retries: tuple[float, ...],
        longest_wait: float,
        query: dict[str, str] | None = None,
    ) -> Any:
        """Sits out rate limits for `longest_wait` in all, outside the timeout, and retries a 5xx."""
        waits = iter(retries)
        while True:
            await self.token_client.wait_for_room(route)
            try:
                return await self.request(
                    self.token_client.exchange(route, params, query), timeout, by_token=True
                )
            except Undelivered as error:
                if error.is_ban and longest_wait:
                    continue
                if error.status == 429 and 0 < error.retry_after <= longest_wait:
                    wait = error.retry_after
                    longest_wait -= wait
                elif error.status < 500 or not (wait := next(waits, 0)):
                    self._log(route, error)
                    raise
            await asyncio.sleep(wait)

    def _log(self, route: Route, error: Undelivered) -> None:
        """The route's key is its pattern, and holds no token."""
        kind, now = (route.key, error.status, error.code), time.monotonic()
        if now >= self._logged.get(kind, now):
            self._logged[kind] = now + QUIET_FOR
            log.warning("%s failed: %s", route.key, error)

    async def request(
        self, request: Coroutine[Any, Any, Any], timeout: float = TIMEOUT, *, by_token: bool = False
    ) -> Any:
        """Waits out a ban first, for however long."""
        try:
            await self.ban.wait_out()
            async with asyncio.timeout(timeout):
                answer = await request
        except discord.RateLimited as error:
            self.outcomes["rationed"] += 1
            raise Undelivered(429, text="Rate limited", retry_after=error.retry_after) from None
        except discord.HTTPException as error:
            if error.status == 429 and is_ban(error.status, error.response.headers):
                self.outcomes["rationed"] += 1
                raise Undelivered(text=_BANNED) from None
            self.outcomes["failed" if error.status >= 500 else "refused"] += 1
            raise Undelivered(error.status, error.code, " ".join(error.text.split())) from None
        except TimeoutError:
            self.outcomes["timeout"] += 1
            # A request cancelled while it sat out a global limit would leave that gate shut for good.
            if not by_token:
                self.http._global_over.set()
            raise Undelivered(text=TimeoutError.__name__) from None
        except (aiohttp.ClientError, OSError) as error:
            self.outcomes["dropped"] += 1
            raise Undelivered(text=type(error).__name__) from None
        finally:
            request.close()  # It has not begun, if the wait was cancelled.
        self.outcomes["ok"] += 1
        return answer


def _bucket(http: HTTPClient, key: str) -> Ratelimit:
    """discord.py refuses any request in a window that is too long to wait out, even with room left in it."""
    bucket = HTTPClient.get_ratelimit(http, key)
    if bucket.remaining > 0 and bucket.reset_after > LONGEST_RATE_WAIT:
        bucket.expires = None
    return bucket
