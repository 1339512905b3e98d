"""Invitations and calls for players reach those who want them, and nobody else."""

import json
from datetime import UTC, datetime

import pytest

from bot.tables.gathering.pings import CALL_EVERY, INVITE_EVERY
from data.activities import activities_in
from engine.model.clock import HOUR, MINUTE
from tests.bot.features.account.test_privacy import NAME, erase, traces
from tests.bot.past import store


async def invite(host, table, *guests):
    return await host.pick(await host.tap(table.card, "Invite"), "invite-more", *guests)


async def alerts(person):
    menu = await person.command("help")
    await person.tap(menu, "Open tables")
    await person.tap(menu, "Notifications")
    return menu


async def fall_asleep(club, person, hours):
    hour = datetime.fromtimestamp(club.now(), UTC).hour
    await person.command("settings", time_zone="UTC", quiet_from=hour, quiet_until=(hour + hours) % 24)


async def test_an_invitation_is_a_mention_and_a_dm_for_those_who_have_played_here(club, phones, dms):
    east, regular, stranger = club.people(3, dms=dms)
    await store(club, [east, regular], [4, -4])
    table = await club.lobby(east)
    for _ in range(2):
        await invite(east, table, regular, stranger)
        await club.restart()
    assert (len(phones.words(regular)), len(phones.words(stranger))) == (1 + dms, 1)
    assert "East invites you to Changsha" in phones.words(stranger)[0] and not stranger.dms
    await regular.tap(regular.dms[0] if dms else phones.latest(regular), "Join")
    await stranger.tap(phones.latest(stranger), "Join")
    assert len((await table.state()).people) == 3


async def test_an_invitation_blocks_its_sender_or_everybody(club, phones):
    east, south, guest = club.people(3)
    first, second = await club.lobby(east), await club.lobby(south)
    await invite(east, first, guest)
    await guest.tap(phones.latest(guest), "Block sender")
    await club.restart()
    await club.wait(INVITE_EVERY)
    await invite(east, first, guest)
    assert len(phones.words(guest)) == 1
    await invite(south, second, guest)
    blocked = await guest.tap(phones.latest(guest), "Block all")
    await club.wait(INVITE_EVERY)
    await invite(south, second, guest)
    assert len(phones.words(guest)) == 2

    await guest.tap(blocked, "Notifications")
    await guest.pick(blocked, "alerts-kinds", "invitation")
    await guest.tap(blocked, "alerts-unblock")
    await invite(east, first, guest)
    assert len(phones.words(guest)) == 3


async def test_an_invitation_waits_for_the_end_of_quiet_hours(club, phones):
    east, guest = club.people(2)
    await fall_asleep(club, guest, 2)
    await invite(east, await club.lobby(east, pace="async"), guest)
    assert not phones.words(guest)
    await club.wait(2 * HOUR + 1)
    assert len(phones.words(guest)) == 1


async def test_a_guest_cannot_invite_back_somebody_whom_the_host_removed(club, phones):
    east, south, west = club.people(3)
    table = await club.lobby(east, south, west)
    await east.pick(await east.tap(table.card, "Seats"), "remove", f"2 {west.id}")
    phones.clear()
    await invite(south, table, west)
    assert not phones.words(west) and "removed" in (await west.tap(table.card, "Join")).text


async def test_calls_ping_a_subscriber_once_in_the_stated_time_and_never_at_night(club, phones):
    east, south, keen, asleep = club.people()
    first, second = await club.lobby(east), await club.lobby(south)
    unheard = await east.tap(first.card, "Call players")
    assert "nobody who asked" in unheard.text and unheard.has("invite-more")
    for person in (keen, asleep):
        assert "once in 30 minutes" in (await person.tap(club.messages()[-1], "Tell me of tables")).text
    await fall_asleep(club, asleep, 3)
    assert "just called" in (await east.tap(first.card, "Call players")).text
    await east.tap((await club.lobby(east, game="yongfeng")).card, "Call players")
    await east.tap((await club.lobby(east, pace="async")).card, "Call players")
    assert not phones.words(keen)

    await south.tap(second.card, "Call players")
    await club.restart()
    await club.wait(CALL_EVERY - MINUTE)
    await east.tap(first.card, "Call players")
    assert len(phones.words(keen)) == 1
    await club.wait(MINUTE)
    await south.tap(second.card, "Call players")
    assert len(phones.words(keen)) == 2 and not phones.words(asleep)


