import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.records.situation_line import MAX_LINE

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.jsonl"))
WIN = (
    '{"rules": "changsha", "options": {"birds": "add2"}, "dealer": 0, "from": 2, "birds": "1m2p", '
    '"seats": [{}, {"hand": "123m456p789s2s [555m@0]", "wins_on": "2s", "piao": 1}, {}, {}]}'
)
PAID = {"legal": True, "payments": [0, 4, -4, 0]}


def score(*arguments, given=None):
    return CliRunner().invoke(app, ["score", *map(str, arguments)], input=given, catch_exceptions=False)


def answers(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize("file", CASES, ids=lambda file: file.stem)
def test_a_file_gets_one_answer_a_line_and_a_refused_win_is_no_error(file):
    run = score("--json", file)
    expected = [json.loads(line)["expect"] for line in file.read_text(encoding="utf-8").splitlines()]
    found = answers(run)
    assert all(answer.pop("reason") for answer in found if not answer["legal"])
    assert (run.exit_code, found) == (0, expected)


@pytest.mark.parametrize("file", CASES, ids=lambda file: file.stem)
def test_every_worked_case_can_be_put_in_words(file):
    lines = file.read_text(encoding="utf-8").splitlines()
    shown = score(file).stdout
    assert shown.count("Net: ") + shown.count("No win. ") == len(lines)


def test_blank_lines_a_byte_order_mark_and_crlf_are_fine():
    run = score("--json", given=f"\ufeff\r\n\ufeff{WIN}\r\n \t\r\n{WIN}".encode())
    assert (run.exit_code, answers(run)) == (0, [PAID, PAID])


def test_whole_numbers_may_be_written_with_a_point():
    assert answers(score("--json", given=WIN.replace('"from": 2', '"from": 2.0'))) == [PAID]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (WIN.replace('"from": 2', '"from": 2.5').encode(), "$.from"),
        (WIN.replace('"from": 2', '"from": 1e999').encode(), "$.from"),
        (b"{oops}", "not valid JSON"),
        (WIN[:-1].encode(), "cut off"),
        (WIN.replace("2s", "2条").encode("gbk"), "UTF-8"),
        (WIN.replace("789s", "789x").encode(), "“789x2s”"),
        (WIN.ljust(MAX_LINE + 1).encode(), "64 KiB"),
        (WIN.rjust(5 * MAX_LINE).encode(), "64 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_its_own_error_and_the_rest_are_settled(bad, cause):
    run = score("--json", given=b"\n".join([WIN.encode(), bad, WIN.encode()]))
    before, error, after = answers(run)
    assert (run.exit_code, before, after, list(error)) == (1, PAID, PAID, ["error"])
    assert cause in error["error"]


def test_a_line_of_just_the_limit_is_settled():
    assert answers(score("--json", given=(WIN.ljust(MAX_LINE) + "\r\n").encode() * 2)) == [PAID, PAID]


def test_the_documented_example_is_what_is_printed():
    page = (Path(__file__).parents[3] / "docs" / "command-line.md").read_text(encoding="utf-8")
    assert WIN in page
    assert f"```\n{score(given=WIN).stdout}```" in page


def test_a_missing_file_is_named(tmp_path):
    run = score(tmp_path / "nowhere.jsonl")
    assert run.exit_code == 2
    assert "No such file" in " ".join(run.stderr.replace("│", "").split())
