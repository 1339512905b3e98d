import gc
import logging
from random import Random

import hypothesis
import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from simcord import interactions

from bot.cli.run import GC_THRESHOLD
from bot.interactions import answers
from tests.support import limits
from tests.support.club import Club
from tests.support.loopback import Loopback, Rates
from tests.support.stage import RestartingStage
from tests.support.wired import Wired

# Every run tries the same examples, and a busy machine fails none of them.
hypothesis.settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("repeatable")


def pytest_collection_finish():
    """As the bot's own process does, which spares the suite a tenth of its time."""
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)


@pytest.fixture(autouse=True)
def usual_log_levels():
    """A command that a test runs in this process sets them, and would hide later tests' warnings."""
    yield
    for name in ("bot", "data", "discord.state"):
        logging.getLogger(name).setLevel(logging.NOTSET)


@pytest.fixture
async def club(request, tmp_path, caplog, monkeypatch):
    """The real bot in simcord. `@pytest.mark.settings(...)` changes its settings.

    The test fails if the bot logs an error, or sends anything that breaks Discord's limits.
    """
    # The imitation's clock stands still, so no answer is late there, however busy the machine is.
    monkeypatch.setattr(answers, "PATIENCE", 600)
    monkeypatch.setattr(answers, "LAST_CHANCE", 600)
    # On a busy machine a picture can take longer than this, and the wait would move simcord's clock.
    monkeypatch.setattr("bot.interactions.answers.MOVE_PATIENCE", 0.7)
    marker = request.node.get_closest_marker("settings")
    settings = {"pauses": False} | (marker.kwargs if marker else {})
    async with RestartingStage.open(tmp_path / "majiang.sqlite3", Random(1), **settings) as stage:
        club, plain_payload = Club(stage), interactions.base_payload

        def in_their_locale(backend, **details):
            record, payload = plain_payload(backend, **details)
            return record, payload | {"locale": club.locales.get(details["user_id"], "en-US")}

        monkeypatch.setattr(interactions, "base_payload", in_their_locale)
        yield club
    assert not stage.env.errors
    logged = [one.getMessage() for one in caplog.get_records("call") if one.levelno >= logging.ERROR]
    assert not [text for text in logged if not any(part in text for part in club.expected_errors)]
    for url, content in stage.env.backend.cdn._blobs.items():
        limits.check_picture(url, content)
    for sent in stage.env.http_requests:
        if sent.method == "PUT" and sent.path.endswith("/commands"):
            limits.check_commands(sent.json)
        elif sent.path.endswith("/callback") or {"components", "content"} & set(sent.json or ()):
            fresh = [
                file
                for file in sent.json.get("data", sent.json).get("attachments", ())
                if len(file["id"]) < 3
            ]
            limits.check_message(sent.json, [1] * len(fresh))


@pytest.fixture
async def wired(tmp_path, caplog, monkeypatch):
    """The loopback Discord, with its limits off, and `async with wired.running():` for the bot."""
    async with Loopback(rates=Rates.unlimited()) as discord:
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway.url))
        yield Wired(discord, tmp_path / "majiang.sqlite3")
    assert not discord.complaints
    errors = [one for one in caplog.get_records("call") if one.levelno >= logging.ERROR]
    assert not [one.getMessage() for one in errors if one.name.startswith("bot")]
