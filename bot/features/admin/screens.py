"""The menus of a server's managers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.features.history.screens import match_lines, match_title, scores_in_brief
from bot.tables.table import Table
from bot.ui import rule_forms, terms
from bot.ui.blocks import (
    MOST_CHOICES,
    Block,
    Button,
    Choice,
    Colour,
    Menu,
    Picker,
    Row,
    Screen,
    Text,
    custom_id,
    fingerprint,
)
from bot.ui.confirmation import confirmation
from bot.ui.local_time import clock_line, zone_name
from bot.ui.names import escape, shorten
from bot.ui.voice import Voice, small
from bot.words import language_names
from data.matches.finished import FinishedMatch
from data.matches.history import Entry
from data.preferences import Server
from engine.games import DEFAULT_GAME, GAMES
from engine.model.clock import DEFAULT_PACE, PACES

BY_DISCORD = "auto"


@dataclass(frozen=True)
class RuleSet:
    """A game's default house rules in a server or, with a name, one of its named sets."""

    rules: str
    options: dict[str, Any]
    name: str = ""

    @property
    def key(self) -> str:
        """For an id, in which a name might not fit."""
        return fingerprint(self.name.casefold()) if self.name else self.rules


def rule_sets(server: Server) -> dict[str, RuleSet]:
    sets = [RuleSet(rules, server.options.get(rules, {})) for rules in GAMES]
    sets += [RuleSet(preset.rules, preset.options, name) for name, preset in server.presets.items()]
    return {one.key: one for one in sets}


def server_menu(say: Voice, server: Server, zone: str, channels: Sequence[int], now: float) -> Screen:
    """`channels` are those of the server's list that still exist."""

    def menu(name: str, current: str, labels: dict[str, str]) -> Menu:
        heading = say(f"admin-default-{name}")
        choices = [
            Choice(say("labelled", label=heading, text=label), value, value == current)
            for value, label in labels.items()
        ]
        return Menu(heading, custom_id("admin-default", name), choices)

    languages = language_names()
    where = "admin-channels-some" if channels else "admin-channels-gone"
    return Screen(
        [
            Text.of(f"### {say('admin-title')}", say("admin-defaults")),
            menu("rules", server.rules or DEFAULT_GAME, {name: say(f"game-{name}") for name in GAMES}),
            menu("pace", server.pace or DEFAULT_PACE, {name: terms.pace_name(say, name) for name in PACES}),
            menu(
                "language", server.language or BY_DISCORD, {BY_DISCORD: say("admin-by-discord")} | languages
            ),
            Row(
                [
                    Button(say("button-house-rules"), custom_id("admin-rules")),
                    Button(say("button-digest"), custom_id("admin-digest")),
                ]
            ),
            Row([Button(say("button-call-role"), custom_id("alerts"))]),
            Text(say(where if server.channels else "admin-channels-any")),
            Picker(say("admin-channels-pick"), custom_id("admin-channels"), channels, channels=True),
            Text.of(
                say("admin-zone", zone=f"`{zone_name(zone)}`"),
                clock_line(say, zone, now),
                small(say("admin-zone-how")),
            ),
            Row(
                [
                    Button(say("button-order"), custom_id("admin-order"), Colour.BLUE),
                    Button(say("button-log"), custom_id("admin-log", 1)),
                ]
            ),
        ]
    )


def rules_menu(say: Voice, server: Server, shown: RuleSet, topic: str = "") -> Screen:
    game = GAMES[shown.rules]
    sets = [
        Choice(one.name, key, key == shown.key, say(f"game-{one.rules}"))
        if one.name
        else Choice(say("admin-default-set", game=say(f"game-{one.rules}")), key, key == shown.key)
        for key, one in rule_sets(server).items()
    ]
    about = say("admin-set-about", name=escape(shown.name)) if shown.name else say("admin-default-about")
    rules = game.rules_in_effect(game.read_options(shown.options))
    topics = [Choice(say(f"rule-{rule.name}"), rule.name, rule.name == topic) for rule in rules]
    starts = rule_forms.starting_points(say, game, shown.options)
    blocks: list[Block] = [
        Text(f"### {say('button-house-rules')}"),
        Menu(say("button-house-rules"), custom_id("admin-set"), sets),
        Text(small(about)),
        Text.of(*terms.house_rules(say, game, shown.options)),
        Row(rule_forms.form_buttons(say, game, shown.options, "admin-form", shown.key)),
        Menu(say("rules-start"), custom_id("admin-start", shown.key), starts),
        Menu(say("rules-one"), custom_id("admin-topic", shown.key), topics),
    ]
    for rule in rules:
        if rule.name == topic:
            choices = terms.rule_choices(say, game, rule, shown.options)
            blocks.append(
                Menu(say("rules-choose"), custom_id("admin-rule", shown.key, topic), choices, rule.many)
            )
    buttons = [Button(say("button-admin-settings"), custom_id("admin-settings"))]
    if shown.name:
        buttons.append(Button(say("button-delete-set"), custom_id("admin-delete-ask", shown.key), Colour.RED))
    return Screen([*blocks, Row(buttons)])


def deleting(say: Voice, doomed: RuleSet) -> Screen:
    question = say("admin-delete-question", name=escape(doomed.name))
    return confirmation(say, question, say("button-delete-set"), custom_id("admin-delete", doomed.key))


def new_season(say: Voice, number: int) -> Screen:
    question = say("admin-season-question", number=number, old=number - 1)
    return confirmation(say, question, say("button-season", number=number), custom_id("admin-season", number))


def open_tables(say: Voice, tables: Sequence[Table]) -> Screen:
    choices = [
        Choice(terms.title(say, table), str(table.id), note=say.listing(map(shorten, say.seat_names(table))))
        for table in tables[:MOST_CHOICES]
    ]
    more = say("admin-close-more") if len(tables) > MOST_CHOICES else None
    return Screen(
        [
            Text.of(say("admin-close-which"), more),
            Menu(say("rules-choose"), custom_id("admin-close-ask"), choices),
        ]
    )


def closing(say: Voice, table: Table) -> Screen:
    state = "lobby" if table.match is None else "practice" if table.practice else "rated"
    lines = [
        f"### {terms.title(say, table)}",
        f"<#{table.place}> · {say.listing(say.names(table))}",
    ]
    return confirmation(
        say, say(f"admin-close-{state}"), say("button-close-table"), custom_id("admin-close", table.id), lines
    )


def voidable_matches(say: Voice, matches: Sequence[FinishedMatch]) -> Screen:
    choices = [Choice(match_title(say, one), str(one.id), note=scores_in_brief(say, one)) for one in matches]
    return Screen(
        [Text(say("admin-void-which")), Menu(say("rules-choose"), custom_id("admin-void-pick"), choices)]
    )


def voiding(say: Voice, entry: Entry) -> Screen:
    identity = custom_id("admin-void", entry.match.id)
    return confirmation(
        say, say("admin-void-question"), say("button-void"), identity, match_lines(say, entry)
    )
