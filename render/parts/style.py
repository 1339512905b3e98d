"""The language and tile marks that a picture is drawn with."""

from dataclasses import dataclass
from typing import Protocol


class Words(Protocol):
    """One language's messages."""

    def __call__(self, key: str, /, **details: str | int) -> str: ...


@dataclass(frozen=True)
class Style:
    words: Words
    marks: bool
    """Corner numbers and letters, for those who read no Chinese."""
