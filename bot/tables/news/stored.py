"""What a table stores only in order to tell it: remarks, a vote's outcome, and how hands ended."""

from enum import StrEnum

from msgspec import Struct

from data.standings.careers import Career
from engine.settlement import Win


class Alert(StrEnum):
    """What a player can turn off, in `Person.silenced`."""

    TALK = "talk"
    RESERVE = "reserve"
    NUDGE = "nudge"
    TIMEOUT = "timeout"
    WIN = "win"
    VERDICT = "verdict"


class Remark(Struct, frozen=True):
    seat: int
    phrase: str
    line: int
    """How long the hand's story was when it was said."""


class Verdict(Struct, frozen=True):
    """The outcome of the latest vote."""

    motion: str
    seat: int | None
    name: str
    """Of the person who then held `seat`, if one did."""
    passed: bool
    line: int
    """How long the hand's story was when it was decided."""


class HandEnd(Struct, frozen=True):
    number: int
    wins: tuple[tuple[int, int | None], ...]
    """Each winner's seat, and the seat that dealt in, if any."""
    changes: tuple[int, ...]
    scores: tuple[int, ...]


class Figures(Struct, frozen=True):
    """What the closing card shows of a match's hands."""

    careers: list[Career]
    """By seat, for whoever started there."""
    best: Win | None
    """The win that gained most."""
