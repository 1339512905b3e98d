"""Games played over days: notices, quiet hours, standing orders and queued discards."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.store import scheduler
from bot.tables.timing.quiet import after_awake, is_quiet
from data.preferences import Person
from engine.model.clock import DAY, HOUR, MINUTE
from engine.model.view import Deed
from engine.text.notation import parse_tile

SHANGHAI, NEW_YORK = ZoneInfo("Asia/Shanghai"), ZoneInfo("America/New_York")
DEALER = "139m1479p1479s78m8p"


@pytest.fixture(autouse=True)
def seldom_heartbeats(monkeypatch):
    monkeypatch.setattr(scheduler, "HEARTBEAT", 2 * HOUR)


def hour_in(zone, time):
    return datetime.fromtimestamp(time, zone).hour


async def two_seats(club, south_holds="", dms=True, **wall):
    east, south = club.person("East"), club.person("South", dms=dms)
    rules = "seats=2 opening=none"
    return (
        await club.table(
            east, south, pace="async", house_rules=rules, hands_dealt=[DEALER, south_holds], wall=wall
        ),
        east,
        south,
    )


async def discards(table):
    return [(move.seat, *move.tiles) for move in await table.story() if move.deed is Deed.DISCARDED]


def sent_to(club, person):
    path = f"/channels/{person.member.user.dm_channel.id}/messages"
    return sum((sent.method, sent.path) == ("POST", path) for sent in club.env.http_requests)


async def orders_menu(person):
    menu = await person.tap(person.panel, "more")
    await person.tap(menu, "Standing orders")
    return menu


@pytest.mark.parametrize("game", ["changsha", "yongfeng"])
async def test_a_hand_over_days_with_quiet_hours_reminders_dead_tokens_an_archive_and_restarts(club, game):
    people = east, south = club.people(2)
    zones = {east: SHANGHAI, south: NEW_YORK}
    await east.command("settings", time_zone="北京", quiet_from=23, quiet_until=8)
    await south.command("settings", time_zone="new york", quiet_from=23, quiet_until=8)
    table = await club.table(
        east, south, game=game, pace="async-12", hands_dealt=[DEALER, "258m369p147s28p28s"]
    )
    (thread,) = club.channel.threads
    assert club.messages(thread) == [table.board] and "when it costs me nothing" in east.panel.text
    began, reminders, visits = club.now(), 0, 0

    while not (state := await table.state()).ending:
        number, wait = next((number, seat.wait) for number, seat, _ in state.people if seat.wait)
        person, visits = people[number], visits + 1
        if not wait.begun:
            before = sent_to(club, person)
            await club.wait(wait.starts_at - club.now() - MINUTE)
            assert sent_to(club, person) == before
            await club.wait(2 * MINUTE)
            assert sent_to(club, person) == before + 1 and hour_in(zones[person], club.now()) == 8
        if visits <= 4:
            before = sent_to(club, person)
            await club.wait(wait.remind_at - club.now() + MINUTE)
            assert sent_to(club, person) == before + 1 and "Reminder" in person.panel.text
            assert 8 <= hour_in(zones[person], club.now()) < 23
            reminders += 1
        else:
            await club.wait(20 * MINUTE)
        if visits == 2:
            archived = table.board
            club.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
        if visits in (3, 5):
            await club.restart(down_for=DAY * (visits == 3), cleanly=visits == 5)
        used = len(club.env.http_requests)
        await table.step()
        tokens = {
            sent.path.split("/")[3] for sent in club.env.http_requests[used:] if "webhooks" in sent.path
        }
        assert len(tokens) <= 1, "only this tap's token is still alive"
        assert [len(one.dms) for one in people] == [1, 1]
        assert not any(
            why == "timeout" for seat in (await table.state()).seats for _, why, _ in seat.done_for
        )

    assert club.now() - began > 2 * DAY and reminders == 4
    assert club.messages(thread) == [table.board] != [archived] and "Final scores" in table.board.text


async def test_without_leave_to_make_a_thread_the_table_stays_in_its_channel(club):
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    table, *_ = await two_seats(club)
    assert not club.channel.threads and table.board in club.messages()


async def test_a_pung_and_its_discard_ping_once_and_old_pings_are_cleared(club):
    _, east, south = await two_seats(club, "33m147p258p369s19s")
    before = sent_to(club, south)
    await east.plays("3m")
    await south.plays("pung")
    assert "Your turn" in south.panel.text
    await south.plays("1p")
    assert sent_to(club, south) == before + 1 and len(south.dms) == 1


async def test_a_claim_can_name_the_discard_to_follow(club):
    table, east, south = await two_seats(club, "33m147p258p369s19s")
    await east.plays("3m")
    await south.pick(south.panel, "mark", "9s")
    await club.restart()
    await south.plays("pung")
    assert (await discards(table))[1] == (1, parse_tile("9s"))
    assert "As you said with your claim: Discard 9 bamboo" in south.panel.text


@pytest.mark.parametrize(("draw", "is_played"), [("9m", True), ("3p", False)])
async def test_a_marked_tile_is_thrown_unless_the_draw_changes_things(club, draw, is_played):
    table, east, south = await two_seats(club, "123m456m12p22s88s9p", draws=draw)
    await south.pick(south.panel, "mark", "1p")
    await club.restart()
    await east.plays("1s")
    assert ((1, parse_tile("1p")) in await discards(table)) is is_played
    assert ("Your marked tile" if is_played else "Your turn") in south.panel.text


async def test_orders_are_private_survive_a_restart_and_are_told_on_return(club):
    table, east, south = await two_seats(club, "33m147p258p369s19s")
    public = table.board.text
    menu = await orders_menu(south)
    await south.pick(menu, "switches", "no_chows")
    await south.pick(menu, "claim-tiles", "3m")
    assert menu.is_private and table.board.text == public
    await club.restart()
    await east.plays("3m")
    for line in ("East threw 3 chr", "Your order on this tile: Pung 3 characters", "South punged 3 chr"):
        assert line in south.panel.text.partition("Since your last move")[2]
    await south.tap(menu, "Turn all off")
    assert not any(option["default"] for option in menu.control("switches")["options"])


async def test_with_dms_closed_a_turn_is_mentioned_and_a_claim_names_nobody(club):
    table, east, south = await two_seats(club, "33m147p258p369s19s", dms=False, draws="3p")

    def calls():
        return [seen for seen in table.notices if "DMs" not in seen.text]

    await east.plays("3m")
    assert not calls()
    await club.wait(8 * HOUR + MINUTE)
    (turn,) = calls()
    assert turn.pings == [south.id] and "your turn" in turn.text
    await club.wait(19 * HOUR)
    (reminder,) = calls()
    assert reminder.pings == [south.id] and "running out" in reminder.text


async def test_nothing_public_shows_whose_quiet_hours_hold_up_a_claim(club):
    table, east, south = await two_seats(club, "33m147p258p369s19s")
    await south.command("settings", time_zone="UTC", quiet_from=0, quiet_until=9)
    before = sent_to(club, south)
    await east.plays("3m")
    await club.wait(8.5 * HOUR)
    assert sent_to(club, south) == before and (await south.view()).prompt
    for seen in (table.board, east.panel, await east.command("tables")):
        assert "<t:" not in seen.text and "to play" not in seen.text


async def test_changing_quiet_hours_never_moves_a_clock_that_is_running(club):
    table, east, _ = await two_seats(club)
    deadline = (await table.state()).seats[0].wait.deadline
    await east.command("settings", time_zone="UTC", quiet_from=0, quiet_until=10)
    assert (await table.state()).seats[0].wait.deadline == deadline


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"time_zone": "Mars/Olympus"}, "no time zone"),
        ({"quiet_from": 22, "quiet_until": 7}, "time zone too"),
        ({"time_zone": "UTC", "quiet_from": 22}, "both ends"),
        (
            {"time_zone": "UTC", "quiet_from": 20, "quiet_until": 9},
            "13 quiet hours a day, and the most is 10",
        ),
    ],
)
async def test_quiet_hours_that_cannot_be_are_refused(club, options, cause):
    east = club.person("East")
    assert cause in (await east.command("settings", **options)).text
    assert "Time zone: none" in (await east.command("settings")).text


async def test_zones_are_suggested(club):
    assert (
        next(iter(await club.person("East").suggestions("settings", "time_zone", "los ang"))).partition(
            " · "
        )[0]
        == "America/Los_Angeles"
    )


@pytest.mark.parametrize(("month", "day", "real_hours"), [(3, 7, 8), (6, 6, 9), (10, 31, 10)])
def test_quiet_hours_follow_the_wall_clock_across_daylight_saving(month, day, real_hours):
    sleeper = Person(zone="America/New_York", quiet_hours=(23, 8))
    evening = datetime(2026, month, day, 22, tzinfo=NEW_YORK).timestamp()
    due = after_awake(sleeper, evening, 2 * HOUR)
    assert hour_in(NEW_YORK, due) == 9 and due - evening == (2 + real_hours) * HOUR
    assert is_quiet(sleeper, evening + 2 * HOUR) and not is_quiet(sleeper, evening)
