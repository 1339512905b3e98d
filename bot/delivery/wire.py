"""Screens as requests. The one place that checks a screen's audience.

discord.py's message API needs a live Interaction or View. Stored tokens and kept attachments need neither.
"""

import io
from collections.abc import Mapping

import discord
from discord.http import MultipartParameters, Route
from msgspec import Struct, json

from bot.delivery.picture_cache import PictureCache
from bot.delivery.post import Sending, Shown, Upload
from bot.delivery.transport import Transport, Undelivered
from bot.ui.blocks import Json, Screen

ORIGINAL = "@original"

_COMPONENTS_V2 = 1 << 15
_EPHEMERAL = 1 << 6
_PUBLIC_THREAD, _PRIVATE_THREAD = 11, 12
_PAGE = 100
MOST_PAGES_SEARCHED = 10
CLOCK_SKEW = 300
"""How far, in seconds, Discord's clock may be from ours."""


class Parcel(Struct, frozen=True):
    """A screen, ready to send."""

    screen: Screen
    kept: Mapping[str, Upload]
    fresh: Mapping[str, bytes]


class Wire:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._request = transport.request
        self._by_token = transport.by_token
        self.pictures = PictureCache()

    async def pack(
        self,
        screen: Screen,
        reader: int | None,
        kept: Mapping[str, Upload] | None = None,
        *,
        at_once: bool = False,
    ) -> Parcel:
        """`reader` is the only user who will see it, or None if anybody can."""
        if screen.owner is not None and screen.owner != reader:
            raise PermissionError("A private screen was about to reach somebody else")
        kept = kept or {}
        files = [file for file in screen.files if file.name not in kept]
        self.pictures.begin(files, reader)
        fresh = {file.name: await self.pictures.content(file, reader, at_once=at_once) for file in files}
        return Parcel(screen, kept, fresh)

    async def send(self, sending: Sending, parcel: Parcel) -> Shown:
        params = _first_params(sending, parcel, nonce=sending.nonce, enforce_nonce=True)
        return shown_by(
            parcel, await self._request(self._transport.http.send_message(sending.channel, params=params))
        )

    async def edit(self, channel: int, message: int, parcel: Parcel) -> Shown:
        request = self._transport.http.edit_message(channel, message, params=params_of(parcel, content=None))
        return shown_by(parcel, await self._request(request))

    async def delete(self, channel: int, message: int) -> None:
        await self._request(self._transport.http.delete_message(channel, message))

    async def open_dm(self, user: int) -> int:
        return int((await self._request(self._transport.http.start_private_message(user)))["id"])

    async def open_thread(self, channel: int, name: str, *, private: bool) -> int:
        route = Route("POST", "/channels/{channel_id}/threads", channel_id=channel)
        thread = {"name": name[:100], "type": _PUBLIC_THREAD, "auto_archive_duration": 10080}
        if private:
            # Whoever a message in it mentions becomes its only member.
            thread |= {"type": _PRIVATE_THREAD, "auto_archive_duration": 1440}
        return int((await self._request(self._transport.http.request(route, json=thread)))["id"])

    async def follow_up(self, token: str, parcel: Parcel, *, private: bool) -> Shown:
        params = params_of(parcel, flags=_COMPONENTS_V2 | _EPHEMERAL * private)
        return shown_by(parcel, await self._by_token("POST", token, "", params))

    async def follow_up_once(self, token: str, sending: Sending, parcel: Parcel) -> Shown:
        """Never tried twice, since a try that seemed to fail may have worked."""
        params = _first_params(sending, parcel)
        return shown_by(parcel, await self._by_token("POST", token, "", params, once=True))

    async def find(self, sending: Sending) -> int | None:
        """The message, if it was sent. In a server, Discord lists none without Read Message History."""
        before = None
        for _ in range(MOST_PAGES_SEARCHED):
            page = await self._request(self._transport.http.logs_from(sending.channel, _PAGE, before=before))
            for message in page:
                before = int(message["id"])
                if discord.utils.snowflake_time(before).timestamp() < sending.at - CLOCK_SKEW:
                    return None
                if int(message["author"]["id"]) == self._transport.user_id and _is_sent(message, sending):
                    return before
            if len(page) < _PAGE:
                break
        return None

    async def edit_by_token(self, token: str, handle: str, parcel: Parcel) -> Shown:
        return shown_by(
            parcel,
            await self._by_token("PATCH", token, f"/messages/{handle}", params_of(parcel, content=None)),
        )

    async def dismiss(self, token: str, handle: str) -> bool:
        """Deletes a message through a token, if it can."""
        try:
            await self._by_token(
                "DELETE", token, f"/messages/{handle}", MultipartParameters(None, None, None)
            )
        except Undelivered:
            return False
        return True


def _first_params(sending: Sending, parcel: Parcel, **extra: object) -> MultipartParameters:
    """A Components V2 message notifies with a blank. So a call is sent as plain words, and then edited."""
    if sending.call:
        payload = {"content": sending.call, "allowed_mentions": _mentions(parcel.screen), **extra}
        return MultipartParameters(payload, None, None)
    first, *rest = parcel.screen.spell()
    return params_of(parcel, components=[first | {"id": sending.mark}, *rest], **extra)


def _is_sent(message: Json, sending: Sending) -> bool:
    if sending.call:
        return bool(message.get("content") == sending.call)
    return any(block.get("id") == sending.mark for block in message.get("components", ()))


def _mentions(screen: Screen) -> Json:
    roles = {"roles": list(map(str, screen.role_pings))} if screen.role_pings else {}
    return {"parse": [], "users": list(map(str, screen.pings)), **roles}


def params_of(parcel: Parcel, **extra: object) -> MultipartParameters:
    files = [discord.File(io.BytesIO(content), name) for name, content in parcel.fresh.items()]
    attachments: list[Json] = [{"id": upload.id, "filename": name} for name, upload in parcel.kept.items()]
    attachments += [{"id": str(index), "filename": file.filename} for index, file in enumerate(files)]
    payload = {
        "components": parcel.screen.spell(),
        "flags": _COMPONENTS_V2,
        "attachments": attachments,
        "allowed_mentions": _mentions(parcel.screen),
        **extra,
    }
    if not files:
        return MultipartParameters(payload, None, None)
    parts: list[Json] = [{"name": "payload_json", "value": json.encode(payload).decode()}]
    parts += [
        {"name": f"files[{index}]", "value": parcel.fresh[file.filename], "filename": file.filename}
        | {"content_type": "application/octet-stream"}
        for index, file in enumerate(files)
    ]
    return MultipartParameters(None, parts, files)


def shown_by(parcel: Parcel, message: Json) -> Shown:
    uploads = {**parcel.kept, **_new_uploads(parcel, message)} if parcel.fresh else parcel.kept
    periods = {file.name: file.period for file in parcel.screen.files if file.period}
    return Shown(int(message["id"]), parcel.screen.digest, uploads, periods)


def _new_uploads(parcel: Parcel, message: Json) -> dict[str, Upload]:
    # Discord may list a file that a component shows in that component alone.
    media = [
        block["items"][0]["media"] if block["type"] == 12 else block["file"]
        for block in message.get("components", ())
        if block["type"] in (12, 13)
    ]
    ids = {item["filename"]: item["id"] for item in message.get("attachments", ())}
    return {
        file.name: Upload(file.key, str(found))
        for file, medium in zip(parcel.screen.files, media, strict=False)
        if file.name in parcel.fresh and (found := ids.get(file.name) or medium.get("attachment_id"))
    }
