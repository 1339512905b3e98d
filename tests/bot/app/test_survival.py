"""Crashes, outages, a failing disk and a table that raises."""

import sqlite3
from contextlib import closing

import pytest

from bot.features.play import messages
from bot.store import scheduler
from bot.tables import kind
from bot.tables.table import Pause
from data.activities import untold_activities
from data.matches.storage import load_match
from data.sqlite.database import StorageFailed
from engine.model.clock import HOUR, MINUTE
from engine.model.events import Answered
from tests.bot.past import HEAVENLY

EVERY_MESSAGE = ("/channels/*/messages*", "/webhooks/*")


async def answers(table):
    return sum(isinstance(event, Answered) for event in (await table.snapshot()).hand.events)


async def for_two(club, **options):
    return await club.table(*club.people(2), house_rules="seats=2", **{"hands_dealt": ["1m"]} | options)


def break_discord(club):
    for path in EVERY_MESSAGE:
        club.env.inject_error("*", path, status=503, times=None)


def mend_discord(club):
    club.env.backend.faults.clear()


async def test_two_of_three_claims_stand_after_a_crash_and_the_old_buttons_work(club):
    east, south, west, north = club.people()
    hands = ["3m", "12m", "33m", "12m456p789s22255s"]
    table = await club.table(east, south, west, north, hands_dealt=hands)
    await east.plays("3m")
    await south.plays("chow 12m")
    await west.plays("pung")
    panel = north.panel

    await club.restart()

    assert "Pung" not in " ".join(west.panel.labels) and north.panel == panel
    await north.plays("pass")
    await north.plays("pass")  # Giving up a win takes a second tap.
    assert "West punged" in table.board.text


@pytest.mark.parametrize("cleanly", [False, True])
async def test_downtime_longer_than_a_deadline_costs_nobody_their_turn(club, cleanly):
    table = await for_two(club)
    await club.wait(40)
    await club.restart(down_for=3 * HOUR, cleanly=cleanly)
    await club.wait(50)
    assert await answers(table) == 0
    deadline = (await table.state()).seats[0].wait.deadline
    assert f"<t:{int(deadline)}:T>" in table.people[0].panel.text
    await club.wait(45)
    assert await answers(table) == 1


async def test_after_a_long_outage_the_tables_that_fell_due_are_woken_a_few_at_a_time(club, monkeypatch):
    monkeypatch.setattr(scheduler, "MOST_DUE", 1)
    monkeypatch.setattr(scheduler, "BACKLOG_A_SECOND", 0.1)
    tables = [await for_two(club) for _ in range(3)]
    await club.restart(down_for=HOUR)
    for woken in (1, 2, 3):
        deadlines = [(await table.state()).seats[0].wait.deadline for table in tables]
        assert sum(deadline > club.now() for deadline in deadlines) == woken
        await club.wait(10.5)


async def test_a_clock_starts_only_when_its_prompt_gets_through(club):
    table = await for_two(club)
    break_discord(club)
    await table.people[0].plays("1m")
    await club.wait(5 * MINUTE)
    assert await answers(table) == 1 and not (await table.state()).seats[1].wait.delivered

    mend_discord(club)
    await club.wait(31)
    assert "Your turn" in table.people[1].panel.text and "East threw" in table.board.text
    assert (await table.state()).seats[1].wait.deadline > club.now() + 60


async def test_closed_dms_do_not_stop_a_clock(club):
    table = await club.table(*club.people(2, dms=False), house_rules="seats=2", hands_dealt=["1m"])
    await club.wait(95)
    assert await answers(table) == 1


async def test_a_crash_between_settling_and_announcing_counts_once_and_announces(club):
    table = await for_two(club, hands=1, hands_dealt=[HEAVENLY])
    break_discord(club)
    await table.people[0].plays("win")
    assert "Final scores" not in table.board.text
    scores = (await table.state()).match.scores

    await club.app.runtime.stop()
    mend_discord(club)
    await club.restart()
    await club.restart()

    assert sum("Final scores" in one.text for one in club.messages()) == 1
    assert all("Final scores" in person.panel.text for person in table.people)
    assert (await club.app.database.read(load_match, table.id)).scores == scores != (0, 0)


