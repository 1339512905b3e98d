"""`/mahjong privacy`: a player's own data, to read or to erase."""

import io
import zipfile
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from msgspec import DecodeError, json

from bot.features.account.privacy_screens import erasing, privacy_screen
from bot.interactions.call import Call
from bot.interactions.router import button
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.store.store import Store
from bot.ui.blocks import Download, Screen, Text, saying
from data.csv_files import PART_BYTES
from data.privacy import (
    activities_needing,
    is_erasure_pending,
    personal_data,
    promise_confirmation,
    request_erasure,
    withdraw_erasure,
)
from data.sqlite.erasure_log import erased_at
from data.sqlite.errors import DatabaseRefused

FILE_NAME = "my-mahjong-data"
DELIVERY_PATIENCE = 1.0
"""Leaving a lobby changes its messages. Waiting for that lets the erasure be done in the same tap."""


@command("privacy")
async def privacy(call: Call) -> None:
    if await call.app.database.read(is_erasure_pending, call.user_id):
        await call.reply(await _press_on(call))
        return
    erased = None
    # A damaged file of erasures must not keep anybody from their data.
    with suppress(DatabaseRefused):
        erased = await call.app.database.query(erased_at, call.user_id)
    await call.reply(privacy_screen(call.say, pending=False, erased_at=erased))


@button("privacy-download")
async def download(call: Call) -> None:
    file = await call.app.database.query(_own_data, call.app.store, call.user_id)
    await call.reply(Screen([Text(call.say("privacy-data")), file], owner=call.user_id))


@button("privacy-ask")
async def ask(call: Call) -> None:
    await call.update(erasing(call.say))


@button("privacy-erase")
async def erase(call: Call) -> None:
    await call.app.database.write(request_erasure, call.user_id)
    await call.update(await _press_on(call))


@button("privacy-keep")
async def keep(call: Call) -> None:
    withdrawn = await call.app.database.write(withdraw_erasure, call.user_id)
    await call.update(saying(call.say("privacy-kept" if withdrawn else "privacy-nothing-pending")))


async def _press_on(call: Call) -> Screen:
    """Finishes an erasure that was asked for, unless a match needs the player, and tells how it stands."""
    app, user_id = call.app, call.user_id
    # A note that came later would change an activity that names them, and so hold the erasure up.
    await app.store.apply_notes_now(await app.store.forget(user_id))
    for activity_id in await app.database.read(activities_needing, user_id):
        with suppress(Refusal):
            messages = await app.delivery.messages(activity_id)
            await messages.all_rested(DELIVERY_PATIENCE)
            await messages.store()
    await app.store.finish_erasures()
    app.store.drop_closed()
    if await app.database.write(promise_confirmation, user_id, call.say.words.language):
        return privacy_screen(call.say, pending=True)
    return saying(call.say("privacy-erased"))


def _own_data(connection: Connection, store: Store, user_id: int) -> Download:
    content = personal_data(connection, user_id, partial(_own_part, store=store, user_id=user_id))
    if len(content) <= PART_BYTES:
        return Download(f"{FILE_NAME}.json", content)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{FILE_NAME}.json", content)
    return Download(f"{FILE_NAME}.zip", packed.getvalue())


def _own_part(kind_name: str, state: bytes, *, store: Store, user_id: int) -> object:
    # An activity that was set aside as unreadable must not keep the rest from them.
    with suppress(DecodeError):
        kind = store.kinds[kind_name]
        return kind.own_part(json.decode(state, type=kind.state_type), user_id)
    return None
