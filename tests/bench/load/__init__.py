"""Hundreds of live tables on one token, timed by the loopback Discord. Memory and CPU are read from /proc."""

import asyncio
import gc
import tempfile
from pathlib import Path

from tests.bench.load.evening import Evening


def run(tables=200, seconds=300, asleep=10_000, flood=0, seed=0):
    """`flood` is how many times a second one user taps a board, all through the measured window."""
    # A full collection of all that has been seen would stall the server, and be booked to the bot.
    gc.set_threshold(700, 10, 10**6)
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_run(Path(folder), tables, seconds, asleep, flood, seed))


async def _run(folder, tables, seconds, asleep, flood, seed):
    async with Evening.open(folder, tables=tables, asleep=asleep, seed=seed) as evening:
        figures = {"warm_up_s": await evening.warm_up()} | await evening.measure(seconds, flood)
        return figures | {"ready_s": await evening.restart()}
