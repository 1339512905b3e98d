"""Moving tables and events to another channel."""

import discord

from tests.bot.features.admin.managing import log, overview
from tests.bot.features.events.playing import Held


async def moving(boss):
    seen = await overview(boss)
    return await boss.tap(seen, "Move tables") or seen


async def test_one_table_and_then_all_of_a_channels_move_and_play_goes_on(club):
    boss, (east, south, west) = club.person("Boss", manager=True), club.people(3)
    assert "no open table" in (await moving(boss)).text
    running, lobby = await club.table(east, south, house_rules="seats=2"), await club.lobby(west)
    old, new = club.channel, club.guild.create_text_channel("new")
    closed = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    shut = club.guild.create_text_channel("shut", overwrites=closed)
    seen = await moving(boss)
    assert "Send Messages" in (await boss.pick(seen, "admin-move-to", shut)).text
    await boss.pick(seen, "admin-move-what", str(running.id))
    await boss.pick(seen, "admin-move-to", new)
    assert [one.has("hand") for one in club.messages(new)] == [True] and lobby.card
    assert not [one for one in club.messages(old) if one.has("hand")]
    await club.restart()

    seen = await moving(boss)
    await boss.pick(seen, "admin-move-from", str(old.id))
    await boss.pick(seen, "admin-move-to", new)
    assert f"<#{new.id}>" in (await log(boss)).text and f"<#{new.id}>" in east.panel.text
    club.channel = new
    await boss.tap(lobby.card, "join")
    assert len((await lobby.state()).people) == 2 and await running.step()
    assert not [one for one in club.messages(old) if one.has("join")]


async def test_an_event_outlives_its_channel_and_moves_with_its_tables(club):
    boss = club.person("Boss", manager=True)
    held = await Held.make(club, 4, "night")
    await held.answer_calls()
    club.env.backend.delete_channel(club.channel.id)
    club.channel = club.guild.create_text_channel("new")
    await club.env.settle()
    await club.restart()
    seen = await moving(boss)
    await boss.pick(seen, "admin-move-what", str(held.id))
    await boss.pick(seen, "admin-move-to", club.channel)
    assert (await held.state()).is_open and held.card and held.showing("hand")
