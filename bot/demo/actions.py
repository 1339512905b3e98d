"""What the page can ask for. Each class is the JSON body of `POST /do/<its name in ACTIONS>`."""

from typing import Annotated, Any, Literal

import simcord
from msgspec import Meta, Struct
from simcord.components import walk_components

from bot.demo.command_line import CommandLine
from bot.demo.people import Json, Person, Refused
from bot.demo.session import Session
from bot.words import LANGUAGES
from engine.games import GAMES
from engine.model.clock import DAY

LONGEST_NAME = 32
_ENTITY_MENUS = range(5, 9)
"""The component types of Discord's menus of users, roles, both, and channels."""
_Line = Annotated[str, Meta(max_length=2000)]


class Action(Struct, kw_only=True, forbid_unknown_fields=True):
    person: int | None = None
    """Who does it. By default, the viewer."""

    async def run(self, session: Session) -> Json:
        async with session.turn():
            person = session.viewer if self.person is None else session.people.get(self.person)
            if person is None:
                raise Refused("demo-no-person")
            return await self.apply(session, person) or {}

    async def apply(self, session: Session, person: Person) -> Json | None:
        raise NotImplementedError


class Begin(Action):
    """The opening choice. The answer names the channel to look at."""

    choice: Literal["learn", "computers", "friends", "look"]
    game: str = ""

    async def apply(self, session: Session, person: Person) -> Json:
        channel = session.stage.channel
        if self.choice == "learn":
            await person.member.slash(channel, "mahjong learn")
        elif self.choice == "friends":
            for other in session.people.values():
                other.plays_alone |= other is not person
            await person.member.slash(channel, "mahjong new")
        elif self.choice == "computers":
            if self.game not in GAMES:
                raise Refused("demo-option-choices", option="game", choices=", ".join(GAMES))
            await session.play_computers(person, self.game)
        session.welcomed = True
        return {
            "channel": str(person.dms.id if self.choice == "computers" and person.dms_open else channel.id)
        }


class Send(Action):
    """A slash command, or chat."""

    channel: int
    line: _Line

    async def apply(self, session: Session, person: Person) -> None:
        line = CommandLine(session, person, self.channel, self.line)
        if line.is_command:
            _hear(person, await line.send())
        elif self.channel == person.dms.id:
            await person.member.send_dm(self.line)
        else:
            await person.member.send(session.channel(person, self.channel), self.line)


class Suggest(Action):
    channel: int
    line: _Line

    async def apply(self, session: Session, person: Person) -> Json:
        line = CommandLine(session, person, self.channel, self.line)
        suggestions = await line.suggestions() if line.is_command else []
        return {"suggestions": suggestions, "unfinished": not line.names_a_command}


class Tap(Action):
    """A button, or with `values` a menu."""

    message: int
    control: str
    values: list[str] | None = None

    async def apply(self, session: Session, person: Person) -> None:
        message = session.message(person, self.message)
        found = [one for at, one in person.controls() if at is message and one["custom_id"] == self.control]
        if not found:
            raise Refused("demo-changed")
        if self.values is None:
            result = await session.tap(person, message, self.control)
        else:
            handle = simcord.ResponseMessage(session.stage.env, message)
            values = _for_simcord(session, person, found[0], self.values)
            result = await person.actor(message.channel_id).select(handle, values, custom_id=self.control)
        _hear(person, result)


class Submit(Action):
    """The open modal's values, by their controls' ids. With none, it is cancelled."""

    values: dict[str, str | bool | list[str] | None] | None = None

    async def apply(self, session: Session, person: Person) -> None:
        form = person.form
        if self.values is None or form is None or form.modal is None:
            person.form = None
            return
        values = {
            control["custom_id"]: _for_simcord(session, person, control, self.values[control["custom_id"]])
            for control in walk_components(form.modal["components"])
            if control.get("custom_id") in self.values
        }
        _hear(person, await person.actor(form._interaction.channel_id).submit_modal(form, values))


class Dismiss(Action):
    message: int

    async def apply(self, session: Session, person: Person) -> None:
        if session.message(person, self.message).is_ephemeral:
            person.dismissed.add(self.message)


class Read(Action):
    channel: int
    message: int

    async def apply(self, session: Session, person: Person) -> None:
        if person.is_unread(self.channel, self.message):
            person.read_until[self.channel] = self.message


class View(Action):
    async def apply(self, session: Session, person: Person) -> None:
        session.viewer = person


class Add(Action):
    """The newcomer plays alone if all the others do."""

    name: str

    async def apply(self, session: Session, person: Person) -> Json:
        if not 0 < len(name := " ".join(self.name.split())) <= LONGEST_NAME:
            raise Refused("demo-name-length", most=LONGEST_NAME)
        plays_alone = all(one.plays_alone for one in session.people.values() if one is not session.viewer)
        added = session.add_person(name)
        added.plays_alone = plays_alone
        await session.stage.env.settle()
        return {"person": str(added.id)}


class Change(Action, rename="camel"):
    language: str | None = None
    plays_alone: bool | None = None
    dms_open: bool | None = None

    async def apply(self, session: Session, person: Person) -> None:
        if self.language not in (None, *LANGUAGES):
            raise Refused("demo-option-choices", option="language", choices=", ".join(LANGUAGES))
        person.language = self.language or person.language
        if self.plays_alone is not None:
            person.plays_alone = self.plays_alone
        if self.dms_open not in (None, person.dms_open):
            person.dms_open = not person.dms_open
            (session.stage.open_dms if person.dms_open else session.stage.close_dms)(person.member)


class Skip(Action):
    seconds: Annotated[int, Meta(gt=0, le=7 * DAY)]

    async def run(self, session: Session) -> Json:
        await session.skip(self.seconds)
        return {}


ACTIONS = {
    kind.__name__.lower(): kind
    for kind in (Begin, Send, Suggest, Tap, Submit, Dismiss, Read, View, Add, Change, Skip)
}


def _hear(person: Person, result: simcord.InteractionResult) -> None:
    person.form = result if result.modal else None
    if not result.acknowledged:
        raise Refused("demo-no-answer")


def _for_simcord(session: Session, person: Person, control: Json, value: Any) -> Any:
    """The page sends the ids of people, roles and channels, and simcord wants its handles for them."""
    if control["type"] not in _ENTITY_MENUS or not isinstance(value, list):
        return value
    handles = {str(key): one for kind in session.entities(person).values() for key, one in kind.items()}
    return [handles.get(key) for key in value]
