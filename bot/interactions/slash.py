"""The `/mahjong` group. Every name and description comes from the locales.

For a command `new` with an option `game` the keys are `command-new` and `command-new--game` (descriptions),
and `name-new` and `name-new--game` (names). In a group `admin` the keys start `command-admin-new`.
"""

import functools
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.interactions.call import Call, serve
from bot.interactions.router import Handler
from bot.refusal import Refusal
from bot.ui.blocks import MOST_CHOICES
from bot.words import ENGLISH, LANGUAGES, words_in
from engine.errors import EngineError

Command: TypeAlias = app_commands.Command[Any, ..., None]
Suggest: TypeAlias = Callable[[Call, str], Awaitable[Iterable[tuple[str, str]]]]
"""From what has been typed so far, pairs of a label and a value."""


class Translator(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: object) -> str | None:
        if locale.value not in LANGUAGES or "key" not in string.extras:
            return None
        return words_in(locale.value)(string.extras["key"], **string.extras["details"])


def localised(key: str, **details: str | int) -> locale_str:
    return locale_str(words_in(ENGLISH)(key, **details), key=key, details=details)


def choice(key: str, value: str, **details: str | int) -> app_commands.Choice[str]:
    return app_commands.Choice(name=localised(key, **details), value=value)


MAHJONG = app_commands.Group(
    name=localised("name-mahjong"),
    description=localised("command-mahjong"),
    # A new application can also be installed by a user, and then shows where the bot cannot post.
    allowed_installs=app_commands.AppInstallationType(guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
)


def group(name: str) -> app_commands.Group:
    return app_commands.Group(
        name=localised(f"name-{name}"), description=localised(f"command-{name}"), parent=MAHJONG
    )


def command(
    name: str,
    *,
    parent: app_commands.Group = MAHJONG,
    choices: dict[str, list[app_commands.Choice[str]]] | None = None,
    suggest: dict[str, Suggest] | None = None,
) -> Callable[[Handler], Command]:
    """The handler takes the call, then its options, annotated as discord.py expects them."""
    key = name if parent is MAHJONG else f"{parent.name}-{name}"

    def register(handler: Handler) -> Command:
        @functools.wraps(handler)
        async def callback(interaction: discord.Interaction, **options: object) -> None:
            await serve(interaction, lambda call: handler(call, **options))

        options = list(handler.__code__.co_varnames[1 : handler.__code__.co_argcount])
        app_commands.describe(**{option: localised(f"command-{key}--{option}") for option in options})(
            callback
        )
        app_commands.rename(**{option: localised(f"name-{key}--{option}") for option in options})(callback)
        app_commands.choices(**choices or {})(callback)
        app_commands.autocomplete(**{option: _completer(one) for option, one in (suggest or {}).items()})(
            callback
        )
        made: Command = app_commands.Command(
            name=localised(f"name-{key}"),
            description=localised(f"command-{key}"),
            callback=callback,
        )
        parent.add_command(made)
        return made

    return register


def _completer(suggest: Suggest) -> Any:
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        call = Call(interaction)
        with suppress(Refusal, EngineError):
            await call.load_person()
            found = list(await suggest(call, typed))[:MOST_CHOICES]
            return [app_commands.Choice(name=label[:100], value=value) for label, value in found]
        return []

    return complete
