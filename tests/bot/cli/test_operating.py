"""`majiang run`, `demo` and `doctor`, the settings, and what a monitor sees."""

import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import aiohttp
import pytest
from discord import Permissions
from typer.testing import CliRunner

from bot.app.monitoring import monitoring
from bot.cli import app
from bot.interactions.permissions import invite_link
from bot.settings import load_settings
from data.sqlite import schema
from tests.support.loopback import BotProcess, Loopback


@pytest.fixture(autouse=True)
def bare_folder(tmp_path, monkeypatch):
    """No token and no settings but the test's own."""
    for name in [name for name in os.environ if name.upper().startswith(("MAJIANG_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MAJIANG_DATABASE", str(tmp_path / "majiang.sqlite3"))
    monkeypatch.chdir(tmp_path)


def majiang(*arguments):
    return CliRunner().invoke(app, arguments)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def test_without_a_token_run_says_how_to_get_one():
    result = majiang("run")
    assert result.exit_code == 1 and "Reset Token" in result.stderr


def test_make_run_without_a_token_says_so_too_and_starts_the_demo(monkeypatch):
    started = []
    monkeypatch.setattr(sys.modules["bot.cli.run"], "demo", lambda: started.append(True))
    result = majiang("run", "--or-demo")
    assert result.exit_code == 0 and "Reset Token" in result.stdout and started


def test_the_invite_link_asks_for_just_the_documented_permissions():
    asked = Permissions(int(parse_qs(urlsplit(invite_link(1)).query)["permissions"][0]))
    page = (Path(__file__).parents[3] / "docs" / "discord-setup.md").read_text(encoding="utf-8")
    names = ", ".join(re.findall(r"^ +\| ([A-Z].+?) \|", page, re.MULTILINE)).lower().split(", ")
    assert asked == Permissions(**{name.replace(" ", "_"): True for name in names})


def test_a_path_that_the_outputs_encoding_lacks_is_still_told(tmp_path):
    schema.connect_writer(tmp_path / "majiang.sqlite3").close()
    command = [sys.executable, "-m", "bot", "backup", "备份.db"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, b"") and b"Backed up" in done.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line", ["DISCORD_TOKEN=a.b-c", 'export DISCORD_TOKEN = "Bot a.b-c " # mine'])
def test_the_env_file_is_read_as_people_save_it(tmp_path, encoding, line):
    (tmp_path / ".env").write_bytes(f"{line}\r\nmajiang_log_level=debug\r\n".encode(encoding))
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.log_level) == ("a.b-c", "DEBUG")


@pytest.mark.parametrize("command", ["run", "doctor", "backup"])
def test_a_bad_setting_is_named_in_one_line(monkeypatch, command):
    monkeypatch.setenv("MAJIANG_TABLES_PER_USER", "many")
    result = majiang(command)
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1 and "MAJIANG_TABLES_PER_USER" in line and "integer" in line


def test_the_doctor_finds_each_ailment_and_says_how_to_mend_it(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("MAJIANG_TABLE_PER_USER=3\n")
    (tmp_path / "majiang.sqlite3").write_bytes(b"not a database" * 100)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=2**20))
    monkeypatch.setattr("bot.app.checkup.draw_board", lambda *_: open(tmp_path / "faces.png"))  # noqa: SIM115
    result = majiang("doctor")
    cures = [
        "Did you mean MAJIANG_TABLES_PER_USER",
        "Bot page",
        "majiang restore",
        "make room",
        "install it again",
    ]
    for line, cure in zip(result.stdout.splitlines(), cures, strict=True):
        assert line.startswith("MEND") and cure in line
    assert result.exit_code == 1


async def test_the_doctor_asks_discord_about_the_token_while_the_bot_runs(tmp_path):
    database = tmp_path / "majiang.sqlite3"
    async with Loopback() as discord, BotProcess(discord, database):
        for settings, status, finding in (({}, 0, "invite it"), ({"DISCORD_TOKEN": "x.y.z"}, 1, "refused")):
            doctor = BotProcess(discord, database, settings=settings, command=("bot", "doctor"))
            doctor.start()
            assert await doctor.wait() == status
            assert finding in doctor.log and "is sound" in doctor.log and discord.token not in doctor.log


async def test_metrics_and_health_are_served_on_loopback(tmp_path):
    port = free_port()
    settings = {"MAJIANG_METRICS_PORT": port}
    async with (
        Loopback() as discord,
        BotProcess(discord, tmp_path / "one.db", settings=settings),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as monitor,
    ):
        health, metrics = await monitor.get("/health"), await monitor.get("/metrics")
        assert (health.status, await health.text()) == (200, "ok\n")
        assert (
            "majiang_healthy 1.0" in await metrics.text() and "majiang_shedding 0.0" in await metrics.text()
        )

        second = BotProcess(discord, tmp_path / "two.db", settings=settings)
        second.start()
        assert await second.wait() == 1
        assert "MAJIANG_METRICS_PORT" in second.log and "Traceback" not in second.log


async def test_the_health_check_fails_while_discord_is_out_of_reach(club):
    port = free_port()
    async with monitoring(club.app, "127.0.0.1", port), aiohttp.ClientSession() as monitor:
        await club.stage.bot.on_shard_disconnect(0)
        health = await monitor.get(f"http://127.0.0.1:{port}/health")
        assert (health.status, await health.text()) == (503, "not connected to Discord\n")


@pytest.mark.parametrize(("rules", "title"), [("changsha", "Changsha"), ("Yongfeng", "Yongfeng")])
def test_the_demo_plays_a_whole_match_by_itself(tmp_path, rules, title):
    command = [sys.executable, "-m", "bot", "demo", "--autoplay", "--rules", rules]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    heading, *scores = done.stdout.splitlines()
    assert title in heading
    assert len(scores) == 4 and sum(int(line.split()[-1]) for line in scores) == 0
    assert not list(tmp_path.iterdir())


def test_the_demo_names_the_games_that_there_are():
    result = majiang("demo", "--rules", "riichi")
    assert result.exit_code == 1 and "changsha, yongfeng" in result.stderr
