from contextlib import closing

import pytest

from data.sqlite import schema
from data.sqlite.database import Database


@pytest.fixture
def path(tmp_path):
    return tmp_path / "麻将 #1%" / "majiang.sqlite3"


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    yield database
    await database.close()


@pytest.fixture
def connection(path):
    """The bot's own kind of connection, inside a transaction, for tests that need no event loop."""
    path.parent.mkdir()
    with closing(schema.connect_writer(path)) as connection:
        connection.execute("BEGIN")
        yield connection
