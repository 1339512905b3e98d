import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.bench.puzzles import agrees, printed, read


@pytest.mark.parametrize("kind", ["waits", "discard"])
@pytest.mark.parametrize("rules", ["changsha", "yongfeng"])
def test_a_puzzle_of_each_level_agrees_with_a_plain_search(rules, kind):
    lines = printed(rules, kind, 7)
    fields = {"rules", "kind", "hand", "answer", "left", *["jing"] * (rules == "yongfeng")}
    assert len(lines) == 7 and all(line.keys() == fields and agrees(line) for line in lines)
    assert all((len(read(line["answer"])) > 1) == (kind == "waits") for line in lines)
    assert not agrees(lines[0] | {"left": lines[0]["left"] + 1})
    assert not agrees(lines[0] | {"answer": lines[0]["hand"]})


def test_the_seed_decides_the_puzzles():
    assert printed("changsha", "waits", 2) == printed("changsha", "waits", 2)
    assert printed("changsha", "waits", 2) != printed("changsha", "waits", 2, seed=-1)


@pytest.mark.parametrize("flag", ["--rules", "--kind"])
def test_an_unknown_name_is_quoted(flag):
    run = CliRunner().invoke(app, ["puzzles", flag, "riichi"])
    assert run.exit_code == 2 and "riichi" in run.stderr
