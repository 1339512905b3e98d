"""What a running bot does for its files, with no set-up."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import aiohttp
import pytest

from bot.app import upkeep
from data.sqlite import backups, copies, schema
from data.sqlite.database import Database
from tests.bot.cli.test_operating import free_port
from tests.support.loopback import BotProcess, Loopback


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "majiang.sqlite3")
    yield database
    await database.close()


async def stop(seconds):
    raise asyncio.CancelledError


async def run_on(database, days):
    """One round of chores on each of these days from now."""
    start = datetime.now(UTC)
    for day in days:
        runtime = SimpleNamespace(now=(start + timedelta(days=day)).timestamp, sleep=stop)
        with suppress(asyncio.CancelledError):
            await upkeep.look_after_files(database, runtime)


def reasons(database):
    return [copy.reason for copy in copies.copies_of(database.path)]


async def test_there_is_one_backup_a_day_and_the_last_seven_are_kept(database):
    await run_on(database, [0, 0.4, 0.9])
    assert reasons(database) == ["daily"]
    await run_on(database, range(2, 12))
    kept = copies.copies_of(database.path)
    assert [(kept[-1].made - copy.made).days for copy in kept] == [6, 5, 4, 3, 2, 1, 0]
    assert schema.usable_version(kept[-1].file, thorough=True) == max(schema.migrations())


async def test_every_copy_that_the_bot_made_expires_and_no_other_file(database):
    path, folder = database.path, copies.backup_folder(database.path)
    own = backups.back_up(path)
    others = [folder / "notes.txt", copies.dated_name(path.with_stem("other"), folder, "daily")]
    replaced = copies.dated_name(path, path.parent, "replaced")
    expiring = [copies.dated_name(path, folder, why) for why in ("schema-4", "rescued")]
    expiring += [replaced, replaced.with_name(f"{replaced.name}-wal")]
    for file in others + expiring:
        file.touch()
    await run_on(database, [0, 29])
    assert all(file.exists() for file in expiring)
    await run_on(database, [30.1])
    assert not any(file.exists() for file in expiring)
    assert reasons(database) == [None, "daily", "daily"]
    assert all(file.exists() for file in [own, *others])


async def test_a_backup_that_fails_is_logged_and_tried_again(database, caplog):
    copies.backup_folder(database.path).touch()
    await run_on(database, [0])
    assert "could not be copied" in caplog.text
    copies.backup_folder(database.path).unlink()
    await run_on(database, [0.01])
    assert reasons(database) == ["daily"]


async def test_nothing_expires_while_the_database_itself_is_gone(database):
    await run_on(database, [0])
    database.path.unlink()
    await run_on(database, [40])
    assert sorted(reasons(database)) == ["daily", "rescued"]


async def test_the_real_process_backs_up_and_is_unhealthy_while_its_database_is_gone(tmp_path):
    path, port = tmp_path / "majiang.sqlite3", free_port()
    async with (
        Loopback() as discord,
        BotProcess(discord, path, settings={"MAJIANG_METRICS_PORT": port}),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as monitor,
        asyncio.timeout(30),
    ):
        while not copies.daily_copies(path):
            await asyncio.sleep(0.05)
        moved = path.rename(tmp_path / "moved")
        health = await monitor.get("/health")
        assert health.status == 503 and "deleted or moved" in await health.text()
        moved.rename(path)
        assert "deleted or moved" not in await (await monitor.get("/health")).text()
