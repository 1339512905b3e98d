"""A player's own settings."""

from bot.features.play.screens.company_screens import alerts_button, holiday_button, quiet_button
from bot.tables.table import Visitor
from bot.tables.timing.quiet import LONGEST_HOURS
from bot.ui.blocks import Button, Choice, Menu, Row, Screen, Text, custom_id
from bot.ui.local_time import clock_line, zone_name
from bot.ui.voice import Voice, small
from bot.words import language_names


def settings_menu(say: Voice, visitor: Visitor, now: float) -> Screen:
    person = visitor.person

    def menu(name: str, current: object, labels: dict[object, str]) -> Menu:
        choices = [Choice(label, str(value), value == current) for value, label in labels.items()]
        return Menu(say("settings-title"), custom_id("setting", name), choices)

    def options(name: str, *values: object) -> dict[object, str]:
        return {value: say(f"settings-{name}-{str(value).lower()}") for value in values}

    quiet = say("settings-quiet-none")
    if person.quiet_hours:
        start, end = (f"{hour:02}:00" for hour in person.quiet_hours)
        quiet = say("settings-quiet", start=start, end=end)
    return Screen(
        [
            Text(f"### {say('settings-title')}"),
            menu("text_mode", person.text_mode, options("text", False, True)),
            menu(
                "language",
                person.language,
                options("language", None) | language_names(),
            ),
            menu("marks", person.marks, options("marks", None, True, False)),
            menu("ready_hints", person.ready_hints, options("ready-hints", True, False)),
            menu("two_taps", person.two_taps, options("two-taps", False, True)),
            menu("prompt_messages", person.prompt_messages, options("prompt-messages", False, True)),
            Text.of(
                say("settings-zone", zone=f"`{zone_name(person.zone)}`" if person.zone else say("nothing")),
                person.zone and clock_line(say, person.zone, now),
                quiet,
                small(say("settings-quiet-about", hours=LONGEST_HOURS)),
            ),
            Row([quiet_button(say), holiday_button(say)]),
            Row([alerts_button(say), Button(say("button-calls-and-invites"), custom_id("alerts"))]),
        ],
        owner=visitor.id,
    )
