"""Drawing in a child process."""

import os
from contextlib import closing
from functools import partial

import pytest

from bot.delivery.render_process import RenderProcess
from bot.ui.pictures import board_picture
from bot.ui.voice import Voice
from tests.support.table import yongfeng


@pytest.fixture
def render_process():
    with closing(RenderProcess()) as render_process:
        yield render_process


def test_the_child_draws_the_same_picture(render_process):
    draw = board_picture(Voice.for_everybody("zh-CN", {}), yongfeng().east.view, ["一", "b", "c", "d"]).draw
    assert render_process.draw(os.getpid) != os.getpid()
    assert render_process._in_child(draw) == draw()


def test_what_the_child_cannot_draw_is_drawn_here(render_process, caplog):
    assert render_process.draw(lambda: b"local") == b"local"
    with pytest.raises(ValueError, match="invalid literal"):
        render_process.draw(partial(int, "x"))
    render_process._child.kill()
    assert [render_process.draw(os.getpid) for _ in range(2)] == [os.getpid()] * 2
    assert caplog.text.count("has ended") == 1


def test_the_child_ends_with_its_input(render_process):
    render_process._child.stdin.close()
    assert render_process._child.wait(30) == 0
