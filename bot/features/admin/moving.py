"""Moving a table or an event, or all of a channel's, to another channel."""

from collections import Counter
from typing import NamedTuple

import discord

from bot.events.kind import EVENTS
from bot.features.admin.deeds import Act, act, concerning
from bot.features.admin.people_screens import back_to_overview
from bot.interactions.call import Call
from bot.interactions.managers import managed_server
from bot.interactions.permissions import check_allowed_in
from bot.interactions.router import button, whole_number
from bot.refusal import Refusal
from bot.store.letters import LETTERS
from bot.store.rulings import Move
from bot.ui.blocks import MOST_CHOICES, Button, Choice, Menu, Picker, Row, Screen, Text, custom_id
from bot.ui.terms import title
from data.activities import activities_in
from data.moderation.log import Deed

EVERYTHING = 0
"""In place of an activity's id."""


class Movable(NamedTuple):
    id: int
    channel: int
    title: str
    code: str


@button("admin-move")
async def choose_channel(call: Call) -> None:
    say, counts = call.say, Counter(one.channel for one in await _movables(call))
    choices = [
        Choice(_channel_name(call, channel), str(channel), note=say("move-count", count=count))
        for channel, count in counts.most_common(MOST_CHOICES)
    ]
    if len(choices) == 1:
        await _choose_target(call, int(choices[0].value), EVERYTHING)
        return
    menu = Menu(say("move-from"), custom_id("admin-move-from"), choices)
    await call.update(Screen([Text(f"### {say('button-move')}"), menu, Row([back_to_overview(say)])]))


@button("admin-move-from")
async def pick_channel(call: Call) -> None:
    await _choose_target(call, whole_number(call.value), EVERYTHING)


@button("admin-move-what")
async def pick_activity(call: Call, channel: int) -> None:
    await _choose_target(call, channel, whole_number(call.value))


@button("admin-move-to")
async def move(call: Call, channel: int, activity_id: int) -> None:
    moved = [one for one in await _movables(call, channel) if activity_id in (EVERYTHING, one.id)]
    if not moved:
        raise Refusal("nothing-to-move")
    if not call.values:
        return
    guild = call.interaction.guild
    target = guild.get_channel(whole_number(call.value)) if guild else None
    if not isinstance(target, discord.TextChannel | discord.VoiceChannel):
        raise Refusal("cannot-move-there")
    check_allowed_in(call, target.permissions_for(target.guild.me), refusal="permissions-there")
    ruling = Move(target.id)

    def work(one: Act) -> None:
        letters = [] if activity_id else activities_in(one.connection, LETTERS.name, one.guild_id, channel)
        for moved_id in [*(movable.id for movable in moved), *letters]:
            one.outbox.tell(moved_id, ruling)
        one.log(Deed.MOVE, concerning([movable.code for movable in moved], ruling.channel))

    await act(call, work, with_reason=False)
    done = Text(call.say("moved", count=len(moved), channel=target.mention))
    await call.update(Screen([done, Row([Button(call.say("button-order-back"), custom_id("admin-order"))])]))


async def _choose_target(call: Call, channel: int, chosen: int) -> None:
    say, movables = call.say, await _movables(call, channel)
    everything = say("move-everything", channel=_channel_name(call, channel))
    choices = [Choice(everything, str(EVERYTHING), chosen == EVERYTHING)]
    choices += [Choice(one.title, str(one.id), one.id == chosen) for one in movables]
    await call.update(
        Screen(
            [
                Text.of(f"### {say('button-move')}", say("move-about")),
                Menu(everything, custom_id("admin-move-what", channel), choices[:MOST_CHOICES]),
                Picker(say("move-to"), custom_id("admin-move-to", channel, chosen), channels=True, most=1),
                Row([back_to_overview(say)]),
            ]
        )
    )


async def _movables(call: Call, channel: int | None = None) -> list[Movable]:
    tables = [snapshot.table for snapshot in await call.app.tables.tables_in(managed_server(call), channel)]
    movables = [Movable(table.id, table.channel, title(call.say, table), table.code) for table in tables]
    for snapshot in await call.app.store.in_place(EVENTS, call.guild_id, channel):
        event = snapshot.state
        movables.insert(0, Movable(event.id, event.channel, event.terms.name, event.terms.name))
    if not movables:
        raise Refusal("nothing-to-move")
    return movables


def _channel_name(call: Call, channel_id: int) -> str:
    guild = call.interaction.guild
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    return f"#{channel.name}" if channel else call.say("move-deleted-channel")
