"""The HTTP server, and the way of a request through latency, faults, limits and its route."""

import asyncio
import functools
import os
import re
from collections import Counter
from contextlib import contextmanager

import msgspec
from aiohttp import web

from tests.support.limits import MAX_FILE_BYTES
from tests.support.loopback.calls import Call
from tests.support.loopback.faults import Fault
from tests.support.loopback.places import BOT
from tests.support.loopback.rates import Rates
from tests.support.loopback.refusals import Malformed, Refusal, invalid, require
from tests.support.loopback.routes import ROUTES
from tests.support.loopback.schema import Schema
from tests.support.loopback.world import World

_HOST, _API = "127.0.0.1", "/api/v10"
_NO_FAULT = Fault()


class Loopback(World):
    """`async with Loopback() as discord:` serves on a free port, and on leaving raises what a hook raised."""

    def __init__(self, *, rates=None, shards=1, seed=0, openapi=None):
        super().__init__(rates or Rates(), shards, seed)
        openapi = openapi or os.environ.get("DISCORD_OPENAPI")
        self._schema = Schema(openapi) if openapi else None
        self._crash = None
        self.on_call = []
        self.checks_pictures = True
        """Refuses a picture that is too tall, which Discord itself would take and shrink."""
        self.complaints = Counter()
        """Requests that break a limit or the schema, or ask for an unknown route."""

    async def __aenter__(self):
        application = web.Application(client_max_size=11 * MAX_FILE_BYTES)
        application.router.add_get("/gateway", self.gateway.serve)
        for route in ROUTES:
            method, path = route.split()
            pattern = re.sub(r"_id}", r"_id:\\d+}", path)
            application.router.add_route(method, _API + pattern, functools.partial(self._serve, route))
        application.router.add_route("*", "/{path:.*}", self._serve_unknown)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, _HOST, 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.api_url = f"http://{_HOST}:{self.port}{_API}"
        self.gateway.url = self.gateway.told_url = f"ws://{_HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()
        if self._crash:
            raise self._crash

    @contextmanager
    def watching(self):
        """Keeps an error that nobody would hear of, to raise it on leaving."""
        try:
            yield
        except Exception as crash:
            self._crash = self._crash or crash
            raise

    async def _serve_unknown(self, request):
        self.complaints[f"{request.method} {re.sub(r'[0-9]{9,}', '{id}', request.path)}: no such route"] += 1
        return _response(404, Refusal(status=404).body, {})

    async def _serve(self, route, request):
        try:
            body = await request.read()
        except ConnectionError:
            return web.Response(status=400)  # The bot died in mid-upload, so nothing happens.
        if (banned := self.faults.cloudflares_answer()) is not None:
            return banned
        call = Call(route, dict(request.match_info), dict(request.query), "_token}" not in route, len(body))
        call.fault = self.faults.pick(call)
        fault = call.fault or _NO_FAULT
        uploading = self.faults.upload_delay if b'; filename="' in body else 0
        await _sleep(self.faults.one_way() + fault.delay + uploading)
        # aiohttp would turn a crash into a 500, which the bot is built to shrug off.
        with self.watching():
            response = self._respond(call, fault, request.headers, body)
        await _sleep(self.faults.one_way())
        if fault.drop and request.transport:
            request.transport.abort()
        return response

    def _respond(self, call, fault, request_headers, body):
        call.time = self.now()
        self.forget_expired()
        headers = {}
        try:
            if fault.applied or not fault.is_failure:
                if call.counted and request_headers.get("Authorization") != f"Bot {self.token}":
                    raise Refusal(status=401, message="401: Unauthorized")
                headers = self.limiter.admit(call)
                answer = self._apply(call, request_headers.get("Content-Type", ""), body)
            if fault.is_failure:
                headers = {}
                raise Refusal(fault.code, status=fault.status, retry_after=0.1)
            status = 204 if answer is None else 200
        except Refusal as refusal:
            status, answer, headers = refusal.status, refusal.body, headers | refusal.headers
            call.code = answer["code"]
        call.status = None if fault.drop else status
        for hook in self.on_call:
            hook(call)
        return _response(status, answer, headers)

    def _apply(self, call, content_type, body):
        try:
            call.read(content_type, body, checks_pictures=self.checks_pictures)
            if self._schema:
                self.complaints.update(f"{call.route}: {each}" for each in self._schema.complaints(call))
            for name in ("application_id", "webhook_id"):
                require(int(call.path.get(name, BOT.id)) == BOT.id, "that is another application's id")
            return ROUTES[call.route](self, call)
        except Malformed as malformed:
            self.complaints[f"{call.route}: {malformed}"] += 1
            raise invalid(str(malformed)) from None


async def _sleep(seconds):
    if seconds:
        await asyncio.sleep(seconds)


def _response(status, answer, headers):
    # discord.py reads JSON only under exactly this type, and takes a 429 without Via for a ban.
    headers = headers | {"Via": "1.1 loopback"}
    if answer is None:
        return web.Response(status=status, headers=headers)
    return web.Response(
        status=status, body=msgspec.json.encode(answer), headers=headers, content_type="application/json"
    )
