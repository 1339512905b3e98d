"""A game's house rules as forms, with the present values filled in, and what comes back from one.

A form has five fields. The common rules fill the first, and in the others the on-or-off rules share a field.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from bot.refusal import Refusal
from bot.ui import terms
from bot.ui.blocks import Button, Choice, Colour, custom_id
from bot.ui.forms import MOST_FIELDS, MOST_IN_GROUP, Checkboxes, Fields, Form, Select
from bot.ui.voice import Voice
from engine.game import Game
from engine.options import HouseRule

_Field: TypeAlias = list[HouseRule]
"""One rule, or several on-or-off ones."""


def form_buttons(
    say: Voice, game: Game, options: Mapping[str, Any], verb: str, key: str | int
) -> list[Button]:
    """Each is `verb` with `key` and the number of a form."""
    return [
        Button(_title(say, page), custom_id(verb, key, page), Colour.GREY if page else Colour.BLUE)
        for page in range(len(_pages(game, options)))
    ]


def rules_form(
    say: Voice, game: Game, options: Mapping[str, Any], page: int, verb: str, key: str | int
) -> Form:
    """It is submitted to `verb`, with `key` and a number whose bits say which rules it showed."""
    pages, present = _pages(game, options), game.read_options(options)
    if page >= len(pages):
        raise Refusal("form-outdated")
    fields: list[Select | Checkboxes] = []
    for rules in pages[page]:
        first = rules[0]
        if _is_switch(first):
            ticks = [
                Choice(
                    say(f"rule-{rule.name}"),
                    rule.name,
                    getattr(present, rule.name),
                    terms.choice_in_words(say, rule, True),
                )
                for rule in rules
            ]
            fields.append(Checkboxes(first.name, say("form-switches"), ticks))
        else:
            choices = terms.rule_choices(say, game, first, options)
            fields.append(Select(first.name, say(f"rule-{first.name}"), choices, first.many))
    shown = sum(1 << game.house_rules.index(rule) for rules in pages[page] for rule in rules)
    return Form(_title(say, page), custom_id(verb, key, shown), fields)


def submitted_rules(game: Game, shown: int, fields: Fields) -> dict[str, object]:
    values: dict[str, object] = {}
    for rules in _fields([rule for bit, rule in enumerate(game.house_rules) if shown >> bit & 1]):
        picked = fields.many(rules[0].name)
        for rule in rules:
            values[rule.name] = rule.name in picked if _is_switch(rule) else terms.picked_value(rule, picked)
    return values


def picked_rule(game: Game, name: str, picked: list[str]) -> dict[str, object]:
    """From the menu that changes one rule."""
    for rule in game.house_rules:
        if rule.name == name:
            return {name: terms.picked_value(rule, picked)}
    raise Refusal("unknown-button")


def starting_points(say: Voice, game: Game, options: Mapping[str, Any]) -> list[Choice]:
    """Each one's value is its name."""
    present = game.starting_point_of(game.read_options(options))
    return [
        Choice(say(f"start-{one.name}"), one.name, one == present, say(f"start-{game.name}-{one.name}"))
        for one in game.starting_points
    ]


def start_values(game: Game, name: str) -> Mapping[str, object]:
    for one in game.starting_points:
        if one.name == name:
            return game.start_values(one)
    raise Refusal("no-such-set")


def _title(say: Voice, page: int) -> str:
    return say("form-rules", page=page + 1)


def _pages(game: Game, options: Mapping[str, Any]) -> list[list[_Field]]:
    present = game.read_options(options)
    fields = _fields([rule for rule in game.house_rules if rule.matters(present)])
    return [fields[start : start + MOST_FIELDS] for start in range(0, len(fields), MOST_FIELDS)]


def _fields(rules: Sequence[HouseRule]) -> list[_Field]:
    switches = [rule for rule in rules if _is_switch(rule)]
    return [
        *([rule] for rule in rules if rule.common),
        *(switches[start : start + MOST_IN_GROUP] for start in range(0, len(switches), MOST_IN_GROUP)),
        *([rule] for rule in rules if not rule.common and rule not in switches),
    ]


def _is_switch(rule: HouseRule) -> bool:
    return not rule.common and all(isinstance(value, bool) for value in rule.values)
