"""Records replay, seeds give the same games, and a game written from the manual runs."""

import hashlib
import inspect
import json
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.flow import Flow
from engine.game import Game
from engine.games import GAMES
from engine.records.check import check_record
from engine.records.record import write_record
from engine.shapes import Shape
from engine.strategy.instinct import Instinct
from engine.strategy.lore import Lore
from engine.wall import Cut
from tests.released import FILES, released
from tests.support.random_play import random_match

# What the tables of docs/adding-a-game.md name, with each method's parameters.
HOOKS = {
    Game: {
        "shapes": "melds",
        "indicators": "turned",
        "stakes": "options",
        "obstacle": "view tiles waits",
        "filler_harm": "tile held",
        "guide": None,
        "plain_pattern": None,
        "feat_step": None,
        "lore": None,
    },
    Flow: {
        "emit": "event",
        "after_deal": "",
        "resolve": "question answers",
        "own_moves": "seat",
        "play": "seat action",
        "kongs": "seat meld",
        "kong": "seat meld verb",
        "unclaimed": "offer",
        "claims": "seat offer",
        "widest_gauge": "melds",
        "with_luck": "situation",
        "several_winners": None,
    },
    Shape: {"missing": None, "useful": None},
    Cut: {"turned": None},
    Lore: {"instinct": "turns"},
    Instinct: {"after_discard": "counts melds tile", "after": "action counts melds"},
}


def majiang(*arguments):
    run = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert run.exit_code == 0, run.output
    return run.stdout


def test_records_of_both_games_replay():
    assert str(len(released("records.jsonl"))) in majiang("replay", FILES / "records.jsonl")
    for line in (FILES / "records.jsonl").read_bytes().splitlines():
        assert list(check_record(line)[-1].scores) == json.loads(line)["hands"][-1]["scores"]


@pytest.mark.parametrize(
    ("line", "then"), released("simulations.json").items(), ids=lambda one: str(one)[:50]
)
def test_a_seed_gives_the_same_games(line, then, tmp_path):
    records = tmp_path / "records.jsonl"
    figures = json.loads(majiang("simulate", *line.split(), "--json", "--jobs", 1, "--records", records))
    hands = [hand for record in records.read_bytes().splitlines() for hand in json.loads(record)["hands"]]
    played = [json.dumps([hand["wall"], hand["actions"], hand["scores"]]).encode() for hand in hands]
    assert [hashlib.sha256(one).hexdigest()[:16] for one in played] == then["actions"]
    assert (figures["hands"], figures["drawn"]) == (then["figures"]["hands"], then["figures"]["drawn"])
    assert figures["hands_per_second"] > 0
    for old, new in zip(then["figures"]["players"], figures["players"], strict=True):
        assert {key: new[key] for key in old} == pytest.approx(old)


def test_the_manuals_example_game_is_played_and_replayed(monkeypatch):
    names = {"__name__": __name__}
    exec((FILES / "example_game.txt").read_text(encoding="utf-8"), names)
    monkeypatch.setitem(GAMES, "plain", names["Plain"]())
    match, hands = random_match("plain", 8, Random(1))
    assert any(hand.result.wins for hand in hands)
    assert check_record(write_record("plain", match.options, 8, hands))[-1].scores == match.scores


@pytest.mark.parametrize("owner", HOOKS, ids=lambda owner: owner.__name__)
def test_the_manuals_hooks_keep_their_names_and_parameters(owner):
    for name, parameters in HOOKS[owner].items():
        assert hasattr(owner, name) or name in inspect.get_annotations(owner), name
        if parameters is not None:
            assert list(inspect.signature(getattr(owner, name)).parameters)[1:] == parameters.split()
