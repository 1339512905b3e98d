"""Messages that must reach somebody: notifications, closed DMs, refused cards and lost answers."""

import asyncio

import pytest

from bot.store.letters import LETTERS, Letter
from bot.tables.table import Ending
from engine.model.clock import HOUR, MINUTE
from tests.support.crowd.sights import button
from tests.support.loopback import Fault
from tests.support.wired import SEND


async def test_whatever_calls_a_player_notifies_in_words_and_names_no_tile(wired):
    async with wired.running():
        created = []
        wired.discord.on_change.append(
            lambda change: change.kind == "create" and created.append(change.message)
        )
        table = await wired.table(pace="relaxed")
        for _ in range(4):
            await table.step()
        person, panel = await table.asked()
        code = (await table.snapshot()).table.code

    calls = {one.notification for one in created if one.channel.recipient and one.notification}
    assert panel.notification and not panel.content and panel.attachments
    assert {call.split(" · ")[0] for call in calls} <= {
        "You have a seat at Changsha mahjong",
        "Your turn",
        "You have a choice to make",
        "Play is on, and here is your hand",
    }
    assert all(code in call for call in calls) and len(calls) >= 2
    assert all(one.notification for one in created if one.channel is person.dm)


async def test_a_ping_in_a_channel_notifies_in_words(wired):
    async with wired.running():
        table = await wired.table(dms_closed=True)
        pings = await wired.until(lambda: [one for one in wired.channel.messages.values() if one.pinged])
        assert all("**My hand**" in one.notification for one in pings)
        assert pings[0].pinged <= {person.id for person in table.people}


async def offered_a_pung(club):
    people = club.person("East"), club.person("South"), club.person("West", dms=False)
    table = await club.table(*people, house_rules="seats=3", pace="relaxed", hands_dealt=["3m", "", "33m"])
    await club.restart()
    await people[0].plays("3m")
    return table, people[2]


async def test_somebody_without_dms_is_told_of_a_claim_in_a_private_thread_and_nobody_else_is(club):
    table, west = await offered_a_pung(club)
    (thread,) = club.channel.threads
    (notice,) = club.messages(thread)
    assert club.env.backend.get_channel(thread.id).type == 12 and notice.pings == [west.id]
    assert not [one for one in club.messages() if "possible claim" in one.text or "your choice" in one.text]

    # On Discord the mention does this.
    club.env.backend.add_thread_member(thread.id, west.id)
    panel = await west.tap(notice, "hand")
    await west.tap(panel, "Pung 3 chr")
    assert "West punged" in table.board.text and not club.messages(thread)


async def test_a_private_thread_that_was_deleted_is_made_again_and_the_claim_stays_secret(club):
    people = club.person("East"), club.person("South"), club.person("West", dms=False)
    await club.table(*people, house_rules="seats=3", pace="relaxed", hands_dealt=["3m", "", "33m"])
    (old,) = club.channel.threads
    club.env.inject_error("*", f"/channels/{old.id}/*", status=404, code=10003, times=None)
    await people[0].plays("3m")
    assert not [one for one in club.messages() if "possible claim" in one.text]
    (new,) = [thread for thread in club.channel.threads if thread.id != old.id]
    assert club.messages(new)[0].pings == [people[2].id]


async def test_where_no_private_thread_can_be_made_they_are_pinged_at_everybodys_claim(club):
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    people = club.person("East"), club.person("South", dms=False), club.person("West")
    await club.table(*people, house_rules="seats=3", pace="relaxed", hands_dealt=["3m", "", "33m"])
    await people[0].plays("3m")
    (notice,) = [one for one in club.messages() if "possible claim" in one.text]
    assert notice.pings == [people[1].id] and "whoever" in notice.text


@pytest.mark.parametrize("cause", ["DMs close", "the thread refuses"])
async def test_public_pings_never_begin_at_the_claim_that_found_somebody_out_of_reach(club, cause):
    people = club.person("East"), club.person("South"), club.person("West", dms=cause == "DMs close")
    await club.table(*people, house_rules="seats=3", pace="relaxed", hands_dealt=["3m", "", "33m"])
    place = people[2].member.user.dm_channel if cause == "DMs close" else club.channel.threads[0]
    for path in (f"/channels/{place.id}/*", "/channels/*/threads"):
        club.env.inject_error("*", path, status=403, code=50013, times=None)
    await people[0].plays("3m")
    (table,) = await club.tables.tables_of(people[2].id)
    assert table.table.seats[2].own_thread == 0
    assert not [one for one in club.messages() if "possible claim" in one.text]


@pytest.mark.parametrize(("status", "code"), [(400, 50033), (400, 50035), (404, 10013), (404, 10003)])
async def test_a_dm_that_is_refused_for_any_reason_counts_as_closed(club, status, code):
    east, south = club.people(2)
    path = f"/channels/{east.member.user.dm_channel.id}/messages*"
    club.env.inject_error("*", path, status=status, code=code, times=None)
    table = await club.table(east, south, house_rules="seats=2", hands_dealt=["1m"])
    await club.wait(3)
    seat = (await table.state()).seats[0]
    assert seat.dm_closed and seat.wait.delivered and east.id in table.notices[0].pings


