import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.released import FILES, released
from tests.released.server import build_server


@pytest.fixture
def as_released(tmp_path):
    """A connection to a copy of the released database, which nothing has migrated."""
    with closing(sqlite3.connect(shutil.copy(FILES / "majiang.db", tmp_path / "released.db"))) as connection:
        yield connection


@pytest.fixture
async def upgraded(club, as_released):
    """Today's bot, started on the released database a minute after the release stopped.

    The messages that the database names are not in this Discord, as if they had been deleted.
    """
    channels, people = build_server(club)
    await club.env.settle()
    path = club.app.database.path
    await club.stage._stop_bot()
    with closing(sqlite3.connect(path)) as connection:
        as_released.backup(connection)
    club.env.backend.advance_clock(released("database.json")["made_at"] + 60 - club.now())
    await club.stage.start_again()
    return SimpleNamespace(channels=channels, people=people)
