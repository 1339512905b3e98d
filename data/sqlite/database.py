"""The open database. Work is a plain function of a connection, run whole on that connection's thread."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

import aiosqlite

from data.sqlite import files, schema
from data.sqlite.errors import DatabaseRefused, StorageFailed
from data.sqlite.presence import Presence
from data.sqlite.scrubbing import scrub, scrub_next_table

__all__ = ["Database", "DatabaseRefused", "StorageFailed"]

P = ParamSpec("P")
T = TypeVar("T")

LOCK_PATIENCE_S = 1.0
_DISK_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class Database:
    """Three connections, each with a thread: one writes, one serves play, and one may be slow."""

    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        quick: aiosqlite.Connection,
        slow: aiosqlite.Connection,
        closing: AsyncExitStack,
    ) -> None:
        self.path = path
        self._writer = writer
        self._quick = quick
        self._slow = slow
        self._closing = closing
        self._presence = Presence(path)
        closing.push_async_callback(self.check_presence)

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Makes or migrates the file, and keeps other bots out of it. Raises `DatabaseRefused`."""
        async with AsyncExitStack() as stack:
            stack.callback(files.lock(path).close)

            async def start(connect: Callable[[Path], sqlite3.Connection]) -> aiosqlite.Connection:
                # When aiosqlite's own connecting fails, its thread outlives the loop and prints a traceback.
                connection = await asyncio.to_thread(connect, path)
                return await stack.enter_async_context(aiosqlite.Connection(lambda: connection, 64))

            writer = await start(schema.connect_writer)
            stack.push_async_callback(_run, writer, lambda connection: scrub(connection, stopping=True))
            return cls(path, writer, await start(files.connect), await start(files.connect), stack.pop_all())

    async def close(self) -> None:
        """Finishes the work already asked for, then lets go of the file."""
        await self._closing.aclose()

    @property
    def is_in_place(self) -> bool:
        """False while the file is deleted, moved or replaced. Every write is then refused."""
        return self._presence.is_in_place

    async def check_presence(self) -> bool:
        """Like `is_in_place`, and saves a copy of a database that has gone. Every write does this too."""
        return await _run(self._writer, self._presence.check)

    async def finish_scrubbing(self) -> None:
        """Does what was too much to do at an erasure, a table at a time so that moves go between."""
        with suppress(StorageFailed):
            while await _run(self._writer, scrub_next_table):
                pass
        await _run(self._writer, scrub)

    async def write(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction, on disk when this returns, and undone if it raises.

        Raises `StorageFailed` for a full, locked or failing disk, or a file that has gone.
        Cancelling the wait does not stop the work.
        """
        # Counted from now, so that writes queued behind a lock do not each wait their own second.
        deadline = time.perf_counter() + LOCK_PATIENCE_S

        def transact(connection: sqlite3.Connection) -> T:
            if not self._presence.check(connection):
                raise StorageFailed("the database was deleted or moved")
            return _transact(connection, lambda: work(connection, *args, **kwargs), deadline)

        return await _run(self._writer, transact)

    async def read(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A small look-up that play waits for. It sees one moment, with every write that has returned."""
        return await _run(self._quick, lambda c: _snapshot(c, lambda: work(c, *args, **kwargs)))

    async def query(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `read`, for what may be slow: it holds up neither `read` nor `write`."""
        return await _run(self._slow, lambda c: _snapshot(c, lambda: work(c, *args, **kwargs)))


async def _run(connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    try:
        # aiosqlite's public calls cost one hop between threads for each statement, and would let
        # another task's statements into the transaction.
        result: T = await connection._execute(work, connection._conn)  # type: ignore[no-untyped-call]
    except sqlite3.Error as error:
        if files.primary_code(error) in _DISK_FAULTS:
            raise StorageFailed(str(error)) from error
        raise
    return result


def _snapshot(connection: sqlite3.Connection, work: Callable[[], T]) -> T:
    connection.execute("BEGIN")
    try:
        return work()
    finally:
        connection.rollback()


def _transact(connection: sqlite3.Connection, work: Callable[[], T], deadline: float) -> T:
    connection.execute(f"PRAGMA busy_timeout = {max(0, round((deadline - time.perf_counter()) * 1000))}")
    connection.execute("BEGIN IMMEDIATE")
    try:
        result = work()
        connection.commit()
    except BaseException:
        connection.rollback()
        raise
    scrub(connection)
    return result
