"""The one message that a server gets when the bot joins it."""

import logging

import discord

from bot.features.learning.help_screens import GREETING_BUTTONS
from bot.interactions.services import Services
from bot.store.letters import LETTERS, Letter
from bot.ui.blocks import fingerprint
from bot.words import language_of
from data.activities import load_activity
from data.preferences import load_server
from data.sqlite.database import StorageFailed

log = logging.getLogger(__name__)

JUST_JOINED = 120.0
"""In seconds. Discord can announce an old server as a new one after an outage; the date of joining tells
them apart."""


async def greet(app: Services, guild: discord.Guild) -> None:
    joined = guild.me.joined_at if guild.me else None
    if joined is None or app.runtime.now() - joined.timestamp() > JUST_JOINED:
        return
    places = [guild.system_channel, *guild.text_channels]
    channel = next((one for one in places if one and one.permissions_for(guild.me).send_messages), None)
    if channel is None:
        return
    # The same joining gives the same id, so a second announcement of it finds the first letter.
    letter_id = int(fingerprint("greeting", guild.id, joined.timestamp())[:13], 16)
    try:
        if await app.database.read(load_activity, letter_id):
            return
        server = await app.database.read(load_server, guild.id)
        letter = Letter(
            id=letter_id,
            key="greeting",
            language=server.language or language_of(guild.preferred_locale.value),
            readers=[],
            buttons=GREETING_BUTTONS,
            guild=guild.id,
            channel=channel.id,
            by_dm=False,
        )
        await app.store.open(LETTERS, letter)
    except StorageFailed as error:
        log.info("A new server was not greeted: %s", error)
