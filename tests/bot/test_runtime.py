"""Timers on the event loop itself. The demo and the simcord tests use another kind."""

import asyncio
import time

from bot.app.logs import Discreet
from bot.runtime import Alarm, Runtime


async def after_the_timers():
    await asyncio.sleep(0.02)


async def test_an_alarm_rings_once_at_the_earliest_of_its_times():
    rings = []
    alarm = Alarm(Runtime(time.time), lambda: rings.append(alarm.is_set))
    for at in (time.time() + 3600, 1, 0, time.time() + 60):
        alarm.set(at)
    await after_the_timers()
    assert rings == [False]


async def test_nothing_is_called_back_once_it_is_cancelled_or_the_bot_has_stopped():
    runtime, calls = Runtime(time.time), []
    runtime.later(0.001, lambda: calls.append("cancelled")).cancel()
    runtime.later(0.001, lambda: calls.append("kept"))
    await after_the_timers()
    runtime.later(0.001, lambda: calls.append("set before the stop"))
    await runtime.stop()
    runtime.later(0.001, lambda: calls.append("set after the stop"))
    await after_the_timers()
    assert calls == ["kept"]


async def test_an_alarm_that_raises_is_logged_without_its_message_and_can_be_set_again(caplog):
    hand = "123m456p"

    def ring():
        raise ValueError(hand)

    alarm = Alarm(Runtime(time.time), ring)
    for _ in range(2):
        alarm.set(0)
        await after_the_timers()
    lines = [Discreet(None).format(record) for record in caplog.records if record.levelname == "ERROR"]
    caplog.clear()
    assert len(lines) == 2 and all("ValueError" in line and hand not in line for line in lines)
