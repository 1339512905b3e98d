"""Rate limits on tokens, Cloudflare's ban, and what the application itself holds."""

import asyncio
import time
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.delivery import emojis, failures, transport
from bot.delivery.transport import NO_BODY, Undelivered
from bot.ui.blocks import saying
from tests.support.crowd.sights import see
from tests.support.loopback import BotProcess, Fault, Loopback
from tests.support.loopback.interactions import TOKEN_PREFIX
from tests.support.loopback.routes.application import ENTRY_POINT

ORIGINAL = "/messages/@original"
UPLOAD = "POST /applications"


async def answered_token(wired):
    asked = wired.discord.add_user("Ann").slash(wired.channel, "mahjong help")
    await wired.until(lambda: asked.replies and not wired.app.runtime.is_answering)
    return asked.token


def limit(wired, **rates):
    wired.discord.limiter.rates = replace(wired.discord.limiter.rates, **rates)


async def test_a_wait_on_a_tokens_rate_limit_is_no_timeout(wired, monkeypatch):
    async with wired.running():
        token = await answered_token(wired)
        monkeypatch.setattr(transport, "TOKEN_TIMEOUT", 0.7)
        limit(wired, token=(1, 1))
        for _ in range(2):
            await wired.app.transport.by_token("GET", token, ORIGINAL, NO_BODY)
        assert not wired.app.transport.outcomes["timeout"]
        # The first answer said that the limit was used up, so the second request waited unsent.
        assert [call.status for call in wired.calls[-2:]] == [200, 200]


async def test_a_follow_up_waits_for_its_channels_limit(wired, monkeypatch):
    async with wired.running():
        token, wire = await answered_token(wired), wired.app.wire
        monkeypatch.setattr(transport, "TIMEOUT", 0.7)
        limit(wired, follow_ups=(1, 1))
        for _ in range(2):
            await wire.follow_up(token, await wire.pack(saying("hello"), None), private=True)
        assert [call.status for call in wired.calls[-3:]] == [200, 429, 200]


async def test_a_failing_token_route_is_logged_once_and_without_its_token(wired, caplog):
    async with wired.running():
        token = await answered_token(wired)
        wired.discord.faults.plan("GET /webhooks", Fault(code=50027), times=2)
        for _ in range(2):
            with pytest.raises(Undelivered):
                await wired.app.transport.by_token("GET", token, ORIGINAL, NO_BODY)
    (line,) = [one for one in caplog.messages if "50027" in one]
    assert "/webhooks/" in line and TOKEN_PREFIX not in line


@pytest.mark.parametrize("met_by", ["an answer", "a channel"])
async def test_a_ban_is_waited_out_everywhere_and_its_time_given_back(wired, met_by):
    async with wired.running():
        table, faults = await wired.table(), wired.discord.faults
        await table.asked()
        await wired.until(lambda: time.time() > wired.calls[-1].time + 0.3)
        faults.ban(2)
        if met_by == "a channel":
            with pytest.raises(Undelivered):
                await wired.app.wire.delete(wired.channel.id, 1)
        else:
            table.people[0].slash(wired.channel, "mahjong help")
        await wired.until(lambda: wired.app.outages.deaf_since)
        await table.step()
        await wired.until(lambda: all(see(table.panels(one)[-1], 0).moves for one in table.people))
        await wired.until(lambda: see(table.boards[0], 0).moves and wired.app.outages.deaf_since is None)
        began, ended = wired.app.outages.spans[-1]
        assert faults.asked_in_ban == 1 and ended - began > 1.5


async def test_a_start_in_a_ban_waits_it_out(tmp_path):
    async with Loopback() as discord:
        answer = discord.faults.cloudflares_answer

        def for_one_second():
            if not discord.faults.asked_in_ban:
                discord.faults.ban(1)
            return answer()

        discord.faults.cloudflares_answer = for_one_second
        async with BotProcess(
            discord, tmp_path / "majiang.sqlite3", settings={"MAJIANG_EMOJIS": False}
        ) as bot:
            assert discord.faults.asked_in_ban == 1 and "blocked this address" in bot.log


async def test_an_entry_point_command_is_kept_beside_ours(wired):
    launch = {"id": "7", "type": ENTRY_POINT, "name": "launch", "description": "Play", "handler": 2}
    launch["name_localizations"] = {"zh-CN": "启动"}
    wired.discord.commands = [launch, {"id": "8", "type": 1, "name": "old", "description": "Gone"}]
    async with wired.running():
        await wired.until(lambda: [call for call in wired.calls if call.route.startswith("PUT")])
    by_name = {command["name"]: command for command in wired.discord.commands}
    assert by_name.keys() == {"launch", "mahjong"} and by_name["launch"].items() >= launch.items()


def tiles(*greys, compression=9):
    files = [BytesIO() for _ in greys]
    for grey, file in zip(greys, files, strict=True):
        Image.new("L", (8, 8), grey).save(file, "PNG", compress_level=compression)
    return {(tile, True): file.getvalue() for tile, file in enumerate(files)}


async def uploads_at_a_start(wired, monkeypatch, images):
    monkeypatch.setattr(emojis, "_draw_all", lambda: images)
    monkeypatch.setattr(failures, "CHORE_WAITS", (0,))
    wired.calls.clear()
    async with wired.running(emojis=True):
        await wired.until(lambda: [call for call in wired.calls if call.route.endswith("/emojis")])
        await asyncio.sleep(0.1)
        await wired.until(
            lambda: {one.id for one in wired.app.emojis.values()} == wired.discord.emojis.keys() != set()
        )
    return sum(call.route.startswith(UPLOAD) for call in wired.calls)


async def test_emojis_are_uploaded_only_when_missing_or_their_pixels_changed(wired, monkeypatch):
    wired.discord.faults.plan(UPLOAD, Fault(drop=True, applied=True))
    assert await uploads_at_a_start(wired, monkeypatch, tiles(1, 2, 3)) == 3
    assert tiles(1, compression=0) != tiles(1)
    assert await uploads_at_a_start(wired, monkeypatch, tiles(1, 2, 3, compression=0)) == 0
    wired.discord.emojis.popitem()
    assert (
        await uploads_at_a_start(wired, monkeypatch, tiles(9, 2, 3)) == 2 and len(wired.discord.emojis) == 3
    )


async def test_each_emoji_has_tries_of_its_own(wired, monkeypatch):
    def fail_the_next(call):
        if call.route.startswith(UPLOAD) and call.status == 200:
            wired.discord.faults.plan(UPLOAD, Fault(503))

    wired.discord.on_call.append(fail_the_next)
    assert await uploads_at_a_start(wired, monkeypatch, tiles(1, 2, 3, 4)) == 7
