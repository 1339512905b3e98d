"""A table that is set for later."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.tables.gathering.appointments import MOST_IDLE_WEEKS, REMIND_BEFORE, ROLL_CALL
from bot.tables.gathering.ready_check import PATIENCE
from bot.tables.table import Stage
from engine.model.clock import DAY, HOUR, MINUTE
from tests.bot.features.admin.managing import do, seated

LONDON = ZoneInfo("Europe/London")


async def set_for(club, host, *others, pace="normal", **fields):
    table = await club.lobby(host, starts_itself=True, house_rules="seats=2", pace=pace)
    reply = await host.fill(await host.tap(table.card, "Time"), **fields)
    for person in others:
        await person.tap(table.card, "Join")
    return table, reply


async def time_of(club, person):
    (later,) = [
        one.table for one in await club.tables.tables_of(person.id) if one.table.gathering.is_for_later
    ]
    return later.gathering.appointment.at


async def test_those_who_sign_up_get_one_reminder_and_are_called_at_the_time(club, phones, dms):
    east, south = club.people(2, dms=dms)
    at = club.now() + 5 * HOUR
    table, reply = await set_for(club, east, south, typed="in 5 hours")
    assert f"<t:{int(at)}:F>" in reply.text and f"<t:{int(at)}:F>" in table.card.text
    await club.wait(5 * HOUR - REMIND_BEFORE - 1)
    assert "host" in (await south.tap(table.card, "Start")).text
    phones.clear()
    for seconds in (2, REMIND_BEFORE):
        await club.restart()
        await club.wait(seconds)
    for person in (east, south):
        reminder, call = phones.words(person)
        assert "is soon" in reminder and "time to play" in call
        await person.tap(phones.latest(person), "here")
    assert (await table.state()).stage is Stage.PLAYING


async def test_a_time_from_the_menus_is_in_the_persons_zone_or_else_the_servers(club):
    east, south = club.people(2)
    await club.person("Boss", manager=True).command("admin settings", time_zone="Asia/Shanghai")
    await east.command("settings", time_zone="Europe/London")
    for host, zone in ((east, LONDON), (south, ZoneInfo("Asia/Shanghai"))):
        await set_for(club, host, day="2026-01-09", hour="20", minute="30")
        assert await time_of(club, host) == datetime(2026, 1, 9, 20, 30, tzinfo=zone).timestamp()


@pytest.mark.parametrize(
    ("typed", "why"), [("2026-03-29 01:30", "does not exist"), ("2025-12-30 20:00", "is past")]
)
async def test_an_impossible_time_is_answered_in_words(club, typed, why):
    east = club.person("East")
    await east.command("settings", time_zone="Europe/London")
    table, reply = await set_for(club, east, typed=typed)
    assert why in reply.text and (await table.state()).gathering.appointment is None


@pytest.mark.settings(tables_per_user=1)
async def test_a_weekly_table_keeps_its_hour_when_the_clocks_change_and_its_people(club, phones):
    east, south = club.people(2)
    await east.command("settings", time_zone="Europe/London")
    table, _ = await set_for(club, east, south, typed="2026-03-27 20:00", repeat="weekly")
    await club.restart(down_for=await time_of(club, east) - club.now() + 10 * MINUTE)
    for person in (east, south):
        assert not any("is soon" in words for words in phones.words(person))
        await person.tap(phones.latest(person), "here")
    assert (await table.state()).stage is Stage.PLAYING
    assert await time_of(club, south) == datetime(2026, 4, 3, 20, tzinfo=LONDON).timestamp()


async def test_a_time_that_an_outage_missed_is_told_once_and_the_weeks_go_on(club, phones):
    east = club.person("East")
    table, _ = await set_for(club, east, typed="in 2 hours", repeat="weekly")
    at, card = await time_of(club, east), table.card
    phones.clear()
    await club.restart(down_for=15 * DAY)
    told, next_week = sorted(phones.words(east))
    assert "You have a seat" in next_week
    assert "was missed" in told and "was missed" in card.text
    assert await time_of(club, east) == at + 21 * DAY


async def test_a_weekly_table_to_which_nobody_comes_stops(club):
    east = club.person("East")
    await set_for(club, east, typed="in 2 hours", repeat="weekly")
    for _ in range(MOST_IDLE_WEEKS):
        await club.restart(down_for=await time_of(club, east) - club.now())
        await club.wait(PATIENCE + 1)
    assert not await club.tables.tables_of(east.id)


async def test_those_who_signed_up_hear_of_a_new_time(club, phones):
    east, south = club.people(2)
    table, _ = await set_for(club, east, south, typed="in 2 hours")
    await east.fill(await east.tap(table.card, "Time"), typed="明天晚上8点半")
    assert f"is now set for <t:{int(await time_of(club, east))}:F>" in phones.words(south)[-1]
    await east.fill(await east.tap(table.card, "Time"), repeat="now")
    assert (await table.state()).stage is Stage.PLAYING


async def test_the_reminder_lets_somebody_give_up_their_seat(club, phones):
    east, south = club.people(2)
    table, _ = await set_for(club, east, south, typed="in 1 hour")
    await club.wait(HOUR - REMIND_BEFORE + 1)
    reply = await south.tap(phones.latest(south), "I can't play")
    assert (await table.state()).code in reply.text and (await table.state()).seat_of(south.id) is None


@pytest.mark.parametrize("pace", ["normal", "async"])
@pytest.mark.parametrize("fate", ["banned", "barred"])
async def test_it_does_not_start_with_somebody_who_was_put_out_after_the_reminder(club, pace, fate):
    east, south = club.people(2)
    table, _ = await set_for(club, east, south, pace=pace, typed="in 1 hour")
    await club.wait(50 * MINUTE)
    if fate == "banned":
        club.guild.remove_member(south.member)
    else:
        await do(club.person("Boss", manager=True), south, "bar")
    await club.wait(10 * MINUTE)
    await club.wait(ROLL_CALL + 1)
    assert (await table.state()).stage is Stage.LOBBY and await seated(table) == ["East"]


async def test_a_table_over_days_starts_at_its_time_with_no_tap_even_after_an_outage(club):
    table, _ = await set_for(club, *club.people(2), pace="async", typed="in 1 hour")
    await club.restart(down_for=2 * HOUR)
    await club.wait(ROLL_CALL + 1)
    assert (await table.state()).stage is Stage.PLAYING
