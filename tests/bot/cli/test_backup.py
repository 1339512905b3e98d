"""`majiang backup`, `restore` and `rebuild`, as an operator runs them."""

import asyncio
import shutil
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli import app
from data.sqlite import copies, files, schema
from data.sqlite.backups import back_up
from data.standings.rebuild import rebuild, rebuild_file
from tests.data import conftest
from tests.data.playing import derived, play, record

path, database = conftest.path, conftest.database


@pytest.fixture
def majiang(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MAJIANG_DATABASE", str(path))

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


def change(path, work):
    path.parent.mkdir(exist_ok=True)
    with closing(schema.connect_writer(path)) as connection, connection:
        connection.execute("BEGIN")
        return work(connection)


def add(path, match_id):
    change(path, lambda connection: record(connection, match_id, [1, 2, 3, 4], played=play()))


def matches(path):
    with closing(files.connect(path)) as connection:
        return [match_id for (match_id,) in connection.execute("SELECT id FROM matches ORDER BY seq")]


async def test_a_backup_taken_during_play_is_one_whole_moment(database, path):
    await database.write(record, 0, [1, 2, 3, 4], played=play())
    backups = asyncio.get_running_loop().run_in_executor(None, lambda: [back_up(path) for _ in range(3)])
    count = 1
    while not backups.done():
        await database.write(record, count, [1, 2, 3, 4], played=play())
        count += 1
    assert set(copies.backup_folder(path).iterdir()) == set(await backups)
    for backup in await backups:
        before = change(backup, derived)
        assert change(backup, lambda c: (rebuild(c, lambda *_: None) > 0, derived(c))) == (True, before)


def test_a_backup_goes_to_a_new_file_or_a_folder_and_overwrites_nothing(majiang, path, tmp_path):
    assert "no database" in majiang("backup", status=1)
    add(path, 1)
    majiang("backup", "new/")
    assert "copy.db" in majiang("backup", "new/copy.db")
    assert [matches(file) for file in (tmp_path / "new").iterdir()] == [[1], [1]]
    assert "exists already" in majiang("backup", "new/copy.db", status=1)
    assert "exists already" in majiang("backup", path, status=1)


def test_a_damaged_database_makes_no_backup(majiang, path):
    add(path, 1)
    path.write_bytes(path.read_bytes()[:-4096] + bytes(4096))
    assert "damaged" in majiang("backup", status=1)
    assert list(copies.backup_folder(path).iterdir()) == []


def test_restoring_keeps_what_it_replaces_with_the_log_of_a_killed_bot(majiang, path, tmp_path):
    add(path, 1)
    majiang("backup", "copy.db")
    with closing(schema.connect_writer(path)) as connection:
        record(connection, 2, [1, 2], [1, -1])
        shutil.copytree(path.parent, tmp_path / "killed")
    shutil.copytree(tmp_path / "killed", path.parent, dirs_exist_ok=True)
    output = majiang("restore", "copy.db")
    (kept,) = path.parent.glob("*replaced.sqlite3")
    assert str(kept) in output
    add(path, 3)
    assert (matches(path), matches(kept)) == ([1, 3], [1, 2])


def test_a_backup_restores_over_a_ruined_database_and_onto_a_new_machine(majiang, path):
    add(path, 1)
    majiang("backup", "copy.db")
    for ruin in (lambda: path.write_bytes(b"ruined" * 999), lambda: shutil.rmtree(path.parent)):
        ruin()
        majiang("restore", "copy.db")
        assert matches(path) == [1]


def test_a_bad_backup_replaces_nothing(majiang, path, tmp_path):
    add(path, 1)
    before = path.read_bytes()
    newer = before[:60] + (999).to_bytes(4) + before[64:]
    for content, words in (
        (b"", "empty"),
        (b"text" * 99, "damaged"),
        *((before[:-missing], "damaged") for missing in (1, 100, 4096, 5000)),
        (newer, "newer"),
    ):
        (tmp_path / "copy.db").write_bytes(content)
        assert words in majiang("restore", "copy.db", status=1)
    assert "no backup" in majiang("restore", "missing.db", status=1)
    assert "itself" in majiang("restore", path, status=1)
    assert path.read_bytes() == before


async def test_restore_and_rebuild_are_refused_while_the_bot_runs(majiang, database):
    majiang("backup", "copy.db")
    assert "stop it first" in majiang("restore", "copy.db", status=1)
    assert "stop it first" in majiang("rebuild", status=1)


def test_rebuild_makes_lost_standings_again(majiang, path):
    assert "no database" in majiang("rebuild", status=1)
    add(path, 1)
    before = change(path, derived)
    change(path, lambda connection: connection.execute("DELETE FROM standings"))
    assert majiang("rebuild") == "Rebuilt the standings from 1 match.\n"
    assert change(path, derived) == before


def test_a_rebuild_that_is_broken_off_changes_nothing(majiang, path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    add(path, 1)
    add(path, 2)
    before = change(path, derived)
    with pytest.raises(KeyboardInterrupt):
        rebuild_file(path, interrupt)
    change(path, lambda connection: connection.execute("UPDATE hands SET events = x'00' WHERE match_id = 2"))
    assert "match 2 cannot be read" in majiang("rebuild", status=1)
    assert change(path, derived) == before
