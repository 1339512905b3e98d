"""Hundreds of live tables on one token, timed by the loopback Discord. Memory and CPU are read from /proc."""

import asyncio
import gc
import tempfile
from functools import partial
from pathlib import Path

from tests.bench.load.backup import Backup
from tests.bench.load.comparing import CHECKOUT, export, find_ceiling, side_by_side
from tests.bench.load.evening import Evening
from tests.bench.load.flood import Flood

FLOODERS = {"user_flood": 1, "server_flood": 100}
LONGEST_EXTRA_WINDOW = 40
IN_EXTRA_WINDOWS = (
    "live_tables",
    "ack_p99_ms",
    "late_acks",
    "own_panel_p99_ms",
    "next_player_p99_ms",
    "other_panels_p99_ms",
    "shedding_level",
    "loop_cores",
)


def run(
    tables=200,
    seconds=300,
    asleep=10_000,
    waking=20,
    latency_ms=50,
    upload_ms=50,
    flood=0,
    backup=0,
    against="",
    ceiling=0,
    seed=0,
):
    """`flood`, in taps a second, and `backup`, if it is 1, add short windows after the measured one.

    `against` names a commit to measure first. `ceiling` is a step, in tables, by which to look for the most.
    """
    if upload_ms < latency_ms:
        raise SystemExit("An upload is never quicker than a plain request: raise --upload-ms.")
    # A full collection of all that has been seen would stall the server, and be booked to the bot.
    gc.set_threshold(700, 10, 10**6)
    crowd = {"asleep": asleep, "waking": waking, "seed": seed}
    delays = {"latency": latency_ms / 1000, "upload_latency": upload_ms / 1000}

    async def one_evening(folder, source, tables):
        async with Evening.open(folder, tables=tables, source=source, **crowd, **delays) as evening:
            return {"warm_up_s": await evening.warm_up()} | await measure(evening, seconds, flood, backup)

    def with_tables(source, tables):
        gc.collect()
        with tempfile.TemporaryDirectory() as folder:
            return asyncio.run(one_evening(Path(folder), source, tables))

    def of(source):
        if ceiling:
            return find_ceiling(partial(with_tables, source), tables, ceiling)
        return with_tables(source, tables)

    if not against:
        return of(CHECKOUT)
    with tempfile.TemporaryDirectory() as folder:
        return side_by_side(of(export(against, Path(folder))), of(CHECKOUT))


async def measure(evening, seconds, flood, backup):
    short, copy = min(seconds, LONGEST_EXTRA_WINDOW), Backup(evening)
    floods = {name: Flood(evening, people, flood) for name, people in FLOODERS.items() if flood}
    window = await evening.watch(seconds, evening.waking.wake(seconds))
    extras = {name: await evening.watch(short, one.pour(short)) for name, one in floods.items()}
    if backup:
        extras["backup"] = await evening.watch(short / 2, copy.take())
    steps = " ".join(map(str, evening.sheddings()))
    ready = await evening.restart()
    # Working out the figures stalls the server, so it waits until the bot has stopped.
    await evening.bot.terminate()
    figures = evening.figures(window) | evening.waking.figures()
    figures |= {"shedding_steps": steps, "ready_s": ready}
    for name, extra in extras.items():
        found = evening.figures(extra)
        kept = {key: found[key] for key in IN_EXTRA_WINDOWS} | (
            floods[name].figures() if name in floods else {}
        )
        figures |= {f"{name}_{key}": value for key, value in kept.items()}
    return figures | (await copy.restore() if backup else {})
