"""A table's terms in plain words: its game, pace, length and house rules."""

from collections.abc import Mapping
from typing import Any

from bot.tables.table import Table
from bot.ui.blocks import Choice
from bot.ui.names import escape
from bot.ui.voice import Voice
from engine.game import Game
from engine.model.clock import HOUR, PACES
from engine.options import HouseRule, Options, Value


def pace_name(say: Voice, name: str) -> str:
    pace = PACES[name]
    return say("pace-async", hours=pace.turn // HOUR) if pace.over_days else say(f"pace-{name}")


def pace_times(say: Voice, name: str) -> str:
    pace = PACES[name]
    times = say("pace-times", turn=say.span(pace.turn), claim=say.span(pace.claim))
    return say("pace-bank", times=times, bank=say.span(pace.bank)) if pace.bank else times


def title(say: Voice, table: Table) -> str:
    return say("table-title", game=say(f"game-{table.rules}"), code=table.code)


def full_title(say: Voice, table: Table) -> str:
    """For a message that calls somebody: an event's table is named after its event and round too."""
    if not (link := table.event):
        return title(say, table)
    stage = say("event-final") if link.is_final else say("event-round-alone", number=link.round)
    return " · ".join(filter(None, [escape(link.name), stage if link.round else "", title(say, table)]))


def summary(say: Voice, table: Table) -> str:
    pace, times = pace_name(say, table.pace), pace_times(say, table.pace)
    return say(
        "lobby-summary" if table.length else "lobby-endless", hands=table.length, pace=pace, times=times
    )


def choice_in_words(say: Voice, rule: HouseRule, value: Value) -> str:
    key = f"rule-{rule.name}-{str(value).lower()}"
    if key in say.words:
        return say(key)
    return say(f"rule-{rule.name}-number", value=value) if isinstance(value, int) else say(f"item-{value}")


def rule_in_words(say: Voice, rule: HouseRule, value: Any) -> str:
    if not rule.many:
        return choice_in_words(say, rule, value)
    chosen = say.listing(say(f"item-{name}") for name in value) or say("nothing")
    return say("labelled", label=say(f"rule-{rule.name}"), text=chosen)


def house_rules(say: Voice, game: Game, options: Mapping[str, Any], *, every: bool = False) -> list[str]:
    """A line for each common rule, and a bold one for each that is changed. `every` adds the rest."""
    chosen, usual = game.read_options(options), game.read_options({})
    lines = []
    for rule in game.rules_in_effect(chosen):
        value = _shown_value(rule, chosen)
        if value != getattr(usual, rule.name):
            lines.append(f"- **{rule_in_words(say, rule, value)}**")
        elif every or rule.common:
            lines.append(f"- {rule_in_words(say, rule, value)}")
    return lines


def unusual_rules(say: Voice, game: Game, options: Options) -> list[str]:
    usual = game.read_options({})
    return [
        rule_in_words(say, rule, value)
        for rule in game.rules_in_effect(options)
        if (value := _shown_value(rule, options)) != getattr(usual, rule.name)
    ]


def _shown_value(rule: HouseRule, options: Options) -> Any:
    value = getattr(options, rule.name)
    return tuple(one for one in value if one not in rule.impossible(options)) if rule.many else value


def rule_choices(say: Voice, game: Game, rule: HouseRule, options: Mapping[str, Any]) -> list[Choice]:
    present = game.read_options(options)
    current = getattr(present, rule.name)
    return [
        Choice(
            choice_in_words(say, rule, value),
            str(value).lower(),
            chosen=value in current if rule.many else value == current,
        )
        for value in rule.values
        if value not in rule.impossible(present)
    ]


def picked_value(rule: HouseRule, picked: list[str]) -> object:
    """The option's value, from what was picked among `rule_choices`."""
    values = [value for value in rule.values if str(value).lower() in picked]
    return values if rule.many or not values else values[0]
