"""The one message that a server gets when the bot joins it."""

import logging

import discord

from bot.delivery.limiter import Urgency
from bot.delivery.transport import Undelivered
from bot.features.learning.help_screens import greeting
from bot.interactions.services import Services
from bot.ui.blocks import fingerprint
from bot.ui.voice import Voice
from bot.words import language_of
from data.preferences import load_server
from data.sqlite.database import StorageFailed

log = logging.getLogger(__name__)

JUST_JOINED = 120.0
"""In seconds. Discord can announce an old server as a new one after an outage; the date of joining tells
them apart. Within this time the nonce stops a second copy."""


async def greet(app: Services, guild: discord.Guild) -> None:
    joined = guild.me.joined_at if guild.me else None
    if joined is None or app.runtime.now() - joined.timestamp() > JUST_JOINED:
        return
    places = [guild.system_channel, *guild.text_channels]
    channel = next((one for one in places if one and one.permissions_for(guild.me).send_messages), None)
    if channel is None:
        return
    try:
        server = await app.database.read(load_server, guild.id)
        say = Voice.for_everybody(server.language or language_of(guild.preferred_locale.value), {})
        parcel = await app.wire.pack(greeting(say), None)
        await app.limiter.turn(Urgency.CHORE)
        await app.wire.send(channel.id, parcel, fingerprint("greeting", guild.id, joined.timestamp()))
    except (Undelivered, StorageFailed) as error:
        log.info("A new server was not greeted: %s", error)
