"""Tables are played through the loopback Discord while the bot is killed and requests fail."""

import asyncio
import tempfile
from pathlib import Path

from tests.bench.faults.trial import FAILED_STARTS, Trial

PARTIES = 12


def run(kills=200, seed=0, sabotage="", full_house=0):
    """`sabotage` names a way in `sabotage.py` to break the bot. `full_house` 1 makes it act as if busy."""
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_run(Path(folder), kills, seed, sabotage, full_house))


async def _run(folder, kills, seed, sabotage, full_house):
    async with Trial.open(
        folder, parties=PARTIES, seed=seed, sabotage=sabotage, full_house=full_house
    ) as trial:
        for kill in range(1, kills + 1):
            # Some outlast a fast table's claim, and after some nobody taps.
            down_for = 11 if kill <= 5 or kill % 20 == 5 else 0
            fails = kill in (2, 4) or kill % 10 == 5
            failed_start = FAILED_STARTS[trial.failed_starts % 2] if fails else None
            await trial.kill(down_for=down_for, failed_start=failed_start, inspect=kill % 20 == 10)
        await trial.finish()
        return trial.figures()
