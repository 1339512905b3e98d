"""A whole match through slash commands and DM buttons, with nobody watching."""

from collections.abc import Iterator
from random import Random
from typing import Any

import discord
import simcord

from bot.demo.stage import Stage
from bot.tables.snapshot import TableSnapshot
from bot.ui.blocks import custom_id
from engine.pieces.actions import Action
from engine.players import PLAYERS
from engine.text.typed_moves import format_action


class Stuck(Exception):
    """The player was not shown what they needed in order to go on."""


async def open_table(stage: Stage, host: simcord.MemberActor, **options: object) -> int:
    """Opens the first table of the channel and starts it, with computers in the other seats."""
    await host.slash(stage.channel, "mahjong new", **options)
    (snapshot,) = await stage.bot.services.tables.tables_of(host.id)
    await host.click(stage.channel.history()[0], custom_id=custom_id("start", snapshot.table.id))
    return snapshot.table.id


async def play_match(stage: Stage, player: simcord.MemberActor, table_id: int) -> TableSnapshot:
    """The player chooses as `greedy` does."""
    tables, before = stage.bot.services.tables, None
    while not (snapshot := await tables.look(table_id)).table.ending:
        if snapshot is before:
            raise Stuck("a tap changed nothing")
        before, view = snapshot, snapshot.view(snapshot.table.seat_of(player.id))
        panel = player.user.dm_channel.history()[-1]
        if view.result:
            await player.user.click(panel, custom_id=custom_id("ready", table_id, view.number))
        elif view.prompt:
            await tap_action(player.user, panel, PLAYERS["greedy"](view, Random(0)))
        else:
            raise Stuck("the table waits for nobody")
    return snapshot


async def tap_action(
    actor: simcord.UserHandle | simcord.MemberActor, panel: discord.Message, action: Action
) -> simcord.InteractionResult:
    """Taps the action's confirmation if the panel shows one, or else its button or its line in the menu."""
    text = format_action(action)
    controls = sorted(live_controls(panel), key=lambda control: ":sure:" not in control["custom_id"])
    for control in controls:
        identity = control["custom_id"]
        if identity.partition("/")[0].endswith(f":{text}"):
            return await actor.click(panel, custom_id=identity)
        if any(option["value"] == text for option in control.get("options", ())):
            return await actor.select(panel, [text], custom_id=identity)
    raise Stuck(f"the panel has no way to {text}")


def live_controls(message: discord.Message) -> Iterator[Any]:
    for row in message.components:
        if isinstance(row, discord.ActionRow):
            controls = (control.to_dict() for control in row.children)
            yield from (control for control in controls if not control.get("disabled"))
