"""`python -m tests.bench.faults.sabotage KIND run` is the bot, broken so that the counters rise."""

import asyncio
import sys

from msgspec import json

from bot.cli import main
from bot.delivery.courier import Courier
from bot.tables.hall import Hall
from bot.tables.outages import Outages
from bot.tables.sitting import Sitting
from data import tables as rows


def tell_first():
    """A move is shown, and only then committed."""
    commit = Hall._commit

    async def tell_and_commit(hall, before, draft):
        if before and before.hand and len(before.hand.events) != len(draft.hand.events):
            for listener in hall.listeners:
                listener(Sitting(draft.table, draft.hand, json.encode(draft.table)))
            await asyncio.sleep(0.5)
        return await commit(hall, before, draft)

    Hall._commit = tell_and_commit


def no_recovery():
    """A start delivers nothing that the last run owed."""
    Courier.catch_up = _nothing


def no_time_back():
    """A start does not make up for the time that the bot was down."""
    Outages.load = _nothing


def no_memory():
    """A start knows nothing of the messages that were sent before it."""
    rows.load_messages = lambda connection, table_id: {}


async def _nothing(*_):
    pass


if __name__ == "__main__":
    kinds = {
        kind.__name__.replace("_", "-"): kind for kind in (tell_first, no_recovery, no_time_back, no_memory)
    }
    kinds[sys.argv.pop(1)]()
    main()
