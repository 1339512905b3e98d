"""A lobby's house rules and terms: the host's menu, its forms, and what a guest reads."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.tables.table import Table
from bot.ui import rule_forms, terms
from bot.ui.aids import AID_TERMS, aid_choices, aid_lines
from bot.ui.blocks import MOST_CHOICES, Block, Button, Choice, Menu, Row, Screen, Text, custom_id, fingerprint
from bot.ui.forms import Checkboxes, Form, Select, TextInput
from bot.ui.voice import Voice
from bot.words import language_names
from data.gathering import Wishes
from data.preferences import Server
from engine.model.clock import PACES

FORM_TERMS = ("pace", "hands", "practice", "language", "ready_hints")
TERMS = tuple(dict.fromkeys((*FORM_TERMS, *AID_TERMS)))
LAST_RULES = "last"
LONGEST_NAME = 40
_LENGTHS = (0, 1, 2, 4, 6, 8, 12, 16, 24, 32)


class NamedRules(NamedTuple):
    label: str
    note: str
    options: dict[str, Any]


def named_rules(say: Voice, table: Table, wishes: Wishes, server: Server) -> dict[str, NamedRules]:
    """The host's and the server's sets for this game, by the value that each has in a menu."""
    sets = {}
    if table.rules in wishes.last_rules:
        sets[LAST_RULES] = NamedRules(say("button-last-rules"), "", wishes.last_rules[table.rules])
    for owner, presets in (("own", wishes.saved_rules), ("server", server.presets)):
        for name, preset in presets.items():
            if preset.rules == table.rules:
                sets[fingerprint(owner, name)] = NamedRules(name, say(f"rules-of-{owner}"), preset.options)
    if table.rules in server.options:
        sets["server"] = NamedRules(say("rules-server-default"), "", server.options[table.rules])
    return sets


def rules_page(say: Voice, table: Table) -> Screen:
    return Screen([_in_words(say, table, every=True), Row([_save_button(say, table)])])


def rules_menu(say: Voice, table: Table, topic: str, sets: Mapping[str, NamedRules] | None = None) -> Screen:
    game = table.game
    rules = {rule.name: rule for rule in game.rules_in_effect(game.read_options(table.options))}
    starts = rule_forms.starting_points(say, game, table.options)
    named = [Choice(one.label, key, note=one.note) for key, one in (sets or {}).items()]
    topics = [Choice(say(f"term-{name}"), name, name == topic) for name in TERMS]
    topics += [Choice(say(f"rule-{name}"), name, name == topic) for name in rules]
    blocks: list[Block] = [
        _in_words(say, table, every=False),
        Row(rule_forms.form_buttons(say, game, table.options, "rules-form", table.id)),
        Row([Button(say("form-terms"), custom_id("terms-form", table.id)), _save_button(say, table)]),
        Menu(say("rules-start"), custom_id("rules-start", table.id), [*starts, *named][:MOST_CHOICES]),
        Menu(say("rules-one"), custom_id("topic", table.id), topics),
    ]
    if rule := rules.get(topic):
        choices = terms.rule_choices(say, game, rule, table.options)
        blocks.append(Menu(say("rules-choose"), custom_id("rule", table.id, topic), choices, rule.many))
    elif topic in TERMS:
        choices = _term_choices(say, table, topic)
        blocks.append(Menu(say("rules-choose"), custom_id("term", table.id, topic), choices))
    return Screen(blocks)


def terms_form(say: Voice, table: Table) -> Form:
    fields = [Select(name, say(f"term-{name}"), _term_choices(say, table, name)) for name in FORM_TERMS]
    return Form(say("form-terms"), custom_id("terms-set", table.id), fields)


def saving_form(say: Voice, table: Table, saved: Sequence[str]) -> Form:
    fields: list[TextInput | Checkboxes] = [
        TextInput(
            "name", say("rules-name"), longest=LONGEST_NAME, required=not saved, note=say("rules-name-note")
        )
    ]
    if saved:
        names = [Choice(name, fingerprint(name.casefold())) for name in saved]
        fields.append(Checkboxes("delete", say("rules-delete"), names))
    return Form(say("button-save-rules"), custom_id("rules-saved", table.id, int(bool(saved))), fields)


def _in_words(say: Voice, table: Table, *, every: bool) -> Text:
    rules = terms.house_rules(say, table.game, table.options, every=every)
    return Text.of(
        f"### {say('button-house-rules')}", terms.summary(say, table), *rules, *aid_lines(say, table)
    )


def _save_button(say: Voice, table: Table) -> Button:
    return Button(say("button-save-rules"), custom_id("rules-save", table.id))


def _term_choices(say: Voice, table: Table, topic: str) -> list[Choice]:
    if topic in AID_TERMS:
        return aid_choices(say, table, topic)
    if topic == "pace":
        return [
            Choice(terms.pace_name(say, name), name, name == table.pace, terms.pace_times(say, name))
            for name in PACES
        ]
    if topic == "hands":
        lengths = sorted({*_LENGTHS, table.length}, key=lambda n: (n == 0, n))
        return [
            Choice(say("term-hands-count" if n else "hands-endless", hands=n), str(n), n == table.length)
            for n in lengths
        ]
    if topic == "language":
        return [Choice(label, name, name == table.language) for name, label in language_names().items()]
    return [
        Choice(say("term-rated"), "false", not table.practice),
        Choice(say("term-unrated"), "true", table.practice),
    ]
