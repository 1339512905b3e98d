"""A slash command as one typed line, such as `/mahjong new game:yongfeng`, in any of its languages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import simcord
from discord import AppCommandOptionType as Kind
from simcord.interactions import parse_option_input

from bot.demo.people import Json, Person, Refused
from bot.demo.session import Session
from bot.words import words_in

_NESTING = (Kind.subcommand.value, Kind.subcommand_group.value)
_ENTITIES = {
    Kind.user.value: ("users",),
    Kind.channel.value: ("channels",),
    Kind.role.value: ("roles",),
    Kind.mentionable.value: ("users", "roles"),
}
_SLASHES = "/／"


@dataclass(frozen=True)
class Command:
    path: tuple[Json, ...]
    """What the bot registered for the top command, for any group, and for the subcommand."""

    @property
    def name(self) -> str:
        return " ".join(part["name"] for part in self.path)

    @property
    def options(self) -> list[Json]:
        return self.path[-1].get("options") or []


@dataclass(frozen=True)
class Typed:
    """An option and the text that was typed for it, which begins at `start` in the line."""

    option: Json
    text: str
    start: int
    is_named: bool = True


class CommandLine:
    def __init__(self, session: Session, person: Person, channel_id: int, line: str) -> None:
        self._session, self._person, self._line = session, person, line.lstrip()
        self._channel = session.channel(person, channel_id)
        roots = session.backend.visible_commands(user_id=person.id, channel_id=channel_id)
        self._commands = [command for root in roots for command in _commands_under((root,))]

    @property
    def is_command(self) -> bool:
        return self._line.startswith(tuple(_SLASHES))

    @property
    def names_a_command(self) -> bool:
        return self._command()[0] is not None

    async def send(self) -> simcord.InteractionResult:
        command, start = self._command()
        if command is None:
            raise Refused("demo-no-command", text=self._line[:60])
        values = {}
        for one in self._typed(command, start):
            if one.option["name"] in values:
                raise Refused("demo-option-twice", option=self._local(one.option))
            if one.text:
                values[one.option["name"]] = self._value(one)
        for option in command.options:
            if option.get("required") and option["name"] not in values:
                raise Refused("demo-option-needed", option=self._local(option))
        actor, place = self._actor()
        result: simcord.InteractionResult = await actor.slash(*place, command.name, **values)
        return result

    async def suggestions(self) -> list[Json]:
        """Each has a `label`, a `note`, and the `line` as it will read once that is picked."""
        command, start = self._command()
        if command is None or start == len(self._line):
            words = self._line[1:].casefold().split()
            return [
                _suggestion(self._written(one), self._local(one.path[-1], "description"), self._written(one))
                for one in sorted(self._commands, key=lambda one: (len(one.path), one.name))
                if all(any(word in name for part in one.path for name in _names(part)) for word in words)
            ]
        try:
            typed = self._typed(command, start)
        except Refused:
            return []
        last = typed[-1] if typed else None
        if last and last.is_named and not (last.text and self._line[-1].isspace()):
            return await self._values_for(command, typed)
        # A bare word may be the start of an option's name as well as a value.
        word = last.text if last and not last.is_named and not self._line[-1].isspace() else ""
        given = [one.option for one in (typed[:-1] if word else typed)]
        head = self._line.removesuffix(word)
        names = [
            {"label": f"{self._local(one)}:", "note": self._local(one, "description")}
            | {"line": f"{head}{self._local(one)}:"}
            for one in command.options
            if one not in given and any(name.startswith(word.casefold()) for name in _names(one))
        ]
        return names + (await self._values_for(command, typed) if word else [])

    def _command(self) -> tuple[Command | None, int]:
        """Also where its name ends in the line."""
        for command in self._commands:
            path = r"\s+".join(f"(?:{_any_name(part)})" for part in command.path)
            if found := re.match(rf"[{_SLASHES}]\s*{path}(?!\S)", self._line, re.IGNORECASE):
                return command, found.end()
        return None, 0

    def _typed(self, command: Command, start: int) -> list[Typed]:
        """Text before the first option's name is for the first option that is not named."""
        marks = sorted(
            (found.start(), found.end(), number)
            for number, option in enumerate(command.options)
            for found in re.finditer(rf"(?<=\s)(?:{_any_name(option)})[:：]", self._line, re.IGNORECASE)
        )
        ends = [*(begin for begin, _, _ in marks), len(self._line)]
        typed = [
            Typed(command.options[number], self._line[begin:end].strip(), begin)
            for (_, begin, number), end in zip(marks, ends[1:], strict=True)
        ]
        if bare := self._line[start : ends[0]].strip():
            free = [option for option in command.options if option not in [one.option for one in typed]]
            if not free:
                raise Refused("demo-no-option", text=bare[:60])
            typed.insert(0, Typed(free[0], bare, self._line.index(bare, start), is_named=False))
        return typed

    def _value(self, typed: Typed) -> Any:
        option, text = typed.option, typed.text
        if (option["name"], text) in self._person.suggested:
            return self._person.suggested[option["name"], text]
        if choices := self._choices(option):
            for choice in choices:
                if text.lstrip("@#").casefold() in (*_names(choice), str(choice["value"]).casefold()):
                    return choice["value"]
            listed = ", ".join(map(self._local, choices))
            raise Refused("demo-option-choices", option=self._local(option), choices=listed)
        try:
            return parse_option_input("", option, text)
        except simcord.OptionError:
            if option["type"] == Kind.string.value:
                key, least, most = "demo-option-length", "min_length", "max_length"
            else:
                key, least, most = "demo-option-number", "min_value", "max_value"
            limits = {"least": option.get(least, "…"), "most": option.get(most, "…")}
            raise Refused(key, option=self._local(option), **limits) from None

    def _choices(self, option: Json) -> list[Json]:
        if option["type"] == Kind.boolean.value:
            say = words_in(self._person.language)
            return [{"name": say("demo-yes"), "value": True}, {"name": say("demo-no"), "value": False}]
        entities = self._session.entities(self._person)
        handles = [one for kind in _ENTITIES.get(option["type"], ()) for one in entities[kind].values()]
        return option.get("choices") or [{"name": one.name.lstrip("@"), "value": one} for one in handles]

    async def _values_for(self, command: Command, typed: list[Typed]) -> list[Json]:
        *earlier, last = typed
        name = last.option["name"]
        if last.option.get("autocomplete"):
            try:
                filled = {
                    one.option["name"]: self._value(one) for one in earlier if one.option["name"] != name
                }
            except Refused:
                filled = {}
            actor, place = self._actor()
            choices = await actor.autocomplete(*place, command.name, name, last.text, **filled)
            self._person.suggested |= {(name, self._local(one).strip()): one["value"] for one in choices}
        else:
            wanted = last.text.lstrip("@#").casefold()
            choices = [one for one in self._choices(last.option) if any(wanted in n for n in _names(one))]
        head = self._line[: last.start] + ("" if last.is_named else f"{self._local(last.option)}:")
        return [_suggestion(self._local(one), "", head + self._local(one)) for one in choices]

    def _actor(self) -> tuple[Any, tuple[simcord.ChannelHandle, ...]]:
        """In a DM, simcord's commands take no channel."""
        actor = self._person.actor(self._channel.id)
        return actor, (self._channel,) if actor is self._person.member else ()

    def _written(self, command: Command) -> str:
        return "/" + " ".join(map(self._local, command.path))

    def _local(self, part: Json, field: str = "name") -> str:
        return str((part.get(f"{field}_localizations") or {}).get(self._person.language, part[field]))


def _commands_under(path: tuple[Json, ...]) -> Iterator[Command]:
    children = [one for one in path[-1].get("options") or () if one["type"] in _NESTING]
    if not children:
        yield Command(path)
    for child in children:
        yield from _commands_under((*path, child))


def _names(part: Json) -> list[str]:
    return [name.casefold() for name in (part["name"], *(part.get("name_localizations") or {}).values())]


def _any_name(part: Json) -> str:
    return "|".join(map(re.escape, _names(part)))


def _suggestion(label: str, note: str, line: str) -> Json:
    return {"label": label, "note": note, "line": f"{line} "}
