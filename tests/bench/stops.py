"""What the stops that mean nothing cost, as a share of the time that hands take."""

import asyncio
from dataclasses import dataclass, field

from tests.bot.tables.running import RunningTable


@dataclass
class Stops:
    after_deals: list[float] = field(default_factory=list)
    after_discards: list[float] = field(default_factory=list)
    playing_time: float = 0

    @property
    def share(self):
        return sum(self.after_deals + self.after_discards) / self.playing_time


async def measure(rules, pace, hands, seconds_a_move):
    """Four people play as `greedy` would. The time between hands is left out."""
    running = await RunningTable(rules=rules, pace=pace, hands=hands, pauses=True).start()
    stops = Stops()
    while not running.table.ending:
        began, hand = running.now, running.snapshot.hand
        if veil := running.table.veil:
            has_discards = any(seat.discards for seat in running.snapshot.view(None).seats)
            (stops.after_discards if has_discards else stops.after_deals).append(veil.until - began)
            running.now = veil.until
            await running.wait(0)
        elif hand.result:
            await running.wait(running.table.timing.turn)
            continue
        else:
            # Those who are asked together think at the same time.
            running.now += seconds_a_move
            for seat, prompt in hand.prompts.items():
                if running.snapshot.view(seat).prompt == prompt:
                    await running.answer(seat)
        stops.playing_time += running.now - began
    return stops


def run(hands=200):
    figures = {}
    for rules in ("changsha", "yongfeng"):
        for pace, seconds in (("fast", 2), ("normal", 6), ("relaxed", 30)):
            stops = asyncio.run(measure(rules, pace, hands, seconds))
            figures[f"{rules}_{pace}_percent"] = 100 * stops.share
            figures[f"{rules}_{pace}_per_hand"] = len(stops.after_deals + stops.after_discards) / hands
    return figures
