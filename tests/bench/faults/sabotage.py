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
    """A start delivers nothing that the last run owed, and gives back no time."""

    async def nothing(*_):
        pass

    Courier.catch_up = Outages.load = nothing


def no_memory():
    """A start knows nothing of the messages that were sent before it."""
    rows.load_messages = lambda connection, table_id: {}


if __name__ == "__main__":
    {"tell-first": tell_first, "no-recovery": no_recovery, "no-memory": no_memory}[sys.argv.pop(1)]()
    main()
