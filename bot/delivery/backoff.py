"""When a message that failed may be tried again."""

from collections.abc import Callable


class Backoff:
    def __init__(self, now: Callable[[], float]) -> None:
        self.failures = 0
        self._now = now
        self._until = 0.0
        self._occasion: object = None

    def fail(self, first: float, longest: float, occasion: object = None) -> None:
        """Each failure in a row doubles the wait. Given an `occasion`, any other one need not wait."""
        self._until = self._now() + min(longest, first * 2 ** min(self.failures, 16))
        self._occasion = occasion
        self.failures += 1

    def lift(self) -> None:
        self._until = 0.0

    def until(self, occasion: object) -> float:
        return self._until if self._occasion in (None, occasion) else 0.0
