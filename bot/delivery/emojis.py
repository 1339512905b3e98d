"""Uploads the tiles as application emojis: only those that are missing or have changed."""

import asyncio
import logging
import re

import aiohttp
import discord

from bot.delivery.limiter import Limiter, Urgency
from bot.screens.blocks import Emoji, fingerprint
from engine.tiles import KINDS, NAMES, Tile
from render.emoji import draw_emoji

log = logging.getLogger(__name__)

_OURS = re.compile(r"\d[mpsz]_[0-9a-f]{4}")


async def upload_tiles(
    client: discord.Client, limiter: Limiter, emojis: dict[tuple[Tile, bool], Emoji]
) -> None:
    """Fills `emojis` once the set is whole. Until then, or if this fails, plain labels serve."""
    images = await asyncio.to_thread(_draw_all)
    names = {key: f"{NAMES[key[0]]}_{fingerprint(image)[:4]}" for key, image in images.items()}
    try:
        there = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        for key, name in names.items():
            if name not in there:
                await limiter.turn(Urgency.CHORE)
                there[name] = await client.create_application_emoji(name=name, image=images[key])
        emojis.update({key: Emoji(name, there[name].id) for key, name in names.items()})
        for name in there.keys() - names.values():
            if _OURS.fullmatch(name):
                await limiter.turn(Urgency.CHORE)
                await there[name].delete()
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.warning("The tile emojis could not be brought up to date; the next start tries again: %s", error)


def _draw_all() -> dict[tuple[Tile, bool], bytes]:
    return {(tile, marks): draw_emoji(tile, marks) for tile in range(KINDS) for marks in (True, False)}
