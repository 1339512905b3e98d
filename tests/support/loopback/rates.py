"""Rate limits, and the headers that tell of them."""

import math
import zlib
from dataclasses import dataclass

from tests.support.loopback.refusals import Refusal


@dataclass(frozen=True)
class Rates:
    """Each is (requests, seconds), or None for no limit. Discord publishes only the first."""

    overall: tuple | None = (50, 1)
    channel: tuple | None = (5, 5)
    """For each route in each channel."""
    token: tuple | None = (5, 2)
    """For each route under each interaction token."""
    other: tuple | None = (50, 1)
    old_edits: tuple | None = (3, 10)
    """For edits of messages over an hour old, in each channel."""
    follow_ups: tuple | None = (30, 60)
    """In each channel, ephemeral ones included. No header tells of it until it is hit."""

    @classmethod
    def unlimited(cls):
        # Routes keep their headers: without any, discord.py sends one request at a time.
        return cls(None, (10**6, 1), None, (10**6, 1), None, None)


class Limiter:
    def __init__(self, rates):
        self.rates = rates
        self._windows = {}
        self._next_sweep = 0.0

    def admit(self, call):
        """Count a request and give its answer's headers, or refuse it."""
        if call.counted and self.rates.overall:
            left, wait = self._take("overall", self.rates.overall, call.time)
            if left < 0:
                raise _too_many(wait, "global", {"X-RateLimit-Global": "true"})
        if "channel_id" in call.path:
            rate, major = self.rates.channel, call.path["channel_id"]
        elif "webhook_token" in call.path:
            rate, major = self.rates.token, call.path["webhook_token"]
        else:
            rate, major = self.rates.other if call.counted else None, None
        if rate is None:
            return {}
        left, wait = self._take((call.route, major), rate, call.time)
        headers = {
            "X-RateLimit-Bucket": f"{zlib.crc32(call.route.encode()):x}",
            "X-RateLimit-Limit": str(rate[0]),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{call.time + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if left < 0:
            raise _too_many(wait, "user", headers)
        return headers

    def admit_old_edit(self, channel, now):
        self._admit_unannounced(("old", channel.id), self.rates.old_edits, now, 30046)

    def admit_follow_up(self, channel, now):
        self._admit_unannounced(("follow-up", channel.id), self.rates.follow_ups, now)

    def _admit_unannounced(self, key, rate, now, code=0):
        if rate:
            left, wait = self._take(key, rate, now)
            if left < 0:
                raise _too_many(wait, "shared", {}, code)

    def _take(self, key, rate, now):
        """Requests left (negative when over), and seconds left of the window that the first one opened."""
        if now >= self._next_sweep:
            self._windows = {key: window for key, window in self._windows.items() if window[1] > now}
            self._next_sweep = now + 10
        left, end = self._windows.get(key, (0, now))
        if end <= now:
            left, end = rate[0], now + rate[1]
        self._windows[key] = left - 1, end
        return left - 1, math.ceil((end - now) * 1000) / 1000


def _too_many(wait, scope, headers, code=0):
    headers = headers | {"Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}
    return Refusal(code, status=429, headers=headers, retry_after=wait, **{"global": scope == "global"})
