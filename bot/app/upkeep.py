"""Work on the database that nobody is waiting for."""

import asyncio
import logging
from datetime import UTC, datetime

from bot.runtime import Runtime
from data.sqlite import backups
from data.sqlite.database import Database, DatabaseRefused
from data.standings.voiding import settle_ratings

log = logging.getLogger(__name__)

LOOK_EVERY_S = 5
CHORES_EVERY_S = 600


def start_upkeep(database: Database, runtime: Runtime) -> None:
    runtime.spawn(settle_ratings(database))


async def look_after_files(database: Database, runtime: Runtime) -> None:
    """Backs up, deletes old copies and finishes scrubbing. The demo's throwaway database needs none of it."""
    while True:
        if await database.check_presence():
            await _do_chores(database, datetime.fromtimestamp(runtime.now(), UTC))
        for _ in range(CHORES_EVERY_S // LOOK_EVERY_S):
            await runtime.sleep(LOOK_EVERY_S)
            await database.check_presence()


async def _do_chores(database: Database, now: datetime) -> None:
    # Scrubbing comes first, so that the backup holds no trace of anybody who is already erased.
    await database.finish_scrubbing()
    for chore in (backups.back_up_daily, backups.delete_old_copies):
        try:
            await asyncio.to_thread(chore, database.path, now)
        except DatabaseRefused as refusal:
            log.error("%s It is tried again in %d minutes.", refusal, CHORES_EVERY_S // 60)
