"""`/mahjong settings`: a player's own choices, which hold in every server."""

from collections.abc import Mapping

from discord.app_commands import Range
from msgspec.structs import replace

from bot.features.account.settings_screens import settings_menu
from bot.interactions.call import Call
from bot.interactions.preferences import save_person
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.interactions.zone_option import picked_zone, suggest_zones, zone_or_ask
from bot.refusal import Refusal
from bot.tables.timing.quiet import LONGEST_HOURS, length_in_hours
from bot.ui.blocks import Choice, custom_id
from bot.ui.forms import Form, Select, TextInput
from bot.ui.local_time import zone_name
from bot.words import LANGUAGES

USUAL_QUIET_HOURS = (23, 8)
_CHOICES: Mapping[str, tuple[object, ...]] = {
    "text_mode": (False, True),
    "language": (None, *LANGUAGES),
    "marks": (None, True, False),
    "ready_hints": (True, False),
    "two_taps": (False, True),
    "prompt_messages": (False, True),
}


@command("settings", suggest={"time_zone": suggest_zones})
async def settings(
    call: Call,
    text_mode: bool | None = None,
    time_zone: Range[str, 1, 100] | None = None,
    quiet_from: Range[int, 0, 24] | None = None,
    quiet_until: Range[int, 0, 24] | None = None,
) -> None:
    await _change(call, text_mode, time_zone, quiet_from, quiet_until)


@button("quiet-form")
async def ask_quiet_hours(call: Call) -> None:
    say, person = call.say, call.visitor.person
    zone = zone_name(person.zone) if person.zone else ""
    hours = [
        Select(
            name, say(f"quiet-{name}"), [Choice(f"{one:02}:00", str(one), one == chosen) for one in range(24)]
        )
        for name, chosen in zip(("from", "until"), person.quiet_hours or USUAL_QUIET_HOURS, strict=True)
    ]
    where = TextInput("zone", say("quiet-zone"), zone, say("quiet-zone-example"))
    await call.ask(Form(say("button-quiet"), custom_id("quiet-set"), [where, *hours]))


@button("quiet-set")
async def set_quiet_hours(call: Call) -> None:
    start, end = (whole_number(call.fields.one(name)) for name in ("from", "until"))
    await _change(call, None, call.fields.text("zone"), start, end)


async def _change(
    call: Call, text_mode: bool | None, time_zone: str | None, quiet_from: int | None, quiet_until: int | None
) -> None:
    changes: dict[str, object] = {}
    if quiet_from is not None or quiet_until is not None:
        changes["quiet_hours"] = _quiet_hours(quiet_from, quiet_until)
        if changes["quiet_hours"] and not (time_zone or call.visitor.person.zone):
            raise Refusal("zone-first")
    if text_mode is not None:
        await save_person(call, lambda person: replace(person, text_mode=text_mode))
    if time_zone:
        # Quiet hours mean nothing without their zone, so they wait in the question's id.
        hours = f"{quiet_from}-{quiet_until}" if changes else ""
        changes["zone"] = await zone_or_ask(call, time_zone, "zone", hours)
        if changes["zone"] is None:
            return
    if changes:
        await save_person(call, lambda person: replace(person, **changes))
    await call.reply(settings_menu(call.say, call.visitor, call.now))


@button("zone")
async def pick_zone(call: Call, menu: int, hours: str) -> None:
    changes: dict[str, object] = {"zone": await picked_zone(call)}
    if hours:
        start, _, end = hours.partition("-")
        changes["quiet_hours"] = _quiet_hours(whole_number(start), whole_number(end))
    await save_person(call, lambda person: replace(person, **changes))
    await call.update(settings_menu(call.say, call.visitor, call.now))


@button("setting")
async def setting(call: Call, name: str) -> None:
    values = {str(value): value for value in _CHOICES.get(name, ())}
    if call.value not in values:
        raise Refusal("unknown-button")
    await save_person(call, lambda person: replace(person, **{name: values[call.value]}))
    await call.update(settings_menu(call.say, call.visitor, call.now))


def _quiet_hours(start: int | None, end: int | None) -> tuple[int, int] | None:
    if start is None or end is None:
        raise Refusal("quiet-needs-both")
    if (length := length_in_hours(start, end)) > LONGEST_HOURS:
        raise Refusal("quiet-too-long", hours=length, limit=LONGEST_HOURS)
    return (start % 24, end % 24) if length else None