async def test_a_call_pings_the_role_that_a_manager_chose_at_the_same_rate(club, phones):
    role, manager = club.guild.create_role("Players", mentionable=True), club.person("Boss", manager=True)
    east = club.person("East")
    menu = await manager.command("admin settings")
    await manager.tap(menu, "alerts")
    assert list(menu.choices("alerts-role").values()) == ["No role", "@Players"]
    await manager.pick(menu, "alerts-role", str(role.id))
    assert "manage" in (await east.forge(await alerts(east), "1:alerts-role", "0")).text.lower()
    for _ in range(2):
        await east.tap((await club.lobby(east)).card, "Call players")
    assert phones.roles == [role.id]


async def test_a_call_in_chinese_says_how_many_are_missing(club):
    east, south, west = club.people(3)
    table = await club.lobby(east, south, west)
    await east.fill(await east.tap(await east.tap(table.card, "House rules"), "terms-form"), language="zh-CN")
    await south.tap(table.card, "喊人")
    assert club.messages()[-1].text.startswith("三缺一！East、South、West")


async def test_privacy_shows_and_erases_all_that_finding_players_stores(club, phones):
    ming, south = club.person(NAME), club.person("South")
    await ming.pick(await alerts(ming), "alerts-tables", "yongfeng 1")
    theirs, own = await club.lobby(south), await club.lobby(ming, house_rules="birds=none")
    await invite(south, theirs, ming)
    await ming.tap(phones.latest(ming), "Block sender")
    await invite(ming, own, south)
    menu = await ming.tap(own.card, "House rules")
    await ming.fill(await ming.tap(menu, "Save as mine"), name="Fridays")
    await own.start()
    await ming.tap(await ming.command("leave"), "quit")
    await theirs.start()
    await ming.tap(theirs.board, "sit-in")

    content = (await ming.tap(await ming.command("privacy"), "Get my data")).files["my-mahjong-data.json"]
    data = json.loads(content)["finding_players"]
    assert data["subscriptions"] == [{"server_id": str(club.guild.id), "game": "yongfeng", "over_days": True}]
    assert (data["blocked"], data["invited"], list(data["saved_rules"])) == (1, 1, ["Fridays"])
    assert data["last_rules"]["changsha"]["birds"] == "none" and b"offered_a_seat" in content
    assert b"South" not in content and str(south.id).encode() not in content

    assert "is erased" in (await erase(ming)).text
    await club.wait(MINUTE)
    assert not traces(club, ming)


@pytest.mark.parametrize("verb", ["start", "cancel"])
async def test_an_invitation_stops_offering_a_table_that_has_started_or_closed(club, phones, verb):
    east, regular, asleep = club.people(3)
    await store(club, [east, regular], [4, -4])
    await fall_asleep(club, asleep, 2)
    table = await club.lobby(east, pace="async", house_rules="seats=2")
    await invite(east, table, regular, asleep)
    invitations = [regular.dms[0], *(one for one in club.messages() if one.has("block-sender"))]
    await club.restart(down_for=HOUR)
    assert ["Join" in one.labels for one in invitations] == [True, True]
    await east.forge(table.card, f"1:{verb}:{table.id}")
    for one in invitations:
        assert one.labels == ["Block sender", "Block all"] and "needs no more players" in one.text
    late = await regular.forge(invitations[0], f"1:join:{table.id}")
    assert {"start": "already started", "cancel": "has closed"}[verb] in late.text
    await club.wait(2 * HOUR)
    assert not phones.words(asleep) and len(phones.words(regular)) == 2
    assert regular.dms == invitations[:1]
    assert not await club.app.database.read(activities_in, "letter", club.guild.id)
