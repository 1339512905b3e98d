"""Somebody who has left a server, or was banned from it, still has their DMs."""

import discord

from engine.model.clock import HOUR, MINUTE
from tests.bot.features.admin.managing import seated
from tests.bot.features.events.playing import Held
from tests.bot.past import won_by_first


async def ban(club, person):
    club.guild.remove_member(person.member)
    await club.wait(2 * MINUTE)


def asked_about(club):
    return [sent.path for sent in club.env.http_requests if "/members/" in sent.path]


async def test_somebody_who_is_gone_opens_no_rematch_and_is_not_asked_to_one(club):
    east, south = club.people(2)
    await won_by_first(club, east, south, house_rules="seats=2")
    await ban(club, south)
    await club.restart()
    posted, dms = club.messages(), south.dms
    assert "no longer a member" in (await south.tap(south.panel, "rematch")).text
    assert club.messages() == posted
    await east.tap(east.panel, "rematch")
    assert len(club.messages()) == len(posted) + 1 and south.dms == dms


async def test_a_tap_in_a_dm_needs_a_member_who_sees_the_channel_and_is_not_timed_out(club):
    east, south = club.people(2)
    outsiders = club.guild.create_role("Outsiders")
    hidden = {outsiders: discord.PermissionOverwrite(view_channel=False)}
    club.channel = club.guild.create_text_channel("private", overwrites=hidden)
    await won_by_first(club, east, south, house_rules="seats=2")
    await east.tap(east.panel, "rematch")
    letter, backend, who = south.dms[-1], club.env.backend, (club.guild.id, south.id)

    async def reply():
        await club.wait(10)
        return (await south.tap(letter, "join")).text

    club.env.inject_error("GET", "/guilds/*/members/*", status=403, code=50001, times=1)
    assert "Try again in a moment" in await reply()
    backend.add_member_role(*who, outsiders.id)
    assert "cannot see that table's channel" in await reply()
    backend.remove_member_role(*who, outsiders.id)
    backend.get_member(*who).timed_out_until = "2030-01-01T00:00:00+00:00"
    assert "timed out" in await reply()
    assert not await club.tables.tables_of(south.id)
    backend.get_member(*who).timed_out_until = None
    await reply()
    assert await club.tables.tables_of(south.id)


async def test_a_lobby_does_not_start_with_somebody_who_is_gone_nor_ping_them(club):
    east, south, west, north = club.people()
    await west.forge(await west.command("tables"), f"1:subscribe:{club.guild.id}:changsha:0")
    await north.forge(await north.command("tables"), f"1:subscribe:{club.guild.id}:changsha:0")
    lobby = await club.lobby(east, south)
    await ban(club, south)
    await ban(club, west)
    assert "seat is free" in (await east.tap(lobby.card, "start")).text and await seated(lobby) == ["East"]
    await east.tap(lobby.card, "call-players")
    assert [one.pings for one in club.messages() if one.pings] == [[north.id]]


async def test_moves_ask_nothing_about_members(club):
    table = await club.table(*club.people(2), house_rules="seats=2")
    await club.restart()
    for _ in range(6):
        assert await table.step()
    assert not asked_about(club)


async def test_somebody_who_is_gone_loses_their_seat_in_a_slow_match_but_not_if_discord_is_silent(club):
    east, south, west = club.people(3)
    table = await club.table(east, south, west, house_rules="seats=3", pace="async")
    club.guild.remove_member(south.member)
    club.env.inject_error("GET", "/guilds/*/members/*", status=403, code=50001, times=None)
    await club.wait(2 * HOUR)
    for _ in range(5):
        await table.step()
    assert len(await seated(table)) == 3 and asked_about(club)
    club.env.backend.faults.clear()
    for _ in range(5):
        await table.step()
    assert await seated(table) == ["East", "West"]


async def test_over_http_a_banned_player_loses_their_seat_when_they_would_talk_from_their_panel(wired):
    async with wired.running():
        table = await wired.table(seats=3)
        gone = table.people[1]
        table.channel.guild.gone.add(gone.id)
        wired.discord.age(MINUTE / 6)
        menu = gone.click(table.panels(gone)[-1], f"1:more:{table.id}")
        await wired.until(lambda: menu.original)
        gone.select(menu.original, f"1:propose:{table.id}", "pause")
        await wired.until(lambda: any("no longer a member" in one.text for one in gone.sees(gone.dm)))
        state = (await table.snapshot()).table
        assert state.seat_of(gone.id) is None and state.vote is None


async def test_a_latecomer_who_has_gone_since_asking_is_not_let_in(club):
    east, south = club.people(2)
    table = await club.table(east, pace="async")
    await south.tap(table.board, "sit-in")
    await ban(club, south)
    await east.tap(next(one for one in east.dms if one.has("let-in")), "let-in")
    assert (await table.state()).former == [] and await seated(table) == ["East"]


async def test_an_entrant_who_is_gone_is_neither_called_nor_kept_in_a_tournament(club):
    held = await Held.make(club, 5)
    gone = held.people[0]
    await ban(club, gone)
    await club.wait(3 * MINUTE)
    event = await (await held.start()).state()
    assert gone.id not in event.user_ids(event.playing) and len(event.playing) == 4
    assert not gone.dms and not [one for one in club.messages() if gone.id in one.pings]
