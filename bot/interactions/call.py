"""One tap or command: who made it, and how to answer them."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import cast

import discord

from bot.delivery.failures import Failure, diagnose
from bot.delivery.picture_cache import PictureUnavailable
from bot.delivery.post import TOKEN_LIFE, Token
from bot.delivery.transport import Undelivered
from bot.delivery.wire import ORIGINAL, Parcel, Shown
from bot.interactions.flood import WINDOW, Verdict
from bot.interactions.services import Services
from bot.refusal import Markup, Refusal
from bot.tables.table import Visitor
from bot.ui.blocks import Screen, saying
from bot.ui.names import escape, recognisable
from bot.ui.pictures import without_pictures
from bot.ui.voice import Voice
from data.matches.members import rename
from data.preferences import Person, Server, load_person, load_server
from data.sqlite.database import StorageFailed
from engine.errors import EngineError

log = logging.getLogger(__name__)


class Call:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.app: Services = interaction.client.services  # type: ignore[attr-defined]
        self.now = self.app.runtime.now()
        self.acknowledged = False
        self._is_thinking = interaction.type is discord.InteractionType.application_command
        self.meet(Person())

    def meet(self, person: Person) -> None:
        """Speaks to the user from now on as these preferences say."""
        user = self.interaction.user
        self.visitor = Visitor(user.id, _name_of(user), self.interaction.locale.value, person)
        self.say = Voice.for_person(self.visitor, self.app.emojis)
        if not self.app.wire.pictures.is_working:
            self.say = self.say.in_words()

    async def load_person(self) -> None:
        self.meet(await self.app.database.read(load_person, self.user_id))

    async def load_server(self) -> Server:
        """What the managers chose here. A DM has the defaults."""
        guild_id = self.interaction.guild_id
        return Server() if guild_id is None else await self.app.database.read(load_server, guild_id)

    async def note_name(self, user: discord.User | discord.Member) -> None:
        """Discord reports no renaming without a privileged intent, so a name is taken whenever it is seen."""
        if isinstance(user, discord.Member):
            with suppress(StorageFailed):
                await self.app.database.write(rename, user.guild.id, user.id, _name_of(user))

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("server-only")
        return self.interaction.guild_id

    @property
    def values(self) -> list[str]:
        """What was picked in a menu."""
        return cast(dict[str, list[str]], self.interaction.data or {}).get("values", [])

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise Refusal("unknown-button")
        return self.values[0]

    def filled(self, option: str) -> str | None:
        """While an option is being typed, what another one holds."""
        return cast(str | None, getattr(self.interaction.namespace, option))

    @property
    def is_on_ephemeral(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    def token(self, handle: str = ORIGINAL) -> Token:
        return Token(self.interaction.token, handle, self.now + TOKEN_LIFE)

    async def reply(self, screen: Screen) -> Shown:
        """A new message that only this user sees."""
        parcel = await self._pack(screen, self.user_id)
        if self._is_thinking:
            # A command's first reply replaces its "thinking". Should that fail, a follow-up serves.
            self._is_thinking = False
            with suppress(Undelivered):
                return await self.app.wire.edit_by_token(self.interaction.token, ORIGINAL, parcel)
        return await self.app.wire.follow_up(self.interaction.token, parcel, private=True)

    async def tell(self, key: str, /, **details: str | int) -> None:
        await self.reply(saying(self.say(key, **details)))

    async def update(self, screen: Screen) -> None:
        """Replaces the private message that was tapped. A public one is never touched: that gets a reply."""
        wire = self.app.wire
        if not self.is_on_ephemeral:
            await self.reply(screen)
            return
        try:
            await wire.edit_by_token(self.interaction.token, ORIGINAL, await self._pack(screen, self.user_id))
        except Undelivered as error:
            # Discord may refuse an edit that brings a new picture, and yet take it as a new message.
            if diagnose(error) is not Failure.REJECTED:
                raise
            await self.reply(screen)
            await wire.dismiss(self.interaction.token, ORIGINAL)

    async def publish(self, screen: Screen) -> None:
        """A new message that everybody in the channel sees. Only in answer to a tap."""
        await self.app.wire.follow_up(self.interaction.token, await self._pack(screen, None), private=False)

    async def _pack(self, screen: Screen, reader: int | None) -> Parcel:
        try:
            return await self.app.wire.pack(screen, reader)
        except PictureUnavailable:
            return await self.app.wire.pack(without_pictures(self.say, screen), reader)


async def serve(interaction: discord.Interaction, handle: Callable[[Call], Awaitable[None]]) -> None:
    """Acknowledges first, so that nothing is ever late, and turns every failure into one sentence."""
    call = Call(interaction)
    verdict = call.app.flood.judge(call.user_id, interaction.guild_id, call.now)
    if verdict is Verdict.IGNORE or not call.app.runtime.admit():
        return
    # A move counts even if Discord never hears our answer to it.
    with suppress(Undelivered):
        await call.app.transport.acknowledge(interaction)
        call.acknowledged = True
    try:
        if verdict is Verdict.WARN:
            raise Refusal("flood", seconds=WINDOW)
        await call.load_person()
        await handle(call)
    except Undelivered as error:
        log.warning("An answer did not get through: %s", error)
    except Exception as error:
        with suppress(Undelivered):
            await call.reply(saying(explain(call.say, error)))


def explain(say: Voice, error: Exception) -> str:
    if isinstance(error, Refusal | EngineError):
        # A refusal's details may quote what was typed.
        details = {name: _plain(value) for name, value in error.details.items()}
        return say(f"{'refusal' if isinstance(error, Refusal) else 'error'}-{error.code}", **details)
    if isinstance(error, StorageFailed):
        log.warning("A tap was refused: %s", error)
        return say("refusal-storage")
    log.error("A tap or command failed", exc_info=error)
    return say("refusal-unexpected")


def _plain(value: str | int) -> str | int:
    return escape(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _name_of(user: discord.User | discord.Member) -> str:
    return recognisable(user.display_name, user.name)
