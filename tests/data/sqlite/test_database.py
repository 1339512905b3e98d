import asyncio
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from data.sqlite import copies, files, schema
from data.sqlite import database as database_module
from data.sqlite.database import Database, DatabaseRefused, StorageFailed


def note(connection, name, value=""):
    connection.execute("INSERT INTO facts VALUES (?, ?)", (name, value))


def notes(connection):
    return [name for (name,) in connection.execute("SELECT name FROM facts")]


def pragma(connection, text):
    return connection.execute(f"PRAGMA {text}").fetchone()[0]


async def make(path, rows=200):
    database = await Database.open(path)
    await database.write(lambda c: [note(c, f"fact {n}", "x" * 500) for n in range(rows)])
    await database.close()


async def assert_refused_untouched(path, words):
    before = path.read_bytes()
    for _ in range(2):
        with pytest.raises(DatabaseRefused, match=words):
            await Database.open(path)
    assert path.read_bytes() == before


async def test_a_new_database_is_durable_and_needs_no_backup(database, path):
    settings = [
        await database.write(pragma, name) for name in ("journal_mode", "synchronous", "foreign_keys")
    ]
    assert settings == ["wal", 2, 1]
    assert await database.read(pragma, "user_version") == max(schema.migrations())
    assert not copies.backup_folder(path).exists()


async def test_a_write_that_raises_leaves_nothing(database):
    def half(connection):
        note(connection, "half")
        raise KeyError

    with pytest.raises(KeyError):
        await database.write(half)
    await database.write(note, "whole")
    assert await database.read(notes) == await database.query(notes) == ["whole"]


async def test_a_slow_query_holds_up_no_move_and_sees_one_moment(database):
    begun, released = threading.Event(), threading.Event()

    def slow(connection):
        first = notes(connection)
        begun.set()
        return first, released.wait(10), notes(connection)

    query = asyncio.create_task(database.query(slow))
    await asyncio.to_thread(begun.wait)
    await database.write(note, "move")
    assert await database.read(notes) == ["move"]
    released.set()
    assert await query == ([], True, [])


async def test_a_full_disk_refuses_the_write_and_later_ones_work(database):
    pages = await database.write(pragma, "page_count")
    await database.write(pragma, f"max_page_count = {pages}")
    with pytest.raises(StorageFailed, match="full"):
        await database.write(lambda c: (note(c, "small"), note(c, "big", "x" * 100_000)))
    await database.write(pragma, "max_page_count = 100000")
    await database.write(note, "later", "x" * 100_000)
    assert await database.read(notes) == ["later"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
def test_a_disk_that_fails_at_the_commit_keeps_only_what_was_acknowledged(path):
    script = """if True:
        import asyncio, itertools, pathlib, resource, sys
        from data.sqlite.database import Database, StorageFailed
        async def main():
            database = await Database.open(pathlib.Path(sys.argv[1]))
            resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))
            for count in itertools.count():
                try:
                    await database.write(lambda c: c.execute(f"INSERT INTO facts VALUES ({count}, '')"))
                except StorageFailed:
                    break
            print(count)
            await database.close()
        asyncio.run(main())"""
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, check=True, timeout=60)
    with closing(schema.connect_writer(path)) as connection:
        assert len(notes(connection)) == int(done.stdout) > 0