async def test_a_start_catches_up_on_open_tables_first_and_on_no_closed_one_that_was_shown(club):
    shown, unshown = [await for_two(club, hands=1, hands_dealt=[HEAVENLY]) for _ in range(2)]
    playing = await for_two(club)
    await shown.people[0].plays("win")
    break_discord(club)
    await unshown.people[0].plays("win")

    assert await club.run(club.app.database.read(untold_activities)) == [playing.id, unshown.id]


async def test_the_next_hand_waits_for_the_settlement_to_be_shown(club):
    table = await for_two(club, hands=2, hands_dealt=[HEAVENLY])
    break_discord(club)
    await table.people[0].plays("win")
    await club.wait(2 * MINUTE)
    assert (await table.snapshot()).hand.number == 1
    mend_discord(club)
    await club.wait(62)
    assert "hand 2 of 2" in table.board.text and any("East wins" in one.text for one in club.messages())


def set_room(connection, pages):
    connection.execute(f"PRAGMA max_page_count = {pages}")


async def test_a_full_disk_refuses_the_tap_in_words_and_changes_nothing(club):
    table = await for_two(club)
    east, database = table.people[0], club.app.database
    # Each commit is made to need new pages, of which there are none.
    trigger = (
        "CREATE TRIGGER grow AFTER UPDATE ON activities BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
    )
    await club.run(database.write(lambda c: (c.execute("CREATE TABLE ballast (x)"), c.execute(trigger))))
    await club.run(database.write(set_room, 1))

    reply = await east.tap(east.panel, f"act:{table.id}:1:1")

    assert "cannot save" in reply.text and await answers(table) == 0 and "Your turn" in east.panel.text
    await club.run(database.write(set_room, 10**6))
    await east.plays("1m")
    assert await answers(table) == 1


async def test_a_locked_database_refuses_the_tap_and_the_time_lost_is_given_back(club, monkeypatch):
    monkeypatch.setattr("data.sqlite.database.LOCK_PATIENCE_S", 0)
    table = await for_two(club)
    east = table.people[0]
    await club.wait(60)
    with closing(sqlite3.connect(club.app.database.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "cannot save" in (await east.tap(east.panel, f"act:{table.id}:1:1")).text
        await club.wait(MINUTE)
        assert await answers(table) == 0
    await club.wait(25)
    assert await answers(table) == 0
    await club.wait(15)
    assert await answers(table) == 1


async def test_a_message_is_not_posted_until_it_can_be_remembered(club, monkeypatch):
    table = await for_two(club)
    table.board.delete()

    def full(*_):
        raise StorageFailed("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr("data.activities.save_messages", full)
        await table.people[0].plays("1m")
        await club.wait(5)
        assert not any(one.has("hand") for one in club.messages())
    await club.wait(10)
    assert "East threw" in table.board.text


@pytest.mark.parametrize(("module", "name"), [(kind, "advance"), (messages, "board")])
async def test_a_table_that_raises_is_set_aside_and_the_others_play_on(
    club, monkeypatch, caplog, module, name
):
    broken, sound = await for_two(club), await for_two(club)
    club.expected_errors.append(f"Table {broken.id} was set aside")
    plain = getattr(module, name)

    def faulty(*arguments, **options):
        if arguments[-1].table.id == broken.id:
            raise ZeroDivisionError
        return plain(*arguments, **options)

    monkeypatch.setattr(module, name, faulty)
    await broken.people[0].plays("1m")
    await sound.people[0].plays("1m")

    assert (await broken.state()).paused is Pause.FAULT and "fault" in broken.people[1].panel.text
    assert 1 <= caplog.text.count("was set aside") <= 2
    assert "East threw" in sound.board.text


async def test_a_table_that_cannot_be_read_is_shelved(club):
    broken, sound = await for_two(club), await for_two(club)
    club.expected_errors.append("cannot be read")
    spoil = "UPDATE activities SET state = x'00' WHERE id = ?"
    await club.run(
        club.app.database.write(lambda connection: connection.execute(spoil, (broken.id,)).rowcount)
    )
    await club.restart()
    east = broken.people[0]
    assert "set aside" in (await east.tap(east.panel, f"act:{broken.id}:1:1")).text
    await sound.people[0].plays("1m")
    assert await answers(sound) == 1
