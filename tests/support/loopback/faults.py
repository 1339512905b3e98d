"""What goes wrong between the bot and Discord."""

import math
import time
from dataclasses import dataclass
from random import Random

from aiohttp import web


@dataclass(frozen=True)
class Fault:
    """An error (`status`, Discord's `code`, or both), a dropped connection, or a `delay` alone."""

    status: int | None = None
    code: int = 0
    drop: bool = False
    applied: bool = False
    """The request takes effect all the same: only its answer is lost."""
    delay: float = 0.0
    """Seconds before the request is looked at, so that a later one may overtake it."""

    @property
    def is_failure(self):
        return bool(self.status or self.code or self.drop)


MISHAPS = (
    Fault(500),
    Fault(502),
    Fault(503),
    Fault(drop=True),
    Fault(drop=True, applied=True),
    Fault(504, applied=True),
)


@dataclass(eq=False)
class _Plan:
    route: str
    fault: Fault
    times: float
    path: dict


class Faults:
    def __init__(self, seed):
        self._random = Random(seed)
        self._plans = []
        self.latency = 0.0
        """Seconds for a round trip; a gateway event takes half."""
        self.upload_delay = 0.0
        """Seconds more for a request that carries a file, before it takes effect."""
        self.jitter = 0.0
        """Up to this many seconds more, at random."""
        self.rate = 0.0
        """The share of requests that meet one of `mishaps`."""
        self.mishaps = MISHAPS
        self.is_out = False
        self.banned_until = 0.0
        """By `time.monotonic`. Until then Cloudflare answers everything, and Discord sees nothing."""
        self.asked_in_ban = 0

    def plan(self, route, fault, times=1, **path):
        """Spoil the next `times` requests whose route holds this text and has these ids in its path."""
        self._plans.append(_Plan(route, fault, times, {name: str(value) for name, value in path.items()}))

    def clear(self):
        self._plans.clear()
        self.rate = 0.0

    def ban(self, seconds):
        self.banned_until = time.monotonic() + seconds

    def cloudflares_answer(self):
        """None unless the bot is banned."""
        if (left := self.banned_until - time.monotonic()) <= 0:
            return None
        self.asked_in_ban += 1
        headers = {"Retry-After": str(math.ceil(left))}
        return web.Response(status=429, headers=headers, text="error code: 1015")

    def one_way(self):
        return (self.latency + self._random.uniform(0, self.jitter)) / 2

    def pick(self, call):
        if self.is_out:
            return Fault(503)
        for plan in self._plans:
            if plan.route in call.route and plan.path.items() <= call.path.items():
                plan.times -= 1
                if plan.times <= 0:
                    self._plans.remove(plan)
                return plan.fault
        return self._random.choice(self.mishaps) if self._random.random() < self.rate else None
