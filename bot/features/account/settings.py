"""`/mahjong settings`: a player's own choices, which hold in every server."""

from collections.abc import Callable, Mapping

from discord.app_commands import Range
from msgspec.structs import replace

from bot.features.account.settings_screens import settings_menu
from bot.interactions.call import Call
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.interactions.zone_option import picked_zone, suggest_zones, zone_or_ask
from bot.refusal import Refusal
from bot.tables import seating
from bot.tables.quiet import LONGEST_HOURS, length_in_hours
from bot.words import LANGUAGES
from data.preferences import Person, update_person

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
    changes: dict[str, object] = {}
    if quiet_from is not None or quiet_until is not None:
        changes["quiet_hours"] = _quiet_hours(quiet_from, quiet_until)
        if changes["quiet_hours"] and not (time_zone or call.visitor.person.zone):
            raise Refusal("zone-first")
    if text_mode is not None:
        await _save(call, lambda person: replace(person, text_mode=text_mode))
    if time_zone:
        # Quiet hours mean nothing without their zone, so they wait in the question's id.
        hours = f"{quiet_from}-{quiet_until}" if changes else ""
        changes["zone"] = await zone_or_ask(call, time_zone, "zone", hours)
        if changes["zone"] is None:
            return
    if changes:
        await _save(call, lambda person: replace(person, **changes))
    await call.reply(settings_menu(call.say, call.visitor, call.now))


@button("zone")
async def pick_zone(call: Call, menu: int, hours: str) -> None:
    changes: dict[str, object] = {"zone": await picked_zone(call)}
    if hours:
        start, _, end = hours.partition("-")
        changes["quiet_hours"] = _quiet_hours(whole_number(start), whole_number(end))
    await _save(call, lambda person: replace(person, **changes))
    await call.update(settings_menu(call.say, call.visitor, call.now))


@button("setting")
async def setting(call: Call, name: str) -> None:
    values = {str(value): value for value in _CHOICES.get(name, ())}
    if call.value not in values:
        raise Refusal("unknown-button")
    await _save(call, lambda person: replace(person, **{name: values[call.value]}))
    await call.update(settings_menu(call.say, call.visitor, call.now))


def _quiet_hours(start: int | None, end: int | None) -> tuple[int, int] | None:
    if start is None or end is None:
        raise Refusal("quiet-needs-both")
    if (length := length_in_hours(start, end)) > LONGEST_HOURS:
        raise Refusal("quiet-too-long", hours=length, limit=LONGEST_HOURS)
    return (start % 24, end % 24) if length else None


async def _save(call: Call, edit: Callable[[Person], Person]) -> None:
    call.meet(await call.app.database.write(update_person, call.user_id, edit))
    for snapshot in await call.app.tables.tables_of(call.user_id):
        await call.app.tables.change(snapshot.table.id, lambda draft: seating.refresh(draft, call.visitor))
