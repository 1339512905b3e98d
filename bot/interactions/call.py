"""One tap or command: who made it, and how to answer them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import cast
from zoneinfo import ZoneInfo

import discord

from bot.delivery.picture_cache import PictureUnavailable
from bot.delivery.post import TOKEN_LIFE, Shown, Token
from bot.delivery.transport import Undelivered
from bot.delivery.wire import ORIGINAL, Parcel
from bot.interactions import answers
from bot.interactions.flood import WINDOW, Verdict
from bot.interactions.services import Services
from bot.refusal import Refusal
from bot.store.bars import Barred, check_not_barred
from bot.tables.table import Visitor
from bot.ui.blocks import Json, Screen, saying
from bot.ui.error_details import shown_detail
from bot.ui.forms import Fields, Form
from bot.ui.names import recognisable
from bot.ui.pictures import without_pictures
from bot.ui.voice import Voice
from bot.words import language_of
from data.matches.members import rename
from data.matches.periods import time_zone
from data.preferences import Person, Server, load_person, load_server
from data.sqlite.database import StorageFailed
from engine.errors import EngineError

log = logging.getLogger(__name__)


class Call:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.app: Services = interaction.client.services  # type: ignore[attr-defined]
        self.now = self.app.runtime.now()
        self.answers = answers.Answers(interaction, self.app.transport, self.app.wire)
        self.meet(Person())

    def meet(self, person: Person) -> None:
        """Speaks to the user from now on as these preferences say."""
        user = self.interaction.user
        self.visitor = Visitor(user.id, name_of(user), self.interaction.locale.value, person)
        self.say = Voice.for_person(self.visitor, self.app.emojis)
        if not self.app.wire.pictures.is_working:
            self.say = self.say.in_words()

    async def load_person(self) -> None:
        self.meet(await self.app.database.read(load_person, self.user_id))

    async def load_server(self) -> Server:
        """What the managers chose here. A DM has the defaults."""
        guild_id = self.interaction.guild_id
        return Server() if guild_id is None else await self.app.database.read(load_server, guild_id)

    def server_language(self, server: Server | None = None) -> str:
        """The one that its managers chose, or else the one that it has in Discord."""
        locale = self.interaction.guild_locale
        return (server and server.language) or language_of(locale.value if locale else "")

    async def load_zone(self) -> ZoneInfo:
        """The caller's own, or else the server's."""
        if own := self.visitor.person.zone:
            return ZoneInfo(own)
        return await self.app.database.read(time_zone, self.interaction.guild_id or 0)

    async def refuse_if_barred(self) -> None:
        """For what takes no seat, and so is not refused by the store. Outside a server nobody is barred."""
        guild_id = self.interaction.guild_id or 0
        await self.app.database.read(check_not_barred, guild_id, [self.user_id], self.now)

    async def note_name(self, user: discord.User | discord.Member) -> None:
        """Discord reports no renaming without a privileged intent, so a name is taken whenever it is seen."""
        if isinstance(user, discord.Member):
            with suppress(StorageFailed):
                await self.app.database.write(rename, user.guild.id, user.id, name_of(user))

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

    @property
    def fields(self) -> Fields:
        """What was submitted in a form."""
        return Fields(cast(Json, self.interaction.data or {}).get("components", []))

    def filled(self, option: str) -> str | None:
        """While an option is being typed, what another one holds."""
        return cast(str | None, getattr(self.interaction.namespace, option))

    @property
    def is_on_ephemeral(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def acknowledged(self) -> bool:
        """Whether `token()` now edits the message that was tapped."""
        return self.answers.reaches_tapped_message

    def token(self, handle: str = ORIGINAL) -> Token:
        """It works once the call is answered. `handle` may be the id of a reply."""
        handle = ORIGINAL if handle == str(self.answers.original) else handle
        return Token(self.interaction.token, handle, self.now + TOKEN_LIFE)

    async def acknowledge(self) -> None:
        """Defers, unless the call is answered already. Later replies are follow-ups, which are rationed."""
        await self.answers.acknowledge()

    async def reply(self, screen: Screen) -> Shown:
        """A new message that only this user sees."""
        return await self.answers.send(await self._pack(screen, self.user_id), private=True)

    async def tell(self, key: str, /, **details: str | int) -> None:
        await self.reply(saying(self.say(key, **details)))

    async def update(self, screen: Screen) -> None:
        """Replaces the private message that was tapped. A public one is never touched: that gets a reply."""
        if self.is_on_ephemeral:
            await self.answers.replace(await self._pack(screen, self.user_id))
        else:
            await self.reply(screen)

    async def publish(self, screen: Screen) -> None:
        """A new message that everybody in the channel sees. Only in answer to a tap."""
        await self.refuse_if_barred()
        self.refuse_if_read_only()
        await self.answers.send(await self._pack(screen, None), private=False)

    def refuse_if_read_only(self) -> None:
        """Discord lets whoever can read a channel tap its buttons, even if they may not write there."""
        interaction = self.interaction
        in_thread = isinstance(interaction.channel, discord.Thread)
        if interaction.guild_id and not may_write(interaction.permissions, in_thread=in_thread):
            raise Refusal("read-only-channel")

    async def ask(self, form: Form) -> None:
        """Opens a form. It must be the first answer, and cannot answer another form."""
        if not await self.answers.ask(form):
            raise Refusal("form-late")

    async def _pack(self, screen: Screen, reader: int | None) -> Parcel:
        try:
            return await self.app.wire.pack(screen, reader)
        except PictureUnavailable:
            return await self.app.wire.pack(without_pictures(self.say, screen), reader)


async def serve(interaction: discord.Interaction, handle: Callable[[Call], Awaitable[None]]) -> None:
    """Defers if the handler is slow or gives no answer, and turns every failure into one sentence."""
    call = Call(interaction)
    verdict = call.app.flood.judge(call.user_id, interaction.guild_id, call.now)
    if verdict is Verdict.IGNORE or not call.app.runtime.admit():
        return
    timer = asyncio.get_running_loop().call_later(answers.PATIENCE, call.answers.begin_deferral)
    try:
        if verdict is Verdict.WARN:
            raise Refusal("flood", seconds=WINDOW)
        call.app.members.saw(interaction.user)
        await call.load_person()
        await handle(call)
    except Undelivered as error:
        log.warning("An answer did not get through: %s", error)
    except Exception as error:
        if isinstance(error, Barred) and error.user_id == call.user_id:
            error = error.to_themselves()
        with suppress(Undelivered):
            await call.reply(saying(explain(call.say, error)))
    finally:
        timer.cancel()
    await call.acknowledge()


def explain(say: Voice, error: Exception) -> str:
    if isinstance(error, Refusal | EngineError):
        details = {name: shown_detail(say, value) for name, value in error.details.items()}
        return say(f"{'refusal' if isinstance(error, Refusal) else 'error'}-{error.code}", **details)
    if isinstance(error, StorageFailed):
        log.warning("A tap was refused: %s", error)
        return say("refusal-storage")
    log.error("A tap or command failed", exc_info=error)
    return say("refusal-unexpected")


def may_write(allowed: discord.Permissions, *, in_thread: bool) -> bool:
    return allowed.administrator or (allowed.send_messages_in_threads if in_thread else allowed.send_messages)


def name_of(user: discord.User | discord.Member) -> str:
    return recognisable(user.display_name, user.name)
