"""`majiang run` as an operator meets it: a child process, talking to the loopback Discord."""

import logging
import re
import sys

import aiohttp
import pytest

from bot.app.logs import Discreet
from data.sqlite.backups import back_up, restore
from tests.bench.load.evening import Evening
from tests.support.loopback import BotProcess, Fault, Loopback
from tests.support.loopback.interactions import TOKEN_PREFIX

NO_EMOJIS = {"MAJIANG_EMOJIS": False}


@pytest.fixture
async def discord():
    async with Loopback() as discord:
        yield discord


async def test_a_wrong_token_is_told_in_one_line(discord, tmp_path):
    bot = BotProcess(discord, tmp_path / "majiang.sqlite3", settings={"DISCORD_TOKEN": "not-the-token"})
    bot.start()
    assert await bot.wait() == 1
    (line,) = bot.log.splitlines()
    assert "refused the token" in line and "not-the-token" not in line


async def test_a_start_outlasts_dropped_connections_and_says_why_commands_are_missing(discord, tmp_path):
    discord.faults.plan("GET /users/@me", Fault(503))
    discord.faults.plan("GET /gateway/bot", Fault(503))
    discord.faults.plan("PUT /applications", Fault(code=50001))
    bot = BotProcess(discord, tmp_path / "majiang.sqlite3", settings=NO_EMOJIS)
    bot.start()
    try:
        await bot.wait_until_ready(commands=False)
        await discord.until(lambda: "ERROR" in bot.log, 30)
    finally:
        await bot.kill()
    _, line = sorted(bot.log.splitlines(), key=lambda line: "ERROR" in line)
    assert "could not be registered" in line and "Missing Access" in line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals")
async def test_a_busy_bot_keeps_out_a_second_is_backed_up_stops_cleanly_and_plays_on_restored(tmp_path):
    settings = NO_EMOJIS | {"MAJIANG_LOG_LEVEL": "DEBUG", "MAJIANG_PAUSES": False}
    async with Evening.open(tmp_path, tables=3, think=0.15, settings=settings) as evening:
        discord, bot, taps = evening.discord, evening.bot, evening.crowd.taps

        async def every_table_moves():
            def events():
                return {one.table.id: len(one.hand.events) for one in evening.records.snapshots()}

            before = events()
            await discord.until(
                lambda: taps and all(n != before[key] for key, n in events().items()), 30, 0.1
            )

        await every_table_moves()
        discord.faults.plan("/webhooks", Fault(drop=True), times=3)
        discord.faults.plan("/webhooks", Fault(503))
        second = BotProcess(discord, evening.database)
        second.start()
        assert await second.wait() == 1 and len(second.log.splitlines()) == 1 and "nother" in second.log
        backup = back_up(evening.database)
        await every_table_moves()

        assert await bot.terminate() == 0
        assert bot.log.endswith("Every table goes on at the next start.\n") and " ERROR " not in bot.log
        evening.records.close()
        restore(evening.database, backup)
        bot.start()
        await bot.wait_until_ready()
        await every_table_moves()

    assert TOKEN_PREFIX not in bot.log and discord.token not in bot.log
    assert not re.search(r"\b\d+[mpsz]\b", bot.log)


def formatted(error):
    try:
        raise error
    except Exception:
        record = logging.LogRecord("bot", logging.ERROR, "", 0, "With %s", ("the-token",), sys.exc_info())
    return Discreet("the-token").format(record)


def test_a_logged_error_tells_where_it_was_raised_but_no_tile_and_no_token():
    ours = formatted(KeyError("123m456p"))
    assert "KeyError" in ours and "in formatted" in ours and "123m" not in ours and "the-token" not in ours
    theirs = formatted(aiohttp.ClientError("Cannot reach /api/v10/webhooks/1/secret/messages/2"))
    assert "Cannot reach" in theirs and "secret" not in theirs
