"""The WebSocket gateway: sessions that can be resumed, one for each shard."""

import asyncio
import time
from collections import deque

import msgspec
from aiohttp import WSMsgType, web

from tests.support.loopback.places import BOT

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11
_BACKLOG = 1000
_MOST_FRAMES_A_MINUTE = 120


class _Connection:
    """Sends in order, each frame no sooner than the latency allows."""

    def __init__(self, socket, transport, faults):
        self.socket, self.transport, self._faults = socket, transport, faults
        self._frames = asyncio.Queue()
        self.received = deque(maxlen=_MOST_FRAMES_A_MINUTE + 1)
        self.is_silent = False

    def send(self, op, data=None):
        self.send_frame(msgspec.json.encode({"op": op, "d": data}))

    def send_frame(self, frame):
        self._frames.put_nowait((time.monotonic() + self._faults.one_way(), frame))

    async def pump(self):
        while True:
            due, frame = await self._frames.get()
            if (wait := due - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            if self.is_silent:
                continue
            try:
                await self.socket.send_frame(frame, WSMsgType.TEXT)
            except ConnectionError:
                return


class _Session:
    def __init__(self, name, connection):
        self.name, self.connection = name, connection
        self.sequence = 0
        self.backlog = deque(maxlen=_BACKLOG)

    def dispatch(self, event, data):
        self.sequence += 1
        frame = msgspec.json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append(frame)
        if self.connection:
            self.connection.send_frame(frame)


class Gateway:
    def __init__(self, world, shards):
        self._world = world
        self._sessions = {}
        self._connections = set()
        self.shards = shards
        self.url = None
        self.told_url = None
        """The address that `/gateway/bot` and READY give."""
        self.greetings = []
        """For the next connections, in place of HELLO: 503, an opcode, or "close"."""
        self.heartbeats = 0
        self.logins = 0
        self.resumes = 0

    @property
    def is_connected(self):
        return sum(bool(session.connection) for session in self._sessions.values()) == self.shards

    def dispatch(self, guild, event, data):
        """An event that finds no connection reaches the bot only if it resumes its session."""
        if session := self._sessions.get(self._shard_of(guild)):
            session.dispatch(event, data)

    def reconnect(self):
        """Ask the bot to reconnect and resume, as Discord does every few hours."""
        for connection in self._connections:
            connection.send(RECONNECT)

    def drop(self, *, resumable=True):
        """Cut every connection without a word."""
        for connection in self._connections:
            connection.transport.abort()
            self._detach(connection)
        if not resumable:
            self._sessions.clear()

    def go_silent(self):
        """Every connection stays open and carries nothing more, either way. New ones work."""
        for connection in self._connections:
            connection.is_silent = True
            connection.transport.pause_reading()

    async def serve(self, request):
        if (banned := self._world.faults.cloudflares_answer()) is not None:
            return banned
        greeting = self.greetings.pop(0) if self.greetings else HELLO
        if self._world.faults.is_out or greeting == 503:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response(status=400)  # The bot died in the handshake.
        connection = _Connection(socket, request.transport, self._world.faults)
        self._connections.add(connection)
        pump = asyncio.create_task(connection.pump())
        try:
            if greeting == "close":
                await socket.close(code=1001)
            else:
                connection.send(greeting, {"heartbeat_interval": 41250} if greeting == HELLO else False)
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, **msgspec.json.decode(frame.data))
        finally:
            pump.cancel()
            self._connections.remove(connection)
            self._detach(connection)
        return socket

    def _shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0

    def _detach(self, connection):
        for session in self._sessions.values():
            if session.connection is connection:
                session.connection = None

    async def _receive(self, connection, op, d):
        times = connection.received
        times.append(time.monotonic())
        if len(times) > _MOST_FRAMES_A_MINUTE and times[-1] - times[0] < 60:
            await connection.socket.close(code=4008)
        elif op == HEARTBEAT:
            self.heartbeats += 1
            connection.send(ACK)
        elif op in (IDENTIFY, RESUME) and d["token"] != self._world.token:
            await connection.socket.close(code=4004)
        elif op == IDENTIFY:
            await self._identify(connection, *d.get("shard", (0, 1)))
        elif op == RESUME:
            self._resume(connection, d["session_id"], d["seq"] or 0)

    async def _identify(self, connection, shard, shards):
        if shards != self.shards:
            await connection.socket.close(code=4010)
            return
        self.logins += 1
        session = self._sessions[shard] = _Session(f"session-{self.logins}", connection)
        guilds = [each for each in self._world.guilds if each.has_bot and self._shard_of(each) == shard]
        ready = {
            "v": 10,
            "user": BOT.to_json(),
            "application": {"id": str(BOT.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.name,
            "resume_gateway_url": self.told_url,
            "shard": [shard, shards],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.to_json())

    def _resume(self, connection, name, seen):
        session = next((each for each in self._sessions.values() if each.name == name), None)
        if not session or session.sequence - seen > len(session.backlog):
            connection.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.connection = connection
        for back in range(session.sequence - seen, 0, -1):
            connection.send_frame(session.backlog[-back])
        session.dispatch("RESUMED", {})
