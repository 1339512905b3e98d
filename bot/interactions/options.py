"""Options that several commands take: a game and its house rules."""

import re
from typing import Any

from bot.interactions.call import Call
from bot.interactions.slash import choice
from bot.refusal import Refusal
from bot.ui.terms import choice_in_words
from data.preferences import Server, load_server
from engine.games import DEFAULT_GAME, GAMES

GAME_CHOICES = [choice(f"game-{name}", name) for name in GAMES]
_EXPLAINED = " · "


async def suggest_house_rules(call: Call, typed: str) -> list[tuple[str, str]]:
    """The server's named sets, then single rules to add to what has been typed."""
    server = await call.app.database.read(load_server, call.guild_id)
    game = GAMES.get(call.filled("game") or "")
    found = [
        (name, name)
        for name, preset in server.presets.items()
        if typed.casefold() in name.casefold() and (game is None or preset.rules == game.name)
    ]
    done, _, last = typed.rpartition(" ")
    for rule in (game or GAMES[server.rules or DEFAULT_GAME]).house_rules:
        for value in () if rule.many else rule.values:
            text = f"{done} {rule.name}={str(value).lower()}".strip()
            label = f"{text}{_EXPLAINED}{choice_in_words(call.say, rule, value)}"
            if last.casefold() in label[len(done) :].casefold() and len(text) <= 100:
                found.append((label, text))
    return found


def read_house_rules(rules: str, text: str) -> dict[str, object]:
    """Typed rules, such as `birds=add4, piao=free`."""
    # Discord at times sends a suggestion's label in place of its value.
    text = text.partition(_EXPLAINED)[0]
    return GAMES[rules].parse_options(re.findall(r"[^\s,;，；、]+", re.sub(r"\s*[=＝:：]\s*", "=", text)))


def game_and_options(server: Server, game: str | None, house_rules: str) -> tuple[str, dict[str, Any]]:
    presets = {name.casefold(): preset for name, preset in server.presets.items()}
    if preset := presets.get(house_rules.strip().casefold()):
        if game not in (None, preset.rules):
            raise Refusal("preset-of-other-game", name=house_rules)
        return preset.rules, preset.options
    rules = game or server.rules or DEFAULT_GAME
    return rules, server.options.get(rules, {}) | read_house_rules(rules, house_rules)
