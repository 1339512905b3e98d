"""Options that several commands take: a game and its house rules."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from msgspec.structs import replace

from bot.interactions.call import Call
from bot.interactions.slash import choice
from bot.refusal import Refusal
from bot.ui.terms import choice_in_words
from bot.ui.voice import Voice
from bot.words import LANGUAGES
from data.gathering import load_wishes
from data.preferences import Server
from engine.errors import Unreadable
from engine.games import DEFAULT_GAME, GAMES
from engine.play.typed_rules import parse_rules
from engine.text.spellings import any_of, quote, simplified

GAME_CHOICES = [choice(f"game-{name}", name) for name in GAMES]
_EXPLAINED = " · "


async def server_with_own_sets(call: Call) -> Server:
    """The rules that the caller saved can be named as the server's sets can, and come before them."""
    server = await call.load_server()
    wishes = await call.app.database.read(load_wishes, call.user_id)
    return replace(server, presets=server.presets | wishes.saved_rules)


async def suggest_house_rules(call: Call, typed: str) -> list[tuple[str, str]]:
    """The server's named sets, the game's starting points, then rules to add to what has been typed."""
    server = await server_with_own_sets(call)
    game = GAMES.get(call.filled("game") or "")
    found = [
        (name, name)
        for name, preset in server.presets.items()
        if typed.casefold() in name.casefold() and (game is None or preset.rules == game.name)
    ]
    if named := _named_set(server, typed):
        game = GAMES[server.presets[named[0]].rules]
    game = game or GAMES[server.rules or DEFAULT_GAME]
    for start in game.starting_points:
        words = f"{call.say(f'start-{start.name}')}{_EXPLAINED}{call.say(f'start-{game.name}-{start.name}')}"
        if typed.casefold() in f"{start.name} {words}".casefold():
            found.append((words[:100], start.name))
    done, _, last = typed.rpartition(" ")
    try:
        so_far = game.read_options(game_and_options(server, game.name, done)[1])
    except (Refusal, Unreadable):
        so_far = game.read_options({})
    # A rule that has no effect yet is offered once it is asked for.
    in_effect = game.rules_in_effect(so_far)
    for rule in in_effect + [rule for rule in game.house_rules if last and rule not in in_effect]:
        for value in () if rule.many else rule.values:
            text = f"{done} {rule.name}={str(value).lower()}".strip()
            label = f"{text}{_EXPLAINED}{choice_in_words(call.say, rule, value)}"
            if last.casefold() in label[len(done) :].casefold() and len(text) <= 100:
                found.append((label, text))
    return found


def read_house_rules(rules: str, text: str, base: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with the typed rules, which may also be worded as our screens word them."""
    # Discord at times sends a suggestion's label in place of its value.
    text, labels = text.partition(_EXPLAINED)[0], _labels(rules)
    text = re.sub(rf"(?<![\w=])(?:{any_of(labels)})(?![\w=])", lambda found: labels[found[0]], text)
    return parse_rules(GAMES[rules], text, base)


def game_and_options(server: Server, game: str | None, house_rules: str) -> tuple[str, dict[str, Any]]:
    """The server's defaults or the named set, with any rules that were typed too."""
    if named := _named_set(server, house_rules):
        name, rest = named
        preset = server.presets[name]
        if game not in (None, preset.rules):
            raise Refusal("preset-of-other-game", name=name)
        return preset.rules, read_house_rules(preset.rules, rest, preset.options)
    rules = game or server.rules or DEFAULT_GAME
    try:
        return rules, read_house_rules(rules, house_rules, server.options.get(rules, {}))
    except Unreadable as error:
        names = [name for name, preset in server.presets.items() if game in (None, preset.rules)]
        if not names or error.code not in ("option-needs-value", "unknown-rule"):
            raise
        nearest = " / ".join(_nearest(house_rules, names))
        raise Refusal("unknown-set", text=quote(house_rules), names=nearest) from None


def _named_set(server: Server, text: str) -> tuple[str, str] | None:
    """The set that the text names, and the rest of the text."""
    for name in sorted(server.presets, key=len, reverse=True):
        words = r"\s+".join(map(re.escape, name.split()))
        # Chinese is written without spaces, but a set named 飘 is not meant by 飘1 or 不飘.
        after = r"(?![a-z0-9_=:])" if len(name) > 2 else r"(?![\w=:])"
        if found := re.search(rf"(?<![\w=:]){words}{after}", text, re.IGNORECASE):
            return name, f"{text[: found.start()]} {text[found.end() :]}"
    return None


def _nearest(text: str, names: Iterable[str]) -> list[str]:
    typed = simplified(text.casefold())

    def likeness(name: str) -> float:
        # Rules may follow the name.
        return SequenceMatcher(None, typed[: len(name) + 2], simplified(name.casefold())).ratio()

    return sorted(names, key=likeness, reverse=True)[:3]


@cache
def _labels(rules: str) -> dict[str, str]:
    """In every language, to `name=value`."""
    return {
        choice_in_words(Voice.for_everybody(language, {}), rule, value): f"{rule.name}={value}"
        for language in LANGUAGES
        for rule in GAMES[rules].house_rules
        for value in (() if rule.many else rule.values)
    }
