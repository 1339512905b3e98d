"""A bounded memo that costs one dict lookup, and less than half the memory of `lru_cache`."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """`memo[key]` is `work(key)`. When it is full it starts again, and the common keys are soon back."""

    __slots__ = ("_most", "_work")

    def __init__(self, work: Callable[[Key], Value], most: int) -> None:
        self._work = work
        self._most = most

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work(key)
        return value
