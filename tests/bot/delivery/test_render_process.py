"""Drawing in a child process."""

import asyncio
import os
import time
from contextlib import closing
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
def render_process():
    with closing(RenderProcess()) as render_process:
        yield render_process


def test_the_child_draws_the_same_picture(render_process):
    draw = board_picture(Voice.for_everybody("zh-CN", {}), yongfeng().east.view, ["一", "b", "c", "d"]).draw
    assert render_process.draw(os.getpid) != os.getpid()
    assert render_process._in_child(draw) == draw()


def test_what_the_child_cannot_draw_is_drawn_here(render_process):
    assert render_process.draw(lambda: b"local") == b"local"
    with pytest.raises(ValueError, match="invalid literal"):
        render_process.draw(partial(int, "x"))


def test_the_child_ends_with_its_input(render_process):
    render_process._child.stdin.close()
    assert render_process._child.wait(30) == 0


def picture(key, draw, *arguments):
    return Picture("board.png", "", key, partial(draw, *arguments))


@pytest.mark.parametrize("fault", [(time.sleep, 600), (os._exit, 1)], ids=["hangs", "ends"])
async def test_a_process_that_fails_holds_nobody_up_and_is_replaced(render_process, monkeypatch, fault):
    cache, child = PictureCache(), render_process._child
    cache.render_process, good = render_process, picture("good", os.getpid)
    monkeypatch.setattr(picture_cache, "PATIENCE", 60)
    assert await cache.content(picture("first", os.getpid), 1) == child.pid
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
    assert await cache.content(good, 2) not in (child.pid, os.getpid())
    assert child.poll() is not None and cache.waiting == 0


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
