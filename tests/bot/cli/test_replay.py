import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from engine.records.check import check_record
from tests.support.records import record_of


@pytest.fixture
def replay(tmp_path):
    def run(content, *arguments):
        file = tmp_path / "records.jsonl"
        file.write_bytes(content)
        return CliRunner().invoke(app, ["replay", str(file), *map(str, arguments)], catch_exceptions=False)

    return run


def test_sound_records_hold_however_the_file_was_saved(replay):
    content = b"\xef\xbb\xbf" + record_of("changsha") + b"\n" + record_of("yongfeng", 1)
    run = replay(content.replace(b"\n", b"\r\n").replace(b'"pass"', b'" pass "'))
    assert (run.exit_code, run.stdout) == (0, "Every wall, action and payment holds. Records: 2. Hands: 4.\n")


def test_the_first_place_that_does_not_hold_is_named(replay):
    altered = record_of("changsha").replace(b'"salt":"', b'"salt":"0')
    run = replay(record_of("changsha") + altered + b"{")
    assert (run.exit_code, run.stdout) == (1, "")
    assert run.stderr == "Line 2: Hand 1: the wall, dice and salt do not match the commitment.\n"


def test_an_empty_file_proves_nothing(replay):
    run = replay(b"\n")
    assert (run.exit_code, run.stderr) == (1, "The file holds no record.\n")


def test_every_step_is_drawn_and_then_the_settlement(replay, tmp_path):
    line, folder = record_of("yongfeng", 1), tmp_path / "new" / "pictures"
    assert replay(line, "--images", folder).exit_code == 0
    files = sorted(folder.iterdir())
    assert (
        len(files) == len(check_record(line)[0].story(None)) + 2
        and files[-2].name == "line001-hand01-payments.png"
    )
    assert [files[0].name, files[-1].name] == ["line001-hand01-001.png", "line001-hand01-settlement.png"]
    assert len({file.read_bytes() for file in files}) > len(files) * 0.8
    with Image.open(files[0]) as picture:
        assert picture.format == "PNG"


def test_a_folder_that_cannot_be_made_is_refused_in_words(replay, tmp_path):
    run = replay(record_of("yongfeng", 1), "--images", tmp_path / "records.jsonl" / "pictures")
    assert run.exit_code == 1
    assert run.stderr.startswith("The pictures cannot be written to")
