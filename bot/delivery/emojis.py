"""The tiles as application emojis: uploaded only when missing or changed, and remembered between starts."""

import asyncio
import logging
import re
from functools import partial
from io import BytesIO
from typing import TypeAlias

from msgspec import json
from PIL import Image

from bot.delivery.context import DeliveryContext
from bot.delivery.failures import patiently
from bot.delivery.limiter import Urgency
from bot.delivery.transport import Undelivered
from bot.ui.blocks import Emoji, fingerprint
from data.sqlite.database import StorageFailed
from data.sqlite.facts import load_fact, save_fact
from engine.pieces.tiles import KINDS, NAMES, Tile
from render.emoji import draw_emoji

log = logging.getLogger(__name__)

_OURS = re.compile(r"\d[mpsz]_[0-9a-f]{4}")
_Stored: TypeAlias = list[tuple[tuple[Tile, bool], Emoji]]


async def recall_tiles(context: DeliveryContext) -> None:
    """So that a restart does not turn every panel's tiles into labels for a moment."""
    stored = await context.database.read(load_fact, _fact(context))
    context.emojis.update(json.decode(stored or "[]", type=_Stored))


async def upload_tiles(context: DeliveryContext) -> None:
    """Fills `context.emojis` once the set is whole. Until then, or if this fails, plain labels serve."""
    chore = partial(patiently, context.runtime, partial(context.limiter.turn, Urgency.CHORE))
    images = await asyncio.to_thread(_draw_all)
    names = await asyncio.to_thread(_names, images)
    there: dict[str, int] = {}
    tried: set[str] = set()

    async def list_them() -> None:
        there.update(await context.transport.emojis())

    async def upload(name: str, png: bytes) -> None:
        if name in tried:  # An upload whose answer was lost may have worked.
            await list_them()
        tried.add(name)
        if name not in there:
            there[name] = await context.transport.add_emoji(name, png)

    try:
        await chore(list_them)
        if any(there.get(emoji.name) != emoji.id for emoji in context.emojis.values()):
            context.emojis.clear()
        for key, name in names.items():
            if name not in there:
                await chore(partial(upload, name, images[key]))
        stored = list(context.emojis.items())
        context.emojis.update({key: Emoji(name, there[name]) for key, name in names.items()})
        if stored != list(context.emojis.items()):
            await context.database.write(
                save_fact, _fact(context), json.encode([*context.emojis.items()]).decode()
            )
        for name in there.keys() - names.values():
            if _OURS.fullmatch(name):
                await chore(partial(context.transport.delete_emoji, there[name]))
    except (Undelivered, StorageFailed) as error:
        log.warning("The tile emojis could not be brought up to date; the next start tries again: %s", error)


def _fact(context: DeliveryContext) -> str:
    return f"emojis:{context.transport.application_id}"


def _names(images: dict[tuple[Tile, bool], bytes]) -> dict[tuple[Tile, bool], str]:
    """By their pixels, since another zlib packs the same picture into other bytes."""
    marks = {key: fingerprint(Image.open(BytesIO(png)).tobytes())[:4] for key, png in images.items()}
    return {key: f"{NAMES[key[0]]}_{mark}" for key, mark in marks.items()}


def _draw_all() -> dict[tuple[Tile, bool], bytes]:
    return {(tile, marks): draw_emoji(tile, marks) for tile in range(KINDS) for marks in (True, False)}
