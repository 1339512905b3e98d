"""Reminders."""

from bot.tables.timing.waits import forgive
from engine.model.clock import HOUR
from tests.bot.tables.running import RunningTable


async def test_after_an_outage_no_reminder_comes_until_time_is_really_running_out():
    running = await RunningTable(pace="async", opening=()).start()
    (seat,) = running.snapshot.hand.prompts
    running.now += 20 * HOUR
    await running.change(forgive, [(running.now - 20 * HOUR, running.now)])
    await running.wait(17.9 * HOUR)
    assert not running.table.seats[seat].wait.reminded
    await running.wait(0.2 * HOUR)
    assert running.table.seats[seat].wait.reminded
