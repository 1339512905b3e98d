"""The store with a made-up kind of activity, a real SQLite file, and no Discord."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random

import pytest
from msgspec import Struct, json

from bot.refusal import Refusal
from bot.runtime import Runtime, SteadyClock
from bot.settings import Settings
from bot.store import outages, scheduler
from bot.store.activity import PlainKind, time_lost
from bot.store.letters import LETTERS
from bot.store.scheduler import Scheduler
from bot.store.store import Store
from data.sqlite.database import Database, StorageFailed


class Tally(Struct):
    id: int
    total: int = 0
    lost: float = 0
    guild: int = 0
    channel: int = 0
    outages_until: float = 0


class Add(Struct):
    amount: int


class Tallies(PlainKind):
    name, state_type = "tally", Tally

    def wake_at(self, state):
        return None

    def is_open(self, state):
        return True

    def is_expired(self, state, now):
        return False

    def people(self, state):
        return {}

    def forgive(self, draft, outages):
        draft.state.lost += time_lost(draft.state, outages)

    def told(self, draft, note):
        amount = json.decode(note, type=Add).amount
        if amount < 0:
            raise Refusal("too-little")
        draft.state.total += 12 // amount * amount


TALLIES = Tallies()


class Clock:
    now = 10_000.0

    def __call__(self):
        return self.now


@asynccontextmanager
async def running(path, clock, *, connects=True):
    database, runtime = await Database.open(path / "bot.db"), Runtime(clock)
    store = Store([TALLIES, LETTERS], database, runtime, Settings.model_construct(), Random(0))
    store.scheduler, store.database, store.runtime = Scheduler(store, database, runtime), database, runtime
    await store.outages.load()
    if connects:
        await store.outages.end(runtime.now())
        store.scheduler.run()
    try:
        yield store
    finally:
        await runtime.stop()
        await database.close()


async def until(store, query):
    async with asyncio.timeout(20):
        while not await store.database.read(lambda connection: connection.execute(query).fetchone()[0]):
            await asyncio.sleep(0.005)


async def total(store, tally):
    return (await store.look(TALLIES, tally)).state.total


NO_NOTES = "SELECT count(*) = 0 FROM notes"


async def test_a_note_that_was_committed_before_a_crash_is_applied_once(tmp_path):
    async with running(tmp_path, Clock(), connects=False) as store:
        await store.open(TALLIES, Tally(1))
        await store.open(TALLIES, Tally(2), lambda draft: [draft.tell(1, Add(n)) for n in (3, -1, 4)])
        await store.change(TALLIES, 2, lambda draft: draft.tell(404, Add(1)))
        assert await total(store, 1) == 0
    for _ in range(2):
        async with running(tmp_path, Clock()) as store:
            await until(store, NO_NOTES)
            assert await total(store, 1) == 24


async def test_a_note_that_raises_is_kept_for_later_and_holds_up_nothing_else(tmp_path, caplog):
    async with running(tmp_path, clock := Clock()) as store:
        await store.open(TALLIES, Tally(1))
        await store.open(TALLIES, Tally(2), lambda draft: draft.tell(1, Add(0)))
        await until(store, f"SELECT count(*) FROM notes WHERE due_at > {clock.now}")
        await store.change(TALLIES, 1, lambda draft: draft.tell(2, Add(1)))
        await until(store, "SELECT count(*) = 1 FROM notes")
        assert await total(store, 2) == 12 and caplog.text.count("Tally 1 was set aside") == 1
    caplog.clear()


async def test_what_a_change_opens_and_tells_is_stored_with_it_or_not_at_all(tmp_path):
    def edit(draft, refuses):
        draft.state.total += 1
        draft.open(TALLIES, Tally(2)).tell(1, Add(1))
        if refuses:
            raise Refusal("no")

    async with running(tmp_path, Clock()) as store:
        await store.open(TALLIES, Tally(1))
        with pytest.raises(Refusal):
            await store.change(TALLIES, 1, lambda draft: edit(draft, True))
        with pytest.raises(Refusal, match="no-such-activity"):
            await total(store, 2)
        await store.change(TALLIES, 1, lambda draft: edit(draft, False))
        await until(store, NO_NOTES)
        assert (await total(store, 1), await total(store, 2)) == (13, 0)
        with pytest.raises(Refusal, match="no-such-activity"):
            await store.look(LETTERS, 1)


async def test_a_listener_that_raises_undoes_no_commit(tmp_path, caplog):
    async with running(tmp_path, Clock()) as store:
        await store.open(TALLIES, Tally(1))
        store.listeners.insert(0, lambda stored: 1 / 0)
        await store.change(TALLIES, 1, lambda draft: setattr(draft.state, "total", 7))
    async with running(tmp_path, Clock()) as store:
        assert await total(store, 1) == 7 and "could not be told" in caplog.text
    caplog.clear()


async def lost(store):
    return await store.change(TALLIES, 1, lambda draft: draft.state.lost)


async def test_a_start_that_never_connects_does_not_count_as_running(tmp_path):
    async with running(tmp_path, clock := Clock()) as store:
        await store.open(TALLIES, Tally(1))
    clock.now += 3600
    database = await Database.open(tmp_path / "bot.db")
    await database.write(outages.Outages(database, Runtime(clock)).note_alive, clock.now)
    await database.close()
    async with running(tmp_path, clock) as store:
        assert await lost(store) == 3600


async def test_time_for_which_the_process_was_frozen_is_given_back_once(tmp_path):
    async with running(tmp_path, clock := Clock()) as store:
        store.runtime.spawn(store.outages.watch_clock())
        await store.open(TALLIES, Tally(1))
        clock.now += 2
        assert await lost(store) == 0
        clock.now += 52
        assert await lost(store) == await lost(store) == 52


@pytest.mark.parametrize("is_asked_meanwhile", [False, True])
async def test_a_stall_within_a_longer_outage_takes_none_of_that_away(tmp_path, is_asked_meanwhile):
    async with running(tmp_path, clock := Clock()) as store:
        await store.open(TALLIES, Tally(1))
        store.outages.begin(clock.now)
        store.outages.begin_stall(clock.now + 100)
        await store.outages.end_stall(clock.now + 105)
        clock.now += 1000
        if not is_asked_meanwhile:
            await store.outages.end(clock.now)
        assert await lost(store) == 1000


async def test_a_stall_ends_by_itself_once_the_database_takes_writes(tmp_path, monkeypatch):
    monkeypatch.setattr(scheduler, "RETRY", 0.01)
    monkeypatch.setattr("data.sqlite.database.LOCK_PATIENCE_S", 0)
    async with running(tmp_path, Clock()) as store:
        with closing(sqlite3.connect(store.database.path)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageFailed):
                await store.open(TALLIES, Tally(1))
            assert store.outages.stalled_since
        async with asyncio.timeout(20):
            while store.outages.stalled_since:
                await asyncio.sleep(0.005)


def test_a_clock_that_is_set_back_goes_on_and_slowly_meets_the_systems():
    wall = Clock()
    steady = SteadyClock(wall)
    before = steady.now()
    wall.now -= 3600
    assert 0 <= steady.now() - before < 30
    before = steady.now()
    wall.now += 100
    assert steady.now() - before == pytest.approx(90)
    wall.now += 40_000
    assert steady.now() == wall.now


@pytest.mark.parametrize(("behind", "ahead"), [(3600, 3600), (-60, 0), (400 * 86400, 0)])
def test_a_restart_does_not_go_back_in_time_unless_the_last_run_was_far_off(behind, ahead):
    wall = Clock()
    steady = SteadyClock(wall)
    steady.resume_from(wall.now + behind)
    assert steady.now() == wall.now + ahead
