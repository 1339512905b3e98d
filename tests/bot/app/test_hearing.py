"""A gateway that goes silent, or will not take the bot back at once."""

import asyncio

import pytest
from discord.backoff import ExponentialBackoff

from bot.app import hearing
from bot.app.client import MahjongBot
from tests.support.crowd.sights import live_moves
from tests.support.loopback.gateway import INVALID_SESSION, RECONNECT


async def wait_of(table):
    """The clock of whoever is being waited for, once it runs."""
    person, _ = await table.asked()
    while not (wait := (await table.snapshot()).table.seats[table.people.index(person)].wait).delivered:
        await asyncio.sleep(0.01)
    return wait


async def has_timed_out(table):
    return any(seat.timeouts or seat.away for seat in (await table.snapshot()).table.seats)


def age_until(wired, time):
    wired.discord.age(time - wired.discord.now())
    wired.app.scheduler.run()


async def test_a_turn_does_not_run_out_while_the_gateway_is_silent_and_its_tap_counts(wired, monkeypatch):
    monkeypatch.setattr(hearing, "SILENT_AFTER", 0.3)
    async with wired.running():
        table = await wired.table(pace="fast")
        wait, (person, panel) = await wait_of(table), await table.asked()
        before, gateway = await table.snapshot(), wired.discord.gateway
        gateway.go_silent()
        identity, _ = next(iter(live_moves(panel).values()))
        person.click(panel, identity)
        age_until(wired, wait.deadline + 1)

        await wired.until(lambda: gateway.resumes and wired.app.outages.deaf_since is None)
        while len((await table.snapshot()).hand.events) == len(before.hand.events):
            await asyncio.sleep(0.01)
        assert not await has_timed_out(table)
        assert gateway.logins == 1


async def test_the_whole_silence_is_given_back_though_the_table_changed_in_it(wired, monkeypatch):
    monkeypatch.setattr(hearing, "SILENT_AFTER", 0.3)
    async with wired.running():
        table = await wired.table(pace="fast")
        wait, gateway = await wait_of(table), wired.discord.gateway
        left = wait.deadline - wired.discord.now()
        gateway.go_silent()
        wired.discord.age(left - 2)
        await wired.app.tables.change(table.id, lambda draft: setattr(draft.table, "invite_only", True))
        age_until(wired, wait.deadline + 1)

        await wired.until(lambda: gateway.resumes and wired.app.outages.deaf_since is None)
        await wired.app.tables.change(table.id, lambda draft: None)
        assert (await wait_of(table)).deadline - wired.discord.now() > left - 5
        assert not await has_timed_out(table)


async def test_on_a_quiet_but_live_connection_one_heartbeat_lets_many_turns_run_out(wired):
    async with wired.running():
        tables = [
            await wired.table(pace="fast", channel=wired.discord.add_channel(wired.channel.guild))
            for _ in "ab"
        ]
        deadline = max([(await wait_of(table)).deadline for table in tables])
        gateway, outages = wired.discord.gateway, len(wired.app.outages.spans)
        heartbeats = gateway.heartbeats
        age_until(wired, deadline + 0.1)
        async with asyncio.timeout(10):
            for table in tables:
                while not await has_timed_out(table):
                    await asyncio.sleep(0.01)
        assert gateway.heartbeats == heartbeats + 1 and len(wired.app.outages.spans) == outages


@pytest.mark.parametrize("greeting", [RECONNECT, INVALID_SESSION, "close"])
async def test_the_bot_comes_back_when_a_failed_resume_is_followed_by_no_hello(wired, monkeypatch, greeting):
    monkeypatch.setattr(ExponentialBackoff, "delay", lambda _: 0)
    monkeypatch.setattr(MahjongBot, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    async with wired.running():
        gateway = wired.discord.gateway
        gateway.greetings = [503, greeting]
        gateway.drop()
        await wired.until(lambda: gateway.logins == 2 and wired.app.outages.deaf_since is None)
        await wired.discord.add_user("Ann").slash(wired.channel, "mahjong help").answered()
