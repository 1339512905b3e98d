"""What a table stores about the event that opened it, and the notes that the two send each other."""

from typing import TypeAlias

from msgspec import Struct

from data.preferences import Person


class EventLink(Struct, omit_defaults=True):
    event: int
    fewest: int = 1
    """With fewer people than this it closes, rather than start with computers."""
    came: list[int] = []
    """The seats of those who have said that they are here."""
    substituted: list[int] = []
    """The seats that an organiser gave to somebody else, which is no forfeit."""
    name: str = ""
    """The event's, when the table was opened."""
    round: int = 0
    """From 1, and 0 at a club night."""
    is_final: bool = False


class TableStarted(Struct, tag="started"):
    table: int
    thread: int | None


class TableEnded(Struct, tag="ended"):
    """Its lists but `scores` are of seats."""

    table: int
    scores: list[int]
    """Empty if no hand was finished."""
    came: list[int]
    """Where a person began the match or, if it never began, said that they were here."""
    forfeited: list[int] = []


class MatchVoided(Struct, tag="voided"):
    """A manager's say over a finished match."""

    table: int
    is_void: bool = True


class EndNow(Struct, tag="end"):
    pass


class LastHand(Struct, tag="last-hand"):
    pass


class Unseat(Struct, tag="unseat"):
    seat: int
    even_in_play: bool = False


class Substitute(Struct, tag="substitute"):
    seat: int
    id: int
    name: str
    locale: str
    person: Person


ToEvent: TypeAlias = TableStarted | TableEnded | MatchVoided
ToTable: TypeAlias = EndNow | LastHand | Unseat | Substitute
