import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import engine

PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_pages_examples_run():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_page_has_every_declared_name_and_nothing_else_is_offered():
    assert set(engine.__all__) <= set(re.findall(r"(?:`|engine\.)(\w+)", PAGE.read_text(encoding="utf-8")))
    assert not hasattr(engine, "find_game")


def test_a_hand_with_a_tile_to_discard_has_no_waits():
    with pytest.raises(engine.Unreadable, match="waits-hand-size"):
        engine.waits("changsha", "123m456p789p22789s")


def test_the_rules_load_without_the_players_or_numpy():
    check = "import sys, engine.games; print({'engine.api', 'engine.players', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
