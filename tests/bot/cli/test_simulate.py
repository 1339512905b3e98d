import json
import subprocess
import sys
from math import sqrt
from multiprocessing.pool import ThreadPool
from statistics import stdev
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.players.trial import Round, Trial


def simulate(line, *more):
    return CliRunner().invoke(app, ["simulate", *line.split(), *map(str, more)], catch_exceptions=False)


def figures(line, *more):
    run = simulate(f"--json --jobs 1 {line}", *more)
    assert (run.exit_code, run.stderr) == (0, "")
    return json.loads(run.stdout)


def test_each_name_has_its_entry_and_the_points_add_up_to_nothing():
    found = figures("--rules yongfeng --hands 10 --players random,greedy,easy,greedy")
    assert set(found) == {"hands", "drawn", "hands_per_second", "players"}
    assert [player["name"] for player in found["players"]] == ["random", "greedy", "easy", "greedy"]
    assert all(set(player) == {"name", "wins", "mean_points", "ci95"} for player in found["players"])
    assert found["hands"] == found["drawn"] + sum(player["wins"] for player in found["players"]) == 10
    assert sum(player["mean_points"] for player in found["players"]) == pytest.approx(0)


def test_luck_cancels_between_players_that_are_the_same():
    assert {(one["mean_points"], one["ci95"]) for one in figures("--hands 12")["players"]} == {(0, 0)}


def test_the_interval_is_taken_over_walls():
    trial = Trial("changsha", {"seats": 2}, ("greedy", "random"), 12, 1)
    rounds = [trial.play(wall) for wall in trial.walls]
    means = [one.points[0] / 2 for one in rounds]
    assert trial.results(rounds)[0].ci95 == pytest.approx(1.96 * stdev(means) / sqrt(6))


def test_the_records_hold_the_options_and_replay(tmp_path):
    file = tmp_path / "games.jsonl"
    found = figures(
        "--hands 7 --option seats=3 --option open_flips=true --players hard,normal,random --records", file
    )
    records = [json.loads(line) for line in file.read_text().splitlines()]
    assert len(records) == found["hands"] == 7
    assert {(one["options"]["seats"], one["options"]["open_flips"]) for one in records} == {(3, True)}
    assert len({one["hands"][0]["wall"] for one in records}) == 3
    assert CliRunner().invoke(app, ["replay", str(file)]).exit_code == 0


def test_looking_back_is_paid_on_the_same_walls_and_its_records_replay(tmp_path):
    plain, looking = tmp_path / "plain", tmp_path / "looking"
    figures("--rules yongfeng --hands 8 --records", plain)
    figures("--rules yongfeng --hands 8 --option look_back=true --records", looking)
    usual, hands = (
        [json.loads(line)["hands"][0] for line in file.read_text().splitlines()] for file in (plain, looking)
    )
    assert [hand["wall"] for hand in hands] == [hand["wall"] for hand in usual]
    assert any(payment["reason"] == "look_back" for hand in hands for payment in hand["payments"])
    assert len({(hand["wall"], hand["previous_jing"]) for hand in hands}) == 2
    assert CliRunner().invoke(app, ["replay", str(looking)]).exit_code == 0


def test_a_seed_gives_the_same_games_on_any_number_of_cores(tmp_path):
    line = "--hands 16 --option seats=2 --players hard,easy --records"
    one, two, other = (tmp_path / name for name in "abc")
    figures(line, one)
    figures(line, other, "--seed", 2)
    command = [sys.executable, "-m", "bot", "simulate", *line.split(), two, "--jobs", "2"]
    subprocess.run(command, check=True, capture_output=True)
    assert one.read_bytes() == two.read_bytes() != other.read_bytes()


def test_without_json_it_prints_a_table():
    run = simulate("--hands 8 --jobs 1 --players", "Easy, greedy, greedy, random")
    assert "Hands: 8" in run.stdout and "easy" in run.stdout and "±" in run.stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--rules riichi", "riichi"),
        ("--players hard,clever,easy,easy", "clever"),
        ("--players hard,easy", "2"),
        ("--option seats=3 --players easy,easy,easy,easy", "3"),
        ("--option birds=add5", "add5"),
        ("--option birds", "birds"),
        ("--rules yongfeng --option seats=5", "seats"),
        ("--hands 0", "--hands"),
        ("--records /no/such/folder/games.jsonl", "games.jsonl"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause):
    run = simulate(line)
    assert (run.exit_code, run.stdout) == (2, "") and cause in run.stderr


def test_a_refused_run_leaves_earlier_records_alone(tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_text("kept")
    assert simulate("--players nobody --records", file).exit_code == 2
    assert file.read_text() == "kept"


def test_windows_is_asked_for_no_more_processes_than_it_can_wait_on(monkeypatch):
    sizes = []
    monkeypatch.setattr(sys.modules["bot.cli.simulate"], "sys", Mock(wraps=sys, platform="win32"))
    monkeypatch.setattr("multiprocessing.Pool", lambda size, *_: sizes.append(size) or ThreadPool(1))
    monkeypatch.setattr(Trial, "play", lambda trial, wall: Round(4, 4, [0] * 4, [0] * 4))
    assert simulate("--hands 1600 --jobs 100 --json").exit_code == 0 and sizes == [61]
