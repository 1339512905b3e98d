"""What `majiang doctor` examines. A check gives what it found, or raises with the way to mend it."""

import asyncio
import difflib
import os
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryFile
from zoneinfo import ZoneInfo

import aiohttp
import discord

from bot.app.network import point_at, proxy_of, why_unreachable
from bot.app.process import BAD_TOKEN
from bot.interactions.permissions import invite_link
from bot.settings import MISNAMED_ENV_FILE, Settings, names_given
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from data.sqlite import copies, schema
from data.sqlite.errors import DatabaseRefused
from engine.games import GAMES
from engine.play.match import Match
from render.board import draw_board

MB = 2**20
SPARE_BYTES = 200 * MB
PATIENCE = 15.0


class Ailing(Exception):
    """Its text says what is wrong, and how to mend it."""


def check_settings(settings: Settings) -> str:
    known = {f"MAJIANG_{name.upper()}": name for name in Settings.model_fields}
    for name in sorted(names_given().difference(known)):
        if name.startswith("MAJIANG_"):
            (closest,) = difflib.get_close_matches(name, known, n=1, cutoff=0)
            likely = Settings.model_fields[known[closest]].validation_alias or closest
            raise Ailing(f"{name} is no setting, and is ignored. Did you mean {likely}?")
    return "all are valid"


def check_token(settings: Settings) -> str:
    if settings.token is None:
        cure = "Copy it from your application's Bot page into DISCORD_TOKEN in .env."
        raise Ailing(f"There is none. {cure} {MISNAMED_ENV_FILE}")
    point_at(settings)
    try:
        return asyncio.run(
            asyncio.wait_for(_log_in(settings.token.get_secret_value(), proxy_of(settings)), PATIENCE)
        )
    except discord.LoginFailure:
        raise Ailing(BAD_TOKEN) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Ailing(why_unreachable(error)) from None


async def _log_in(token: str, proxy: str | None) -> str:
    async with discord.Client(intents=discord.Intents(guilds=True), proxy=proxy) as client:
        await client.login(token)
        assert client.application_id
        return f"belongs to {client.user}; invite it with {invite_link(client.application_id)}"


def check_database(settings: Settings) -> str:
    path = settings.database
    if not path.exists():
        try:
            schema.refuse_if_lost(path)
        except DatabaseRefused as refusal:
            raise Ailing(str(refusal)) from None
        return f"{path} will be made at the first start"
    if not (path.is_file() and os.access(path, os.W_OK)):
        raise Ailing(f"{path} is no file that this user may write: change its owner, or MAJIANG_DATABASE.")
    try:
        version = schema.usable_version(path, thorough=True)
    except DatabaseRefused as refusal:
        raise Ailing(str(refusal)) from None
    is_current = version == max(schema.migrations())
    return f"{path} is sound" + ("" if is_current else ", and will be upgraded at the next start")


def check_disk(settings: Settings) -> str:
    path = settings.database.absolute()
    folder = next(parent for parent in path.parents if parent.exists())
    try:
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Ailing(
            f"Nothing can be written in {folder} ({error.strerror}): change its owner, or MAJIANG_DATABASE."
        ) from None
    # Each daily backup is a whole copy, and the next is made before the oldest goes.
    to_come = max(1, copies.DAILY_KEPT + 1 - len(copies.daily_copies(path)))
    free, needed = shutil.disk_usage(folder).free, SPARE_BYTES + _size(path) * to_come
    if free < needed:
        raise Ailing(f"Only {free // MB:,} MB are free in {folder}: make room for {needed // MB:,} MB.")
    return f"{free // MB:,} MB free"


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def check_assets(settings: Settings) -> str:
    random = Random(0)
    try:
        ZoneInfo("Asia/Shanghai")
        for language in LANGUAGES:
            for game in GAMES.values():
                view = Match.start(game.name, {}, 1, random).deal(game.shuffle(random)).view(None)
                draw_board(view, ["名 Name"] * len(view.seats), Voice.for_everybody(language, {}).style)
    except (OSError, LookupError, ValueError) as error:
        raise Ailing(f"Part of the package is missing or damaged ({error}): install it again.") from None
    return "tiles, font, languages and time zones all load"


CHECKS = {
    "settings": check_settings,
    "token": check_token,
    "database": check_database,
    "disk": check_disk,
    "assets": check_assets,
}
