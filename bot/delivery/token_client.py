"""Requests by an interaction's token, straight through aiohttp.

They are most of what the bot sends. discord.py would build each body part by part, and would sleep and
try again by itself, for as long as it likes and under a lock.
"""

import asyncio
import secrets
import time
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, MultipartParameters, Route
from msgspec import json
from yarl import URL

from bot.delivery.ban import Ban

_JSON = "application/json"
_IN_FILE_NAME = str.maketrans({'"': "%22", "\\": "%5C", "\r": "%0D", "\n": "%0A"})


class TokenClient:
    def __init__(self, http: HTTPClient, ban: Ban) -> None:
        self._http, self._ban = http, ban
        self._session: aiohttp.ClientSession | None = None
        self._spent_until: dict[tuple[str, str], float] = {}

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def wait_for_room(self, route: Route) -> None:
        """Sits out a rate limit that the route's last answer said was used up."""
        if until := self._spent_until.get((route.method, route.url)):
            await asyncio.sleep(until - time.monotonic())

    async def exchange(self, route: Route, params: MultipartParameters, query: dict[str, str] | None) -> Any:
        """One try. Raises what discord.py would."""
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": self._http.user_agent},
            # The caller has a timeout of its own.
            timeout=aiohttp.ClientTimeout(),
        )
        body, headers = _body(params)
        url = URL(route.url, encoded=True).with_query(query)  # A route has quoted its parts.
        async with self._session.request(
            route.method, url, data=body, headers=headers, proxy=self._http.proxy
        ) as response:
            self._ban.note(response)
            content = await response.read()
        is_json = response.headers.get("Content-Type", "").startswith(_JSON)
        answer = json.decode(content) if is_json and content else content.decode(errors="replace")
        if response.status == 429 and "Via" in response.headers and isinstance(answer, dict):
            raise discord.RateLimited(answer["retry_after"])
        if response.headers.get("X-RateLimit-Remaining") == "0":
            self._note_spent(route, float(response.headers.get("X-RateLimit-Reset-After", 0)))
        if response.status >= 300:
            raise discord.HTTPException(response, answer)
        return answer

    def _note_spent(self, route: Route, seconds: float) -> None:
        now = time.monotonic()
        self._spent_until = {key: until for key, until in self._spent_until.items() if until > now}
        self._spent_until[route.method, route.url] = now + seconds


def _body(params: MultipartParameters) -> tuple[bytes | None, dict[str, str]]:
    if not params.multipart:
        return (json.encode(params.payload), {"Content-Type": _JSON}) if params.payload else (None, {})
    boundary, pieces = secrets.token_hex(16), []
    for part in params.multipart:
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="{part["name"]}"'
        if "filename" in part:
            name = part["filename"].translate(_IN_FILE_NAME)
            head, content = (
                f'{head}; filename="{name}"\r\nContent-Type: {part["content_type"]}',
                part["value"],
            )
        else:
            head, content = f"{head}\r\nContent-Type: {_JSON}", part["value"].encode()
        pieces += [f"{head}\r\n\r\n".encode(), content, b"\r\n"]
    pieces.append(f"--{boundary}--\r\n".encode())
    return b"".join(pieces), {"Content-Type": f"multipart/form-data; boundary={boundary}"}
