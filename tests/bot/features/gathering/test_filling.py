"""A full table starts, by notifications alone."""

import asyncio

import discord
import pytest

from bot.tables.gathering.arranging import open_arranged
from bot.tables.gathering.ready_check import PATIENCE
from bot.tables.opening import table_like
from bot.tables.table import Seat, Stage
from engine.model.clock import HOUR, MINUTE
from tests.bot.features.gathering.test_calls import alerts
from tests.bot.past import won_by_first
from tests.support.club import Table


def names(table):
    return [user.name for _, _, user in table.people]


async def filled_late(club, people, **options):
    """All but the last have stopped looking."""
    table = await club.lobby(*people[:-1], starts_itself=True, **options)
    await club.wait(10 * MINUTE)
    await people[-1].tap(table.card, "join")
    return table


async def test_four_people_end_up_playing_by_notifications_alone_across_restarts(club, phones, dms):
    host, *guests = people = club.people(dms=dms)
    onlooker = club.person("Onlooker")
    for guest in guests:
        await guest.pick(await alerts(guest), "alerts-tables", "changsha 0")

    opened = await host.command("now")  # The host's first action
    await club.restart()
    assert "pinged 3 people" in (await host.tap(opened, "Call players")).text  # and their second.
    for guest in guests:
        await club.wait(17 * MINUTE)
        await club.restart()
        assert "Three more players wanted" in phones.words(guest)[-1]
        await guest.tap(call := phones.latest(guest), "Join")
    assert "needs no more players" in call.text and not call.has("join")
    for person in people[:3]:
        (snapshot,) = await club.tables.tables_of(person.id)
        assert snapshot.table.stage is Stage.LOBBY
        await club.restart()
        assert sum("is full. Tap I'm here" in words for words in phones.words(person)) == 1
        await person.tap(phones.latest(person), "I'm here")

    await club.restart()
    table = Table(club, snapshot.table.id, people)
    assert (await table.state()).stage is Stage.PLAYING and not (await table.state()).practice
    for person in people:
        assert snapshot.table.code in phones.words(person)[-1] and "full" not in phones.words(person)[-1]
        if not dms:
            await person.tap(phones.latest(person), "My hand")
        assert person.panel.has("more")
    assert await table.step()
    assert not phones.words(onlooker)


async def test_friends_who_join_together_are_not_asked_again(club):
    table = await club.lobby(*club.people(), starts_itself=True)
    assert (await table.state()).stage is Stage.PLAYING


async def test_a_table_over_days_starts_at_once_in_a_thread(club):
    table = await filled_late(club, club.people(2), pace="async", house_rules="seats=2")
    assert (await table.state()).stage is Stage.PLAYING and (await table.state()).thread


async def test_the_host_can_make_a_full_table_wait_for_start(club):
    east, south = club.people(2)
    table = await club.lobby(east, starts_itself=True, house_rules="seats=2")
    await east.tap(await east.tap(table.card, "Seats"), "Wait for Start")
    await south.tap(card := table.card, "Join")
    assert (await table.state()).stage is Stage.LOBBY
    await table.start()
    assert await east.forge(card, f"1:start:{table.id}") is None
    assert (await table.state()).stage is Stage.PLAYING


async def test_one_who_does_not_answer_loses_only_the_seat(club, phones, dms):
    east, south, west = club.people(3, dms=dms)
    table = await filled_late(club, [east, south, west], house_rules="seats=3")
    await south.tap(phones.latest(south), "here")
    await club.restart(down_for=4 * MINUTE)
    await club.wait(PATIENCE - 1)
    assert "East (host) · *called*" in table.card.text
    await club.wait(2)
    state = await table.state()
    assert (names(state), state.host, state.match) == (["South", "West"], south.id, None)
    assert "counts as no match" in phones.words(east)[-1]
    await east.tap(phones.latest(east), "Join")
    for person in (south, west):
        await person.tap(phones.latest(person), "here")
    assert (await table.state()).stage is Stage.PLAYING


async def test_somebody_who_is_playing_is_not_dealt_into_a_second_live_table(club, phones):
    east, south = club.people(2)
    table = await club.lobby(east, starts_itself=True, house_rules="seats=2")
    await club.table(east)
    await south.tap(table.card, "Join")
    assert "playing at another" in (await east.tap(table.card, "Start")).text
    refusal = await east.tap(phones.latest(east), "here")
    assert "two live tables" in refusal.text and (await table.state()).stage is Stage.LOBBY
    await east.tap(refusal, "leave")
    await east.tap(refusal, "quit")
    await east.tap(table.card, "here")
    assert (await table.state()).stage is Stage.PLAYING


