import re
from pathlib import Path
from random import Random

import pytest

from engine.games import GAMES
from engine.records.check import check_record
from engine.records.record import write_record
from tests.support.invariants import check_settlement, check_stored, check_tiles
from tests.support.random_play import random_match

DOCS = Path(__file__).parents[2] / "docs"


def test_the_documented_third_game_is_played_stored_and_replayed(monkeypatch):
    [code] = re.findall(r"```python\n(.*?)```", (DOCS / "adding-a-game.md").read_text(encoding="utf-8"), re.S)
    names = {"__name__": __name__}
    exec(code, names)
    monkeypatch.setitem(GAMES, "plain", names["Plain"]())
    match, hands = random_match("plain", 8, Random(1))
    for hand in hands:
        check_tiles(check_stored(hand), 34)
        check_settlement(hand)
    assert any(hand.result.wins for hand in hands)
    assert check_record(write_record("plain", match.options, 8, hands))[-1].scores == match.scores


@pytest.mark.parametrize("rules", GAMES)
def test_a_games_page_names_every_option_and_value(rules):
    page = (DOCS / f"{rules}.md").read_text(encoding="utf-8")
    for rule in GAMES[rules].house_rules:
        for word in (rule.name, *(value for value in rule.values if isinstance(value, str))):
            assert f"`{word}`" in page
