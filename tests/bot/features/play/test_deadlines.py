"""Deadlines on phones, where a relative time stands still, and tables that wait for somebody."""

import re

import pytest

from engine.model.clock import HOUR
from tests.bot.features.play.test_people import propose
from tests.bot.past import won_by_first

WARNING = "Time is nearly up"


def uploads(seen):
    return {attachment["id"] for attachment in seen._stored.attachments}


def has_clock_times(seen):
    relative = re.findall(r"<t:(\d+):R>", seen.text)
    return relative and all(re.search(rf"<t:{time}:[Tf]>", seen.text) for time in relative)


@pytest.mark.parametrize("pace", ["relaxed", "async"])
async def test_every_deadline_is_given_as_a_clock_time_too(club, pace):
    east = club.person("East")
    table = await club.table(east, pace=pace, house_rules="opening=none", hands_dealt=["1m"])
    assert all(map(has_clock_times, (east.panel, table.board, await east.command("tables"))))
    await propose(east, "pause")
    assert has_clock_times(table.board) and has_clock_times(east.panel)


async def test_one_edit_of_the_words_warns_a_claimant_and_nobody_else_sees_it(club):
    east, _, west, _ = people = club.people()
    await club.table(
        *people, pace="fast", house_rules="opening=none", hands_dealt=["3m", "258m369p147s28p28s", "33m"]
    )
    await east.plays("3m")
    await club.wait(4)
    panel, known = west.panel, len(club.env.http_requests)
    files, labels = uploads(panel), panel.labels
    assert has_clock_times(panel) and WARNING not in panel.text
    await club.wait(5)
    (edit,) = club.env.http_requests[known:]
    assert edit.method == "PATCH"
    assert WARNING in panel.text and (west.panel, uploads(panel), panel.labels) == (
        panel,
        files,
        labels,
    )


async def test_the_warning_outlives_a_restart_and_the_time_given_back_puts_it_off(club):
    east = club.person("East")
    await club.table(east, pace="fast", house_rules="opening=none", hands_dealt=["1m"])
    await club.restart(down_for=40)
    await club.wait(30)
    assert WARNING not in east.panel.text
    await club.wait(6)
    assert WARNING in east.panel.text


async def test_a_table_that_waits_for_somebody_says_so_to_everybody(club):
    east, south = club.people(2)
    table = await won_by_first(club, east, south, hands=4, house_rules="seats=2", pace="fast")
    await club.wait(HOUR)
    before = east.panel
    await south.tap(south.panel, "I'm back")
    assert "Waiting for East" in table.board.text and "Waiting for East" in south.panel.text
    assert east.panel != before and "waits for you" in east.panel.text
    assert "as it stands" in (await south.command("leave")).text
    await east.tap(east.panel, "I'm back")
    assert "Waiting for" not in table.board.text
