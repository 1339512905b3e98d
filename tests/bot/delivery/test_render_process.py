"""Drawing in a child process."""

import asyncio
import os
import time
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from bot.delivery import picture_cache
from bot.delivery.picture_cache import PictureCache, PictureUnavailable
from bot.delivery.render_process import RenderProcess
from bot.ui.blocks import Picture
from bot.ui.pictures import board_picture
from bot.ui.voice import Voice
from render.raster.sprites import text_sprite
from tests.support.table import yongfeng


@pytest.fixture
async def cache():
    cache = PictureCache()
    cache.render_process = await RenderProcess.start()
    yield cache
    await cache.close()


OWN_ID = partial(eval, "b'%d' % __import__('os').getpid()", {})


async def test_the_child_draws_the_same_pictures_and_each_reaches_whoever_asked(cache):
    say, view = Voice.for_everybody("zh-CN", {}), yongfeng().east.view
    draws = [board_picture(say, view, ["一", "b", "c", str(number)]).draw for number in range(12)]
    drawings = [asyncio.create_task(cache.render_process.draw(draw)) for draw in draws]
    await asyncio.sleep(0)
    drawings[0].cancel()
    assert await asyncio.gather(*drawings[1:]) == [draw() for draw in draws[1:]]


async def test_what_the_child_cannot_draw_is_drawn_here(cache):
    assert await cache.content(picture("unsendable", lambda: b"local"), 1) == b"local"
    with pytest.raises(ValueError, match="invalid literal"):
        await cache.content(picture("failing", int, "x"), 1)


async def test_the_child_ends_with_its_input(cache):
    cache.render_process.child.stdin.close()
    assert await asyncio.wait_for(cache.render_process.child.wait(), 30) == 0
    with pytest.raises(PictureUnavailable):
        await cache.render_process.draw(OWN_ID)


async def test_a_child_that_is_closed_while_it_draws_is_not_replaced(cache):
    process, asked = (
        cache.render_process,
        asyncio.create_task(cache.content(picture("slow", time.sleep, 600), 1)),
    )
    await asyncio.sleep(0.01)
    await cache.close()
    with pytest.raises(PictureUnavailable):
        await asked
    await asyncio.sleep(0.01)
    assert cache.render_process is process and cache.is_working


def picture(key, draw, *arguments):
    return Picture("board.png", "", key, partial(draw, *arguments))


@pytest.mark.parametrize("fault", [(time.sleep, 600), (os._exit, 1)], ids=["hangs", "ends"])
async def test_a_process_that_fails_holds_nobody_up_and_is_replaced(cache, monkeypatch, fault):
    child, good = cache.render_process.child, picture("good", OWN_ID)
    monkeypatch.setattr(picture_cache, "PATIENCE", 60)
    assert int(await cache.content(picture("first", OWN_ID), 1)) == child.pid
    monkeypatch.setattr(picture_cache, "PATIENCE", 0.2)
    asked = [cache.content(picture("bad", *fault), 1), cache.content(good, 2), cache.content(good, None)]
    answers = await asyncio.wait_for(asyncio.gather(*asked, return_exceptions=True), 10)
    assert [type(answer) for answer in answers] == [PictureUnavailable] * 3
    assert not cache.is_working
    with pytest.raises(PictureUnavailable):
        await cache.content(good, 2)

    monkeypatch.setattr(picture_cache, "PATIENCE", 60)
    async with asyncio.timeout(60):
        while not cache.is_working:
            await asyncio.sleep(0.02)
    assert int(await cache.content(good, 2)) not in (child.pid, os.getpid())
    assert child.returncode is not None and cache.waiting == 0


async def test_a_picture_and_its_lettering_expire_though_nothing_else_is_drawn(monkeypatch):
    monkeypatch.setattr(picture_cache, "KEPT_SECONDS", 0.1)
    cache = PictureCache()
    await cache.content(board_picture(Voice.for_everybody("en", {}), yongfeng().east.view, list("abcd")), 1)
    async with asyncio.timeout(10):
        while cache._pictures or text_sprite.cache_info().currsize:
            await asyncio.sleep(0.02)


def test_the_privacy_policy_states_how_many_pictures_are_kept_and_for_how_long():
    policy = " ".join((Path(__file__).parents[3] / "docs" / "privacy.md").read_text(encoding="utf-8").split())
    assert f"{picture_cache.KEPT:,} pictures" in policy
    assert f"within {picture_cache.KEPT_SECONDS / 60:.0f} minutes" in policy


async def test_a_command_is_answered_when_its_picture_hangs_and_in_words_from_then_on(wired, monkeypatch):
    ann, released = wired.discord.add_user("Ann"), Event()
    monkeypatch.setattr(picture_cache, "PATIENCE", 0.05)
    monkeypatch.setattr("render.raster.canvas.encode_png", lambda *_: released.wait(30))

    async def analysis():
        asked = ann.slash(wired.channel, "mahjong analyze", hand="123m 456p 789s 22s 557m")
        await wired.until(lambda: asked.original and "Best" in asked.original.text)
        assert not asked.original.attachments
        return asked.original.text

    async with wired.running():
        try:
            first, second = await analysis(), await analysis()
        finally:
            released.set()
    assert "could not be drawn" in first
    assert "Your hand" in second and "could not be drawn" not in second