async def test_writes_queued_behind_a_lock_share_one_wait(database, path, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_PATIENCE_S", 0.1)
    attempts = []
    await database.write(lambda c: c.set_trace_callback(attempts.append))
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        outcomes = await asyncio.gather(*(database.write(note, n) for n in range(30)), return_exceptions=True)
        assert await database.read(notes) == []
    assert {type(outcome) for outcome in outcomes} == {StorageFailed}
    waits_ms = [int(one.split("=")[1]) for one in attempts if one.startswith("PRAGMA busy_timeout")]
    assert attempts.count("BEGIN IMMEDIATE") == len(waits_ms) == 30 and waits_ms.count(0) > 15
    await database.write(note, "later")
    assert await database.read(notes) == ["later"]


async def test_a_short_lock_is_waited_out(database, path, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_PATIENCE_S", 30)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        write = asyncio.create_task(database.write(note, "move"))
        await asyncio.sleep(0.05)
        assert not write.done()
    await write
    assert await database.read(notes) == ["move"]


async def test_a_second_bot_is_refused_until_the_first_is_killed(path):
    script = """if True:
        import asyncio, pathlib, sys
        from data.sqlite.database import Database
        async def main():
            database = await Database.open(pathlib.Path(sys.argv[1]))
            await database.write(lambda c: c.execute("INSERT INTO facts VALUES ('kept', '')").rowcount)
            print(flush=True)
            await asyncio.sleep(60)
        asyncio.run(main())"""
    with subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE) as first:
        try:
            first.stdout.readline()
            await assert_refused_untouched(path, "Another majiang is using")
        finally:
            first.kill()
    database = await Database.open(path)
    assert await database.read(notes) == ["kept"]
    await database.close()


DAMAGE = {
    "text": lambda content: b"Not a database at all.\n" * 100,
    "cut short": lambda content: content[: len(content) // 2],
    "schema overwritten": lambda content: content[:100] + b"\xff" * 3000 + content[3100:],
    "schema misspelt": lambda content: content.replace(b"CREATE TABLE hands", b"CREATE \xff\xfeBLE hands"),
    "last page zeroed": lambda content: content[:-4096] + bytes(4096),
}


@pytest.mark.parametrize("is_big", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_database_is_refused_untouched(path, damage, is_big, monkeypatch):
    await make(path)
    if is_big:
        monkeypatch.setattr(files, "CHECKED_WHOLE_BYTES", 0)
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    await assert_refused_untouched(path, "is damaged")


async def test_a_sound_big_database_opens(path, monkeypatch):
    await make(path)
    monkeypatch.setattr(files, "CHECKED_WHOLE_BYTES", 0)
    assert schema.usable_version(path) == max(schema.migrations())


@pytest.mark.parametrize(
    ("change", "words"), [("user_version = 999", "newer release"), ("application_id = 0", "another program")]
)
async def test_a_database_that_is_not_this_releases_is_refused_untouched(path, change, words):
    await make(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA {change}")
    await assert_refused_untouched(path, words)


async def test_a_path_that_cannot_be_a_database_is_refused_in_words(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    with pytest.raises(DatabaseRefused, match="cannot be opened"):
        await Database.open(tmp_path / "file" / "majiang.sqlite3")
    with pytest.raises(DatabaseRefused, match="is a folder"):
        await Database.open(tmp_path / "folder")


async def test_a_migration_makes_a_backup_first(path, monkeypatch):
    with monkeypatch.context() as patch:
        first = schema.migrations()[1]
        patch.setattr(schema, "migrations", lambda: {1: first})
        await make(path, rows=1)
    await make(path, rows=0)
    (backup,) = copies.backup_folder(path).iterdir()
    for file, version in ((backup, 1), (path, max(schema.migrations()))):
        with closing(files.connect(file)) as connection:
            assert (pragma(connection, "user_version"), notes(connection)) == (version, ["fact 0"])


async def test_a_migration_that_fails_is_undone_with_those_before_it(path, monkeypatch):
    await make(path)
    broken = schema.migrations() | {998: "DELETE FROM facts; CREATE TABLE new (a);", 999: "DROP TABLE none;"}
    monkeypatch.setattr(schema, "migrations", lambda: broken)
    await assert_refused_untouched(path, "could not be upgraded")


async def test_nothing_is_migrated_if_the_backup_cannot_be_made(path, monkeypatch):
    await make(path)
    copies.backup_folder(path).touch()
    later = schema.migrations() | {999: "DELETE FROM facts;"}
    monkeypatch.setattr(schema, "migrations", lambda: later)
    await assert_refused_untouched(path, "could not be copied")


async def test_a_sqlite_that_could_not_store_a_result_is_refused_at_the_start(path, monkeypatch):
    await make(path, rows=1)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    await assert_refused_untouched(path, "3.35 or later")
