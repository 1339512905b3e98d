import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


def seating(*arguments):
    return CliRunner().invoke(app, ["seating", *map(str, arguments)])


def test_json_has_full_tables_and_the_same_seed_gives_the_same():
    printed = seating("--players", 22, "--rounds", 3, "--json").stdout
    found = json.loads(printed)
    assert found["repeat_pairs"] == 0 and len(found["rounds"]) == 3
    assert all([*map(len, one["tables"]), len(one["byes"])] == [4] * 5 + [2] for one in found["rounds"])
    assert printed == seating("--players", 22, "--rounds", 3, "--json").stdout
    assert printed != seating("--players", 22, "--rounds", 3, "--json", "--seed", 2).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_players_are_named_by_the_lines_of_a_file(tmp_path, encoding):
    names = ["张三", "李四", "王五", "Ann Lee"]
    (tmp_path / "names").write_text("\n".join(names) + "\n\n", encoding=encoding)
    (one,) = json.loads(seating("--rounds", 1, "--seats", 3, "--names", tmp_path / "names", "--json").stdout)[
        "rounds"
    ]
    assert sorted(one["tables"][0] + one["byes"]) == sorted(names)


def test_what_cannot_be_seated_is_refused_with_its_cause(tmp_path):
    (tmp_path / "two").write_text("Ann\nBo\n")
    (tmp_path / "twins").write_text("Ann\nAnn\n")
    for arguments, cause in (
        (["--players", 3], "not 3"),
        (["--players", 257], "256"),
        (["--players", 4, "--names", tmp_path / "two"], "2 names"),
        (["--names", tmp_path / "twins"], "Ann twice"),
        ([], "--players"),
    ):
        result = seating("--rounds", 2, *arguments)
        assert result.exit_code == 2 and cause in result.stderr
