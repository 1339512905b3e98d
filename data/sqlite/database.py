"""The open database. Work is a plain function of a connection, run whole on that connection's thread."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

import aiosqlite

from data.sqlite import files, schema
from data.sqlite.errors import DatabaseRefused, StorageFailed
from data.sqlite.scrubbing import scrub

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
            await writer.executescript("PRAGMA busy_timeout = 0")
            stack.push_async_callback(_run, writer, lambda connection: scrub(connection, stopping=True))
            return cls(path, writer, await start(files.connect), await start(files.connect), stack.pop_all())

    async def close(self) -> None:
        """Finishes the work already asked for, then lets go of the file."""
        await self._closing.aclose()

    async def write(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction, on disk when this returns, and undone if it raises.

        Raises `StorageFailed` for a full, locked or failing disk. Cancelling the wait does not stop the work.
        """
        # Counted from now, so that writes queued behind a lock do not each wait their own second.
        deadline = time.perf_counter() + LOCK_PATIENCE_S
        return await _run(self._writer, lambda c: _transact(c, lambda: work(c, *args, **kwargs), deadline))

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
    while not connection.in_transaction:
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if files.primary_code(error) != sqlite3.SQLITE_BUSY or time.perf_counter() >= deadline:
                raise
            time.sleep(0.01)
    try:
        result = work()
        connection.commit()
    except BaseException:
        connection.rollback()
        raise
    scrub(connection)
    return result