async def test_start_deals_nobody_into_a_second_live_table_unless_they_are_alone_there(club):
    east, south, west = club.people(3)
    tables = [await club.lobby(host, east) for host in (south, west)]
    await asyncio.gather(*(one.people[0].forge(one.card, f"1:start:{one.id}") for one in tables))
    (waiting,) = [one for one in tables if (await one.state()).stage is Stage.LOBBY]
    assert "East is playing at another" in (await waiting.people[0].tap(waiting.card, "Start")).text
    for table in (await club.table(east), await club.table(east, south, pace="async")):
        assert (await table.state()).stage is Stage.PLAYING


@pytest.mark.parametrize(("pace", "stage"), [("relaxed", Stage.PLAYING), ("fast", Stage.LOBBY)])
async def test_beside_a_relaxed_table_start_deals_only_another_relaxed_one(club, pace, stage):
    people = club.people(2)
    await club.table(*people, pace="relaxed")
    assert (await (await club.table(*people, pace=pace)).state()).stage is stage


async def test_of_two_tables_that_fill_together_only_one_gets_their_common_player(club):
    east, south, west = club.people(3)
    tables = [await club.lobby(east, starts_itself=True, house_rules="seats=2") for _ in range(2)]
    await asyncio.gather(
        *(
            one.forge(table.card, f"1:join:{table.id}")
            for one, table in zip((south, west), tables, strict=True)
        )
    )
    assert sorted([(await table.state()).stage for table in tables]) == [Stage.LOBBY, Stage.PLAYING]


async def test_an_arranged_table_seats_a_computer_for_a_no_show_and_lets_nobody_in(club, phones):
    east, south = club.people(2)
    model = await (await club.lobby(east, south, house_rules="seats=2")).state()
    arranged = table_like(model, [Seat(user) for _, _, user in model.people], club.now(), club.tables.random)
    arranged.gathering.starts_itself = True
    await club.run(club.tables.change(model.id, lambda draft: open_arranged(draft, arranged)))
    call = phones.latest(south)
    await south.tap(call, "here")
    assert "arranged" in (await club.person("West").forge(club.messages()[-1], f"1:join:{arranged.id}")).text
    await club.wait(PATIENCE + 2)
    table = (await club.tables.look(arranged.id)).table
    assert table.stage is Stage.PLAYING and [seat.computer for seat in table.seats] == ["normal", None]


async def test_a_rematch_tells_the_others_once(club, phones, dms):
    east, south = club.people(2, dms=dms)
    table = await club.table(east, south, hands=1, house_rules="seats=2", hands_dealt=["123m456p789s22255s"])
    await east.command("play", move="win")
    await club.wait(HOUR)
    phones.clear()
    await east.tap(table.board, "Rematch")
    await club.restart()
    (told,) = phones.words(south)
    assert "East wants a rematch" in told
    await south.tap(phones.latest(south), "Join")
    assert len(await club.tables.tables_of(south.id)) == 1
    for person in (south, east):
        await person.command("leave")
    await east.tap(table.board, "Rematch")
    assert phones.words(south).count(told) == sum("rematch" in words for words in phones.words(south)) == 1


async def test_two_who_tap_rematch_together_get_one_table(club):
    east, south = club.people(2)
    table = await won_by_first(club, east, south, house_rules="seats=2")
    await asyncio.gather(*(one.forge(table.board, f"1:rematch:{table.id}") for one in (east, south)))
    (again,) = await club.tables.tables_in(club.guild.id)
    assert sorted(names(again.table)) == ["East", "South"]


async def test_play_now_takes_the_fullest_table_that_suits(club):
    east, south, west, north = club.people()
    await club.lobby(east)
    fuller = await club.lobby(south, west, game="yongfeng")
    slow = await club.lobby(east, south, west, pace="async")
    private = await club.lobby(east, south, west)
    await east.tap(await east.tap(private.card, "Seats"), "Make invite-only")
    for _ in range(2):
        reply = await north.command("now")
        assert [one.table.id for one in await club.tables.tables_of(north.id)] == [fuller.id]
    await north.tap(reply, "Open tables")
    assert (await slow.state()).code in reply.text and (await private.state()).code not in reply.text
    await north.pick(reply, "join-listed", str(slow.id))
    assert "North" in names(await slow.state())
    assert not reply.has("join-listed") or str(slow.id) not in reply.choices("join-listed")


async def test_play_now_does_not_lead_to_a_channel_that_the_person_cannot_see(club):
    staff, backend = club.guild.create_role("Staff"), club.env.backend
    east, south = club.people(2)
    for member in (east.id, backend.bot_user.id):
        backend.get_guild(club.guild.id).members[member].role_ids.append(staff.id)
    sees = {club.guild.default_role: False, staff: True}
    overwrites = {role: discord.PermissionOverwrite(view_channel=can) for role, can in sees.items()}
    await east.command("new", where=club.guild.create_text_channel("staff", overwrites=overwrites))
    assert len(await club.tables.tables_of(east.id)) == 1
    assert "is open" in (await south.command("now")).text
