"""An event's stored state. Times are Unix seconds, and entrants are known by their keys in `entrants`."""

from enum import StrEnum
from typing import Any, TypeAlias

from msgspec import Struct, field

from bot.events.seating import MOST_PLAYERS, Seating
from bot.store.activity import ActivityDraft, new_id
from bot.tables.table import Visitor
from engine.game import Game
from engine.games import GAMES
from engine.model.clock import DAY

MOST_OPEN_EVENTS = 10
"""In one server."""
LONGEST_NAME = 40
SEATS_RULE = "seats"
"""The house rule of a game that can be played by fewer."""


class Format(StrEnum):
    CLUB_NIGHT = "night"
    TOURNAMENT = "tournament"
    LEAGUE = "league"


class Leftover(StrEnum):
    """What becomes of those who do not fill a table."""

    WAIT = "wait"
    FEWER = "fewer"
    COMPUTERS = "computers"


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"
    MISSED = "missed"


class EventTerms(Struct, omit_defaults=True):
    """What the organisers chose."""

    name: str
    format: Format
    rules: str
    options: dict[str, Any]
    pace: str
    hands: int
    in_person: bool = False
    rounds: int = 3
    swiss: bool = False
    final: bool = False
    leftover: Leftover = Leftover.WAIT
    place_points: list[int] = []
    """From first to last. Without any, the points as paid count."""
    round_limit: float = 0
    window: float = 7 * DAY
    """How long each table of a league has to start."""
    first_start: float | None = None
    weekly: bool = False
    zone: str = "UTC"

    @property
    def game(self) -> Game:
        return GAMES[self.rules]

    @property
    def seats(self) -> int:
        return self.game.seats(self.game.read_options(self.options))

    @property
    def fewest_seats(self) -> int:
        """With how few the game can be played."""
        values = [value for rule in self.game.house_rules if rule.name == SEATS_RULE for value in rule.values]
        return min((value for value in values if isinstance(value, int)), default=self.seats)

    @property
    def fewest_people(self) -> int:
        """For whom a table is opened."""
        if self.leftover is Leftover.COMPUTERS and not self.in_person:
            return 1
        return self.seats if self.leftover is Leftover.WAIT else self.fewest_seats


class Entrant(Struct, omit_defaults=True):
    user: Visitor | None
    """None once they have been erased."""
    is_in: bool = True
    is_barred: bool = False
    """An organiser dropped them, and only an organiser can bring them back."""
    seen_at: float = 0
    """When they joined or checked in. If that was just now, their next table need not call them."""
    is_checked_in: bool = False
    misses: int = 0
    """Of matches, running."""
    waits: int = 0
    """How often they have sat out at a club night."""
    is_sitting_out: bool = False


class Result(Struct, array_like=True):
    entrant: int
    score: int
    place: int
    shared_by: int = 1


class EventMatch(Struct, omit_defaults=True):
    number: int
    round: int
    """From 1, and 0 at a club night."""
    entrants: list[int]
    """By seat. Computers have any seats after these."""
    seats: int
    table: int = 0
    """0 if it is played in person."""
    thread: int | None = None
    has_started: bool = False
    is_over: bool = False
    results: list[Result] = []
    excused: list[int] = []
    """They came, but no hand was finished."""
    is_void: bool = False
    give_up_at: float | None = None
    """Its table was told to end. One that is too broken to answer holds nothing up beyond this."""
    reported: list[int] = []
    """Scores from real tiles, until another player confirms them."""
    reporter: int = 0
    reports: int = 0


class Deed(StrEnum):
    ADD = "add"
    DROP = "drop"
    SUBSTITUTE = "substitute"
    SWAP = "swap"
    END_TABLE = "end-table"
    VOID = "void"
    UNVOID = "unvoid"
    ADJUST = "adjust"
    SCORES = "scores"
    TERMS = "terms"


class Act(Struct, omit_defaults=True):
    """Something that an organiser did, which the card shows."""

    deed: Deed
    entrants: list[int] = []
    match: int = 0
    points: int = 0
    reason: str = ""


class Event(Struct, omit_defaults=True, kw_only=True):
    id: int = field(default_factory=new_id)
    guild: int
    channel: int
    parent: int | None = None
    has_no_channel: bool = False
    """`channel` was deleted, and its matches go on by DM until it is moved."""
    maker: int
    """0 once they have been erased."""
    language: str
    terms: EventTerms
    may_thread: bool = False
    most_tables: int = MOST_PLAYERS
    """How many the channel and the server allow."""
    week: int = 0
    starts_at: float | None = None
    ends_at: float | None = None
    """When a club night's last hands are called."""

    phase: Phase = Phase.SIGN_UP
    entrants: dict[int, Entrant] = {}
    matches: list[EventMatch] = []
    acts: list[Act] = []
    active_at: float = 0
    """When somebody last joined, or a match ended."""
    check_in_until: float = 0

    queue: list[int] = []
    """Of a club night: who is free, with the next to sit down first."""
    short_table_at: float | None = None
    """When those in the queue stop waiting for a full table."""

    rounds: list[Seating] = []
    """Those that have been called."""
    planned: list[Seating] = []
    round_began_at: float = 0
    is_reminded: bool = False
    has_final: bool = False
    """The last of `rounds` is the final table."""
    is_held: bool = False
    """The next round is seated, but not called until an organiser says so."""
    last_hand_at: float | None = None
    cut_off_at: float | None = None
    is_ending: bool = False
    ended_at: float = 0
    is_followed: bool = False
    """It has closed, and the next of a weekly series has been seen to."""
    card_posts: int = 0
    outages_until: float = 0

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.SIGN_UP, Phase.CHECK_IN, Phase.PLAYING)

    @property
    def is_club_night(self) -> bool:
        return self.terms.format is Format.CLUB_NIGHT

    @property
    def capacity(self) -> int:
        """So that no round can need more tables than there may be."""
        return (
            MOST_PLAYERS if self.terms.in_person else min(MOST_PLAYERS, self.most_tables * self.terms.seats)
        )

    @property
    def playing(self) -> list[int]:
        """The entrants who are still in."""
        return [key for key, entrant in self.entrants.items() if entrant.is_in]

    @property
    def open_matches(self) -> list[EventMatch]:
        return [match for match in self.matches if not match.is_over]

    def key_of(self, user_id: int) -> int | None:
        return next((key for key, one in self.entrants.items() if one.user and one.user.id == user_id), None)

    def match_of(self, key: int | None) -> EventMatch | None:
        """The open one."""
        return next((match for match in self.open_matches if key in match.entrants), None)

    def user_ids(self, keys: list[int]) -> list[int]:
        return [user.id for key in keys if (user := self.entrants[key].user)]


EventDraft: TypeAlias = ActivityDraft[Event]
