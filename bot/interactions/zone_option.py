"""The `time_zone` option of a command: suggesting zones, and asking when what was typed is not clear."""

import asyncio
from zoneinfo import available_timezones

from bot.interactions.call import Call
from bot.interactions.zones import WELL_KNOWN, offset_at, zones_like, zones_meant
from bot.refusal import Refusal
from bot.ui.blocks import MOST_CHOICES, Choice, Menu, Screen, Text, custom_id
from bot.ui.local_time import local_time, zone_city, zone_name
from bot.ui.names import escape
from bot.ui.voice import small
from engine.text.spellings import quote

_BESIDE = " · "


async def suggest_zones(call: Call, typed: str) -> list[tuple[str, str]]:
    zones = (await asyncio.to_thread(zones_like, typed, call.now))[:MOST_CHOICES]
    names = {zone: zone_name(zone) for zone in zones}
    return [(f"{name}{_BESIDE}{local_time(call.say, zone, call.now)}", name) for zone, name in names.items()]


async def zone_or_ask(call: Call, text: str, verb: str, *arguments: str) -> str | None:
    """None if it had to ask. The answer goes to the button `verb`, with a menu's number and `arguments`."""
    # Discord at times sends a suggestion's label in place of its value.
    zones = await asyncio.to_thread(zones_meant, text.partition(_BESIDE)[0], call.now)
    if len(zones) == 1:
        return zones[0]
    say = call.say
    ordered = sorted(zones or WELL_KNOWN, key=lambda zone: offset_at(zone, call.now))
    menus = []
    for start in range(0, len(ordered), MOST_CHOICES):
        times = {zone: local_time(say, zone, call.now) for zone in ordered[start : start + MOST_CHOICES]}
        choices = [Choice(f"{time}{_BESIDE}{zone_city(say, zone)}", zone) for zone, time in times.items()]
        first, last = times[choices[0].value], times[choices[-1].value]
        span = first if first == last else f"{first} – {last}"
        menus.append(Menu(span, custom_id(verb, start, *arguments), choices))
    question = say("zone-ambiguous" if zones else "zone-unknown", text=escape(quote(text)))
    await call.reply(Screen([Text.of(question, small(say("zone-pick-how"))), *menus], owner=call.user_id))
    return None


async def picked_zone(call: Call) -> str:
    if call.value not in await asyncio.to_thread(available_timezones):
        raise Refusal("unknown-button")
    return call.value
