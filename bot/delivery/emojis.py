"""The tiles as application emojis: uploaded only when missing or changed, and remembered between starts."""

import asyncio
import logging
import re
from functools import partial
from typing import TypeAlias

from msgspec import json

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
    names = {key: f"{NAMES[key[0]]}_{fingerprint(image)[:4]}" for key, image in images.items()}
    there: dict[str, int] = {}

    async def upload_missing() -> None:
        # Listed at each try, since an upload whose answer was lost may have worked.
        there.clear()
        there.update(await context.transport.emojis())
        if any(there.get(emoji.name) != emoji.id for emoji in context.emojis.values()):
            context.emojis.clear()
        for key, name in names.items():
            if name not in there:
                await context.limiter.turn(Urgency.CHORE)
                there[name] = await context.transport.add_emoji(name, images[key])

    try:
        await chore(upload_missing)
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


def _draw_all() -> dict[tuple[Tile, bool], bytes]:
    return {(tile, marks): draw_emoji(tile, marks) for tile in range(KINDS) for marks in (True, False)}
