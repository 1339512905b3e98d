"""Settings as operators get them wrong, and the files that run the bot as a service."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from bot.settings import BadSettings, load_settings
from tests.bot.cli.test_operating import bare_folder, majiang  # noqa: F401

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_no_token_names_the_ending_that_notepad_adds(command):
    Path(".env.txt").write_text("DISCORD_TOKEN=a.b-c\n")
    result = majiang(command)
    assert result.exit_code == 1 and ".env.txt" in result.output


@pytest.mark.parametrize("value", ["secret.b-c # mine", '"secret.b-c" #mine', "secret.b-c#mine"])
def test_a_comment_that_docker_or_systemd_left_in_the_token_is_named(monkeypatch, value):
    monkeypatch.setenv("DISCORD_TOKEN", value)
    with pytest.raises(BadSettings, match=r"^DISCORD_TOKEN is wrong: .*comment") as refusal:
        load_settings()
    assert "secret" not in str(refusal.value)


def test_a_windows_path_in_double_quotes_is_refused_and_the_cure_works(monkeypatch):
    monkeypatch.delenv("MAJIANG_DATABASE")
    Path(".env").write_text(r'MAJIANG_DATABASE="C:\new\t.db"')
    with pytest.raises(BadSettings, match=r"^MAJIANG_DATABASE is wrong: .*without quotes"):
        load_settings()
    Path(".env").write_text(r"MAJIANG_DATABASE=C:\new folder\t.db")
    assert load_settings().database == Path(r"C:\new folder\t.db")


def test_chinese_is_read_from_notepad_and_powershell_and_never_guessed(monkeypatch):
    monkeypatch.delenv("MAJIANG_DATABASE")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        Path(".env").write_text("MAJIANG_DATABASE=麻将.db", encoding=encoding)
        assert load_settings().database == Path("麻将.db")
    Path(".env").write_text("MAJIANG_DATABASE=麻将.db", encoding="gbk")
    with pytest.raises(BadSettings, match="save it as UTF-8"):
        load_settings()


def test_compose_keeps_the_database_on_the_volume_whatever_the_env_file_says():
    text = (ROOT / "compose.yaml").read_text()
    (volume,) = re.findall(r"- data:(\S+)", text)
    assert re.search(rf"^    environment:\n(      .*\n)*      MAJIANG_DATABASE: {volume}/", text, re.M)


@pytest.mark.skipif(sys.platform == "win32", reason="needs /usr/bin/env")
def test_so_does_the_systemd_unit():
    unit = dict(re.findall(r"^(\w+)=(.*)", (ROOT / "deploy/majiang.service").read_text(), re.M))
    *wrapper, _program, _run = shlex.split(unit["ExecStart"])
    environment = os.environ | {"MAJIANG_DATABASE": "/home/me/mine.db"}
    seen = subprocess.check_output([*wrapper, "printenv", "MAJIANG_DATABASE"], env=environment, text=True)
    assert Path(seen.strip()).parent == Path("/var/lib", unit["StateDirectory"])
