"""An interaction's first answer, which must reach Discord within three seconds, and all that follows it.

Follow-ups are limited for a whole channel, so a reply is the first answer whenever it is ready in time.
"""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from enum import IntEnum
from typing import Any

import discord
from discord.http import MultipartParameters
from msgspec import Raw, json

from bot.delivery.failures import Failure, diagnose
from bot.delivery.post import Shown
from bot.delivery.transport import NO_BODY, Transport, Undelivered
from bot.delivery.wire import ORIGINAL, Parcel, Wire, params_of, shown_by
from bot.ui.blocks import Json
from bot.ui.forms import Form

PATIENCE = 0.75
"""Seconds that a handler has for its first answer. Then the interaction is deferred."""
MOVE_PATIENCE = 0.1
"""The same for a move, to be stored and drawn. Its player should not wait long for a sign of life."""
LAST_CHANCE = 1.75
"""A first answer that is still on its way by then is broken off, while a deferral can yet arrive."""
MOST_BYTES = 512 * 1024
"""Larger files might take too long to upload."""

_ALREADY_ANSWERED = 40060


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    DEFERRED = 6
    UPDATE = 7
    FORM = 9


class Answers:
    def __init__(self, interaction: discord.Interaction, transport: Transport, wire: Wire) -> None:
        self.first: Answer | None = None
        """Once Discord has taken it."""
        self.original: int | None = None
        """The new message that the token calls `@original`, if there is one."""
        self._interaction, self._transport, self._wire = interaction, transport, wire
        self._token = interaction.token
        self._deferral = Answer.DEFERRED if interaction.message else Answer.THINKING
        self._began = asyncio.get_running_loop().time()
        self._answering: asyncio.Task[Json | None] | None = None
        self._has_begun = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._is_thinking = False

    @property
    def reaches_tapped_message(self) -> bool:
        return self.first in (Answer.DEFERRED, Answer.UPDATE)

    def begin_deferral(self) -> bool:
        """False if an answer has been begun already. Requests by the token wait for this one."""
        if self._answering:
            return False
        self._transport.hold(self._token, self._begin(self._defer()))
        return True

    def defer_soon(self) -> None:
        """Unless an answer has been begun by then."""
        self._timer = asyncio.get_running_loop().call_at(self._began + MOVE_PATIENCE, self.begin_deferral)

    async def given(self) -> None:
        """Waits until somebody else has answered, or has failed to."""
        await self._has_begun.wait()
        await self.acknowledge()

    async def acknowledge(self) -> None:
        self.begin_deferral()
        assert self._answering
        await asyncio.shield(self._answering)

    async def send(self, parcel: Parcel, *, private: bool) -> Shown:
        flags = discord.MessageFlags(components_v2=True, ephemeral=private).value
        if message := await self._answer_with(Answer.MESSAGE, parcel, flags=flags):
            self.original = int(message["id"])
            return shown_by(parcel, message)
        if self._is_thinking:
            # A command's first reply replaces its "thinking". Should that fail, a follow-up serves.
            self._is_thinking = False
            with suppress(Undelivered):
                return await self._wire.edit_by_token(self._token, ORIGINAL, parcel)
        return await self._wire.follow_up(self._token, parcel, private=private)

    async def replace(self, parcel: Parcel) -> None:
        """Puts this in the place of the private message that was tapped."""
        if await self._answer_with(Answer.UPDATE, parcel):
            return
        if not self.reaches_tapped_message:
            await self.send(parcel, private=True)
            return
        try:
            await self._wire.edit_by_token(self._token, ORIGINAL, parcel)
        except Undelivered as error:
            # Discord may refuse an edit that brings a new picture, and yet take it as a new message.
            if diagnose(error) is not Failure.REJECTED:
                raise
            await self.send(parcel, private=True)
            await self._wire.dismiss(self._token, ORIGINAL)

    async def edit_tapped(self, parcel: Parcel) -> Shown:
        """As the first answer, or by the tap's token if it is too late for that. Raises Undelivered."""
        if message := await self._answer_with(Answer.UPDATE, parcel, content=None):
            return shown_by(parcel, message)
        if not self.reaches_tapped_message:
            # For all that is known, the edit is still on its way, and may land on top of a later one.
            raise Undelivered(text=TimeoutError.__name__)
        return await self._wire.edit_by_token(self._token, ORIGINAL, parcel)

    async def ask(self, form: Form) -> bool:
        """False if it is too late: a form can only be the first answer."""
        await self._answer(Answer.FORM, MultipartParameters(form.spell(), None, None))
        return self.first is Answer.FORM

    async def _answer_with(self, kind: Answer, parcel: Parcel, **extra: object) -> Json | None:
        """The message, if the parcel became the first answer."""
        if self._answering or sum(map(len, parcel.fresh.values())) > MOST_BYTES:
            await self.acknowledge()
            return None
        return await self._answer(kind, params_of(parcel, **extra))

    async def _answer(self, kind: Answer, data: MultipartParameters) -> Json | None:
        if self._answering:
            await self.acknowledge()
            return None
        return await self._begin(self._try(kind, data))

    def _begin(self, answer: Coroutine[Any, Any, Json | None]) -> asyncio.Task[Json | None]:
        self._answering = asyncio.create_task(answer)
        self._has_begun.set()
        if self._timer:
            self._timer.cancel()
        return self._answering

    async def _try(self, kind: Answer, data: MultipartParameters) -> Json | None:
        try:
            async with asyncio.timeout_at(self._began + LAST_CHANCE):
                receipt = await self._transport.answer(self._interaction, _wrapped(kind, data), once=True)
        except (Undelivered, TimeoutError):
            return await self._defer(unless=kind)
        self._note(kind)
        message: Json | None = receipt.get("resource", {}).get("message")
        return message

    async def _defer(self, unless: Answer | None = None) -> Json | None:
        """Never raises: a move counts even if Discord never hears our answer to it.

        `unless` is an answer that seemed to fail. If it was a message and did arrive, that is returned.
        """
        data = {"flags": discord.MessageFlags.ephemeral.flag} if self._deferral is Answer.THINKING else {}
        deferral = _wrapped(self._deferral, MultipartParameters(data, None, None))
        # The second try is for a dropped connection.
        for _ in range(2):
            try:
                await self._transport.answer(self._interaction, deferral)
            except Undelivered as error:
                if error.code == _ALREADY_ANSWERED:
                    return await self._find_out(unless)
                if error.status or error.timed_out:
                    break
            else:
                self._note(self._deferral)
                break
        return None

    async def _find_out(self, tried: Answer | None) -> Json | None:
        """One of the answers whose receipt was lost has arrived. An update can simply be made again."""
        if tried is Answer.MESSAGE:
            with suppress(Undelivered):
                message: Json = await self._transport.by_token(
                    "GET", self._token, f"/messages/{ORIGINAL}", NO_BODY
                )
                tapped = self._interaction.message
                is_loading = message["flags"] & discord.MessageFlags.loading.flag
                if not is_loading and not (tapped and tapped.id == int(message["id"])):
                    self._note(tried)
                    return message
        self._note(Answer.FORM if tried is Answer.FORM else self._deferral)
        return None

    def _note(self, kind: Answer) -> None:
        self.first, self._is_thinking = kind, kind is Answer.THINKING
        if kind is not Answer.FORM:
            for listener in self._transport.on_acknowledged:
                listener(self._interaction)


def _wrapped(kind: Answer, data: MultipartParameters) -> MultipartParameters:
    if not data.multipart:
        return MultipartParameters(
            {"type": int(kind)} | ({"data": data.payload} if data.payload else {}), None, None
        )
    payload, *files = data.multipart
    wrapped = json.encode({"type": int(kind), "data": Raw(payload["value"])}).decode()
    return MultipartParameters(None, [payload | {"value": wrapped}, *files], data.files)
