"""Work on the database that nobody is waiting for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from bot.runtime import Runtime
from data.moderation.bars import delete_ended_bars
from data.restoring import is_restored
from data.sqlite import backups
from data.sqlite.database import Database, DatabaseRefused, StorageFailed

log = logging.getLogger(__name__)

LOOK_EVERY_S = 5
CHORES_EVERY_S = 600


async def look_after_files(database: Database, runtime: Runtime) -> None:
    """Backs up, deletes old copies and finishes scrubbing. The demo's throwaway database needs none of it."""
    while True:
        if await database.check_presence():
            with suppress(StorageFailed):
                await _do_chores(database, datetime.fromtimestamp(runtime.now(), UTC))
        for _ in range(CHORES_EVERY_S // LOOK_EVERY_S):
            await runtime.sleep(LOOK_EVERY_S)
            await database.check_presence()


async def _do_chores(database: Database, now: datetime) -> None:
    # Scrubbing comes first, so that the backup holds no trace of anybody who is already erased.
    await database.finish_scrubbing()
    chores: list[Callable[[], Awaitable[None]]] = [
        partial(asyncio.to_thread, backups.delete_old_copies, database.path, now),
        partial(database.write, backups.forget_old_erasures, database.path, now),
        partial(database.write, delete_ended_bars, now.timestamp()),
    ]
    # A database that has just been restored may still hold people who were erased.
    if not await database.read(is_restored):
        chores.insert(0, partial(asyncio.to_thread, backups.back_up_daily, database.path, now))
    for chore in chores:
        try:
            await chore()
        except (DatabaseRefused, StorageFailed) as refusal:
            log.error("Upkeep failed, and is tried again in %d minutes: %s", CHORES_EVERY_S // 60, refusal)
