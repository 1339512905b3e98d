"""Watches the three queues that can fall behind: the event loop's, the limiter's and the pictures'."""

import time

from bot.delivery.context import MOST_PICTURES_WAITING, DeliveryContext
from bot.delivery.shedding import STRAIN_SAMPLES, Shed

INTERVAL = 0.25
MOST_LOOP_LAG = 0.1
MOST_REQUEST_WAIT = 3.0
MOST_TURNSTILE_WAIT = 2.0


async def watch_strain(context: DeliveryContext) -> None:
    runtime, busy = context.runtime, 0.0
    while True:
        due, worked = runtime.now() + INTERVAL, time.thread_time()
        await runtime.sleep(INTERVAL)
        now = runtime.now()
        context.loop_lag = max(0.0, now - due)
        busy += ((time.thread_time() - worked) / (INTERVAL + context.loop_lag) - busy) / STRAIN_SAMPLES
        strained = (
            context.loop_lag > MOST_LOOP_LAG
            or context.limiter.longest_wait > MOST_REQUEST_WAIT
            or context.turnstile.longest_wait > MOST_TURNSTILE_WAIT
            or context.wire.pictures.waiting > MOST_PICTURES_WAITING
        )
        context.shedding.observe(now, strained=strained, busy=busy)
        context.store.is_full = context.shedding.level >= Shed.NEW_TABLES
