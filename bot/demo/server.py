"""Serves the page on loopback. It posts what the viewer does, and is sent each new state on a socket."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import PurePath

import msgspec
import simcord
from aiohttp import web
from aiohttp.typedefs import Handler
from simcord.backend.cdn import CDN_BASE

from bot.demo.actions import ACTIONS
from bot.demo.people import Json, Refused
from bot.demo.session import THINKING_TIME, Session
from bot.demo.snapshot import FILES_PATH, PAGE, snapshot
from bot.words import words_in

HOST = "127.0.0.1"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NEVER_CHANGES = {"Cache-Control": "private, max-age=86400"}


@asynccontextmanager
async def serving(
    session: Session, port: int | None = None, thinking_time: float = THINKING_TIME
) -> AsyncIterator[str]:
    """Gives the page's address."""
    runner = web.AppRunner(_Site(session).application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    others = asyncio.create_task(session.let_others_play(thinking_time))
    try:
        await web.TCPSite(runner, HOST, port or 0).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        others.cancel()
        await runner.cleanup()
        with suppress(asyncio.CancelledError):
            await others


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A browser says whose page is asking. A site whose name leads to loopback shows in the Host."""
    own_origin = f"http://{request.host}"
    is_foreign = request.headers.get("Origin", own_origin) != own_origin
    # Any site may link to the page itself.
    is_foreign |= request.path != "/" and request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    is_local = request.host.partition(":")[0] in (HOST, "localhost")
    if is_foreign or not is_local:
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response


class _Site:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._page = {file.name: file.read_bytes() for file in PAGE.iterdir()}
        self._snapshot: Json = {}
        self._version = 0
        self._state = ""
        self._sockets: set[asyncio.Event] = set()
        session.listeners.append(self._publish)
        self._publish()

    def application(self) -> web.Application:
        app = web.Application(middlewares=[_own_page_only])
        app.add_routes(
            [
                web.get("/state", self._current_state),
                web.get("/states", self._coming_states),
                web.post("/do/{name}", self._act),
                web.get("/emojis/{name}", self._emoji),
                web.get(FILES_PATH + "/{path:.+}", self._attachment),
                web.get("/{name:[^/]*}", self._page_file),
            ]
        )
        return app

    def _publish(self) -> None:
        """Only between turns, so that the page never shows the bot halfway through an answer."""
        if (latest := snapshot(self._session)) != self._snapshot:
            self._snapshot, self._version = latest, self._version + 1
            self._state = msgspec.json.encode(latest | {"version": self._version}).decode()
            for changed in self._sockets:
                changed.set()

    async def _current_state(self, request: web.Request) -> web.Response:
        return web.json_response(text=self._state)

    async def _coming_states(self, request: web.Request) -> web.WebSocketResponse:
        socket, changed = web.WebSocketResponse(compress=False, timeout=0.1), asyncio.Event()
        await socket.prepare(request)

        async def send_each() -> None:
            with suppress(ConnectionError):
                while True:
                    changed.clear()
                    await socket.send_str(self._state)
                    await changed.wait()

        self._sockets.add(changed)
        sending = asyncio.create_task(send_each())
        try:
            await socket.receive()  # The page says nothing here, so this returns when it closes.
        finally:
            self._sockets.discard(changed)
            sending.cancel()
        return socket

    async def _act(self, request: web.Request) -> web.Response:
        if (kind := ACTIONS.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        try:
            action = msgspec.json.decode(await request.read(), type=kind, strict=False)
            answer: Json = await action.run(self._session)
        except Refused as refusal:
            answer = {"error": words_in(self._session.viewer.language)(refusal.key, **refusal.details)}
        except (msgspec.DecodeError, UnicodeError, simcord.SetupError, simcord.BackendError) as error:
            say = words_in(self._session.viewer.language)
            answer = {"error": say("demo-not-taken", reason=str(error))}
        return web.json_response(answer | {"version": self._version})

    async def _emoji(self, request: web.Request) -> web.Response:
        if (png := self._session.emojis.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.Response(body=png, content_type="image/png", headers=_NEVER_CHANGES)

    async def _attachment(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if (content := self._session.backend.cdn.get(f"{CDN_BASE}/{path}")) is None:
            raise web.HTTPNotFound
        kind = "image/png" if path.endswith(".png") else "application/octet-stream"
        return web.Response(body=content, content_type=kind, headers=_NEVER_CHANGES)

    async def _page_file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"] or "index.html") not in self._page:
            raise web.HTTPNotFound
        return web.Response(
            body=self._page[name], content_type=_TYPES[PurePath(name).suffix], charset="utf-8"
        )
