"""Votes that come to the other players as new messages, and how often."""

import pytest

from bot.store import scheduler
from bot.tables.table import Pause
from engine.model.clock import DAY, HOUR
from tests.bot.features.play.test_corners import paused_for_two
from tests.bot.features.play.test_people import propose


@pytest.fixture(autouse=True)
def seldom_heartbeats(monkeypatch):
    monkeypatch.setattr(scheduler, "HEARTBEAT", 2 * HOUR)


async def rings(caller, table, other):
    """Whether a vote to end, which its caller takes back, brings the other a new panel."""
    before = other.panel
    await propose(caller, "end")
    assert "Vote:" in other.panel.text
    await caller.tap(table.board, "No")
    return other.panel != before


@pytest.mark.parametrize("pace", ["relaxed", "async"])
async def test_one_players_votes_reach_the_others_as_one_new_message(club, pace):
    east, south, west = club.people(3)
    table = await club.table(east, south, west, pace=pace, hands_dealt=["1m"])
    assert await rings(east, table, west)
    await club.restart()
    assert not await rings(east, table, west)
    assert await rings(south, table, west)


async def test_they_may_ring_again_once_the_table_has_agreed_with_them_or_a_day_later(club):
    east, south = club.people(2)
    table = await club.table(east, south, pace="relaxed", house_rules="seats=2", hands_dealt=["1m"])
    await propose(east, "pause")
    await south.tap(table.board, "Yes")
    assert await rings(east, table, south)
    await club.wait(DAY - HOUR)
    assert not await rings(east, table, south)
    await club.wait(HOUR)
    assert await rings(east, table, south)


async def test_a_motion_to_resume_that_nobody_was_sent_marks_nobody_away(club):
    table, east, south = await paused_for_two(club)
    assert await rings(east, table, south)
    for away in (False, True):
        await propose(east, "resume")
        await club.wait(DAY + 1)
        state = await table.state()
        assert (state.paused, state.seats[1].away) == (Pause.VOTE, away)
