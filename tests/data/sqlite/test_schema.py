from contextlib import closing
from importlib import resources

import pytest

from data.sqlite import schema
from data.sqlite.errors import DatabaseRefused

FAMILY = """CREATE TABLE facts (name TEXT, value TEXT);
CREATE TABLE parents (id INTEGER PRIMARY KEY);
CREATE TABLE children (parent_id INTEGER REFERENCES parents (id) ON DELETE CASCADE);
INSERT INTO parents VALUES (1); INSERT INTO children VALUES (1);"""
REBUILD = """CREATE TABLE new_parents (id INTEGER PRIMARY KEY, added TEXT);
INSERT INTO new_parents SELECT id, '' FROM parents;
DROP TABLE parents; ALTER TABLE new_parents RENAME TO parents;"""


@pytest.fixture
def migrate(tmp_path, monkeypatch):
    def to(*scripts):
        monkeypatch.setattr(schema, "migrations", lambda: dict(enumerate(scripts, 1)))
        return closing(schema.connect_writer(tmp_path / "majiang.sqlite3"))

    with to(FAMILY):
        return to


def children(connection):
    return connection.execute("SELECT * FROM children").fetchall()


def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(migrate):
    with migrate(FAMILY, REBUILD) as connection:
        assert children(connection) == [(1,)]
        connection.execute("DELETE FROM parents")
        assert children(connection) == []


def test_a_migration_that_breaks_a_reference_is_undone(migrate):
    with pytest.raises(DatabaseRefused, match=r"could not be upgraded.*children"):
        migrate(FAMILY, "DELETE FROM parents;")
    with migrate(FAMILY) as connection:
        assert connection.execute("SELECT * FROM parents").fetchall() == children(connection) == [(1,)]


def test_a_reference_that_was_broken_by_hand_earlier_stops_no_upgrade(migrate):
    with migrate(FAMILY) as connection:
        connection.executescript("PRAGMA foreign_keys = OFF; INSERT INTO children VALUES (2)")
    with migrate(FAMILY, REBUILD) as connection:
        assert children(connection) == [(1,), (2,)]


def test_migrations_are_numbered_one_by_one():
    """Of two with one number, only one would be run."""
    names = sorted(file.name for file in (resources.files("data.sqlite") / "migrations").iterdir())
    assert [int(name.split("_")[0]) for name in names] == list(range(1, len(names) + 1))
