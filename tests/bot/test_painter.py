"""Drawing in a child process."""

import os
from contextlib import closing
from functools import partial

import pytest

from bot.delivery.painter import Painter
from bot.screens.pictures import board_picture
from bot.screens.voice import Voice
from tests.support.table import yongfeng


@pytest.fixture
def painter():
    with closing(Painter()) as painter:
        yield painter


def test_the_child_draws_the_same_picture(painter):
    draw = board_picture(Voice.for_everybody("zh-CN", {}), yongfeng().east.view, ["一", "b", "c", "d"]).draw
    assert painter.draw(os.getpid) != os.getpid()
    assert painter._in_child(draw) == draw()


def test_what_the_child_cannot_draw_is_drawn_here(painter, caplog):
    assert painter.draw(lambda: b"local") == b"local"
    with pytest.raises(ValueError, match="invalid literal"):
        painter.draw(partial(int, "x"))
    painter._child.kill()
    assert [painter.draw(os.getpid) for _ in range(2)] == [os.getpid()] * 2
    assert caplog.text.count("has ended") == 1


def test_the_child_ends_with_its_input(painter):
    painter._child.stdin.close()
    assert painter._child.wait(30) == 0
