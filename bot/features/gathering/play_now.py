"""Play now, and the list of a server's open tables."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.features.learning.help_screens import ANY_GAME
from bot.features.lobby.new import PACE_CHOICES, open_lobby
from bot.features.lobby.seating import sit_down, tell_seated
from bot.interactions.call import Call
from bot.interactions.options import GAME_CHOICES
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.markup import timestamp
from bot.refusal import Refusal
from bot.tables import lobby
from bot.tables.table import Stage, Table
from bot.ui import terms
from bot.ui.blocks import Block, Button, Choice, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.voice import Voice, small
from engine.games import find_game
from engine.model.clock import DEFAULT_PACE, PACES

MOST_LISTED = 8

_seeking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""By server, so that two who ask together end up at one table."""


@command("now", choices={"game": GAME_CHOICES, "pace": PACE_CHOICES})
async def now(call: Call, game: str | None = None, pace: str | None = None) -> None:
    await _find_table(call, game, pace)


@button("play-now")
async def play_now(call: Call, rules: str) -> None:
    await _find_table(call, None if rules == ANY_GAME else find_game(rules).name, None)


async def _find_table(call: Call, game: str | None, pace: str | None) -> None:
    """Without a pace, any table suits that is live or over days as the server's tables are by default."""
    over_days = PACES[pace or (await call.load_server()).pace or DEFAULT_PACE].over_days

    def suits(table: Table) -> bool:
        is_alike = game in (None, table.rules) and pace in (None, table.pace)
        return is_alike and table.timing.over_days == over_days and not table.gathering.is_for_later

    async with _seeking.setdefault(call.guild_id, asyncio.Lock()):
        table_id = await _take_a_seat(call, [table for table in await _lobbies(call) if suits(table)])
        if table_id is None:
            await open_lobby(call, game, pace)
            return
    await tell_seated(call, table_id, from_afar=True)


async def _take_a_seat(call: Call, tables: list[Table]) -> int | None:
    """A second tap leads to the seat that the first one found."""
    for table in tables:
        if table.seat_of(call.user_id) is not None:
            return table.id
    for table in tables:
        # Somebody may have taken the last seat since it was looked at.
        with suppress(Refusal):
            await sit_down(call, table.id)
            return table.id
    return None


@button("open-tables")
async def open_tables(call: Call) -> None:
    await call.update(_listing(call.say, await _lobbies(call), call.user_id))


@button("join-listed")
async def join_listed(call: Call) -> None:
    table_id = whole_number(call.value)
    try:
        await sit_down(call, table_id)
    finally:
        # Discord ignores the same pick until the menu is edited, so a refusal must redraw it too.
        await open_tables(call)
    await tell_seated(call, table_id, from_afar=True)


async def _lobbies(call: Call) -> list[Table]:
    """Those that the caller can see, and has or could have a seat at. The fullest come first."""
    tables = [snapshot.table for snapshot in await call.app.tables.tables_in(call.guild_id)]
    found = [
        table
        for table in tables
        if table.stage is Stage.LOBBY
        and _can_see(call, table)
        and (table.seat_of(call.user_id) is not None or lobby.why_not(table, call.user_id) is None)
    ]
    return sorted(found, key=lambda table: (table.size - len(table.people), table.opened_at))


def _can_see(call: Call, table: Table) -> bool:
    guild, member = call.interaction.guild, call.interaction.user
    if table.channel == call.interaction.channel_id:
        return True
    place = guild.get_channel_or_thread(table.channel) if guild else None
    if place is None or (isinstance(place, discord.Thread) and place.is_private()):
        return False
    return isinstance(member, discord.Member) and place.permissions_for(member).view_channel


def _listing(say: Voice, tables: list[Table], user_id: int) -> Screen:
    lines, choices = [f"### {say('button-open-tables')}"], []
    for table in tables[:MOST_LISTED]:
        seats = say("open-seats", seated=len(table.people), size=table.size)
        facts = [terms.pace_name(say, table.pace), f"<#{table.channel}>"]
        if table.gathering.appointment and table.gathering.is_for_later:
            facts.append(timestamp(table.gathering.appointment.at))
        lines += [f"**{terms.title(say, table)}** · {seats}", small(" · ".join(facts))]
        if table.seat_of(user_id) is None:
            choices.append(Choice(terms.title(say, table), str(table.id), note=seats))
    if len(tables) > MOST_LISTED:
        lines.append(say("tables-more", count=len(tables) - MOST_LISTED))
    blocks: list[Block] = [Text.of(*lines, None if tables else say("open-none"))]
    if choices:
        blocks.append(Menu(say("open-join"), custom_id("join-listed"), choices))
    buttons = [
        Button(say("button-play-now"), custom_id("play-now", ANY_GAME), Colour.GREEN),
        Button(say("button-alerts"), custom_id("alerts")),
    ]
    return Screen([*blocks, Row(buttons)], owner=user_id)
