"""What a table stores about finding its players. Times are Unix seconds."""

from enum import StrEnum
from zoneinfo import ZoneInfo

from msgspec import Struct, field

from data.matches.periods import next_week


class ReadyCheck(Struct, omit_defaults=True):
    """The people at a lobby have been called, and it starts when all have answered."""

    until: float
    awaited: list[int] = []
    remind_at: float | None = None
    is_cleared: bool = False
    """All are here, and the commit found none of them at another live table. The deal follows at once."""


class Appointment(Struct, omit_defaults=True):
    """The time for which a table is set."""

    first_at: float
    zone: str
    """Whose clock a weekly table follows."""
    weekly: bool = False
    week: int = 0
    """How many weeks after `first_at` this table is."""
    idle_weeks: int = 0
    """For how many weeks running no match came of it."""
    is_reminded: bool = False
    is_due: bool = False
    is_missed: bool = False
    roll_call_until: float | None = None
    """Nobody is called to a table over days. It waits until then, while Discord is asked who has gone."""

    @property
    def at(self) -> float:
        return next_week(self.first_at, ZoneInfo(self.zone), self.week)


class CallForPlayers(Struct, omit_defaults=True):
    """Whom the latest call (三缺一) pings. Its message follows the table, and is no letter."""

    readers: list[int] = []
    roles: list[int] = []


class SeatChange(Struct, omit_defaults=True):
    """A seat of a running match that is to change hands, once one more person agrees."""

    newcomer: int
    other: int
    """The player who offers their seat, or who is asked to let the newcomer in."""
    until: float
    is_offer: bool = False
    is_refused: bool = False
    name: str = ""
    locale: str = ""
    """Of a newcomer who asked, and is seated by somebody else's tap."""
    letters: list[int] = []
    """The ids of those that ask for the answer."""


class Occasion(StrEnum):
    INVITATION = "invitation"
    CALL = "call"
    REMATCH = "rematch"
    REMINDER = "reminder"
    MOVED = "moved"
    MISSED = "missed"
    SEAT_LOST = "seat-lost"
    SEAT_OFFER = "seat-offer"
    SEAT_REQUEST = "seat-request"
    SEAT_GIVEN = "seat-given"
    SEAT_TAKEN = "seat-taken"
    SEAT_REFUSED = "seat-refused"
    SITTING_OUT = "sitting-out"
    """An event tells of this, and no table."""


class Ping(Struct):
    """A wish to notify people. `pings.send` decides whom it reaches."""

    occasion: Occasion
    readers: list[int]
    sender: int = 0
    sender_name: str = ""


class Gathering(Struct, omit_defaults=True):
    starts_itself: bool = True
    may_thread: bool = False
    """The bot may open a thread in the channel, as the latest tap there showed."""
    is_arranged: bool = False
    """Something else chose its people and terms, such as an event. Nobody can join it, or change it."""
    seen_at: dict[int, float] = {}
    """When each person in the lobby last tapped something of it."""
    check: ReadyCheck | None = None
    unreached: list[int] = []
    """Those whose DMs were closed when it started by itself. They are pinged in the channel."""
    appointment: Appointment | None = None
    called_at: float | None = None
    """When players were last called for."""
    call: CallForPlayers = field(default_factory=CallForPlayers)
    seat_changes: list[SeatChange] = []
    offers: list[int] = []
    """The ids of the letters that have a Join button."""
    pings: list[Ping] = []
    """Filled by an edit, and turned into letters in the same commit."""

    @property
    def is_for_later(self) -> bool:
        return self.appointment is not None and not self.appointment.is_due