async def test_closed_dms_are_the_persons_and_are_not_tried_for_each_table(club):
    ann = club.person("Ann", dms=False)
    path = f"/channels/{ann.member.user.dm_channel.id}/messages"
    tables = [await club.lobby(ann)]
    await club.restart()
    tables.append(await club.table(ann))
    assert [(await table.state()).seats[0].dm_closed for table in tables] == [True, True]
    assert sum(sent.path == path for sent in club.env.http_requests) == 1

    club.env.backend.faults.clear()
    await ann.forge(tables[1].board, f"1:try-dms:{tables[1].id}")
    assert len(ann.dms) == 2


@pytest.mark.parametrize(("status", "code", "cause"), [(403, 50001, "View Channel"), (400, 200000, "200000")])
async def test_a_host_whose_card_is_refused_is_told_the_cause(club, status, code, cause):
    ann = club.person("Ann")
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=status, code=code, times=None)
    reply = await ann.command("new")
    assert "No table was opened" in reply.text and cause in reply.text and cause in ann.dms[-1].text
    assert not await club.tables.tables_of(ann.id)


async def test_a_table_that_was_opened_in_a_thread_goes_on_when_the_thread_is_locked(wired):
    async with wired.running():
        thread = wired.discord.add_thread(wired.channel)
        table = await wired.table(channel=thread)
        wired.discord.set_thread(thread, archived=True, locked=True)
        await table.step()
        table.channel = wired.channel
        await wired.until(lambda: [one for one in table.boards if one.channel is wired.channel])
        await table.step()
        assert (await table.snapshot()).table.ending is not Ending.UNREACHABLE


@pytest.mark.parametrize("is_bot_down", [False, True])
async def test_a_card_whose_answer_was_lost_ten_minutes_ago_is_not_posted_twice(wired, is_bot_down):
    discord, channel = wired.discord, wired.channel
    discord.faults.plan(SEND, Fault(drop=True, applied=True), channel_id=channel.id)
    discord.faults.plan("/channels/{channel_id}/messages", Fault(503), times=999, channel_id=channel.id)

    def cards():
        return [one for one in channel.messages.values() if button(one, "join")]

    async def recovers():
        discord.age(10 * MINUTE)
        # A request that was on its way when the time jumped must not get through.
        await wired.until(lambda: any(call.route.startswith("GET /channels") for call in wired.calls))
        discord.faults.clear()
        discord.add_user("Bo").click(cards()[0], button(cards()[0], "join"))
        await wired.until(lambda: any("Bo" in card.text for card in cards()))
        assert len(cards()) == 1

    async with wired.running():
        discord.add_user("Ann").slash(channel, "mahjong new")
        await wired.until(lambda: cards() and wired.app.transport.outcomes["failed"])
        if not is_bot_down:
            await recovers()
    if is_bot_down:
        async with wired.running():
            await recovers()


async def test_play_is_delivered_after_the_clock_is_set_back_an_hour(wired):
    async with wired.running(requests_per_second=20):
        table = await wired.table()
        wired.discord.age(-HOUR)
        for _ in range(3):
            await table.step()


async def test_prompts_come_in_words_while_no_picture_can_be_drawn(wired, monkeypatch):
    async with wired.running():
        table = await wired.table()
        await table.asked()
        monkeypatch.setattr(wired.app.wire.pictures, "_draw", lambda work: asyncio.Event().wait())
        monkeypatch.setattr("bot.delivery.picture_cache.PATIENCE", 0.05)
        await table.step()
        _, panel = await table.asked()
        assert "Your hand:" in panel.text and not panel.attachments
        wired.app.wire.pictures._recovery.cancel()


def letter(person, **terms):
    return Letter(key="leave-done", language="en", readers=[person.id], details={"code": "*X*"}, **terms)


async def test_a_letter_waits_for_its_time_is_sent_once_and_is_then_forgotten(club):
    ann = club.person("Ann")
    await club.run(club.app.store.open(LETTERS, letter(ann, send_at=club.now() + HOUR)))
    await club.restart()
    assert not ann.dms
    await club.wait(HOUR + 1)
    assert r"\*X\*" in ann.dms[0].text
    ann.dms[0].delete()
    await club.restart()
    await club.wait(3 * MINUTE)
    count = await club.app.database.read(lambda c: c.execute("SELECT count(*) FROM activities").fetchone())
    assert not ann.dms and count == (0,)


async def test_a_letter_to_closed_dms_is_posted_in_its_channel(club):
    ann = club.person("Ann", dms=False)
    await club.run(club.app.store.open(LETTERS, letter(ann, guild=club.guild.id, channel=club.channel.id)))
    assert club.messages()[-1].pings == [ann.id]
