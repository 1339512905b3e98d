"""A table's stored state: who sits where, and what is being waited for. Times are Unix seconds."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import Any

from msgspec import Struct, field, structs

from bot.tables.event_link import EventLink
from bot.tables.gathering.stored import Gathering
from bot.tables.news.stored import Figures, HandEnd, Remark, Verdict
from bot.tables.timing.stored import Veil, Wait
from bot.words import language_of
from data.daily.boards import Summary
from data.matches.finished import Participant, code_of
from data.matches.ratings import RatingChange
from data.preferences import Person
from engine.game import Game
from engine.games import GAMES
from engine.model.clock import ALL_PACES, UNTIMED, Pace
from engine.play.match import Match
from engine.play.orders import Orders, Plan

MOST_GUESTS = 25
MORE_TIME = 3
"""How many times the usual turn and claim a seat with more time has."""


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    CLOSED = "closed"


class Pause(StrEnum):
    AWAY = "away"
    VOTE = "vote"
    FAULT = "fault"


class Ending(StrEnum):
    FINISHED = "finished"
    VOTED = "voted"
    DESERTED = "deserted"
    EXPIRED = "expired"
    CANCELLED = "cancelled"
    MANAGER = "manager"
    UNREACHABLE = "unreachable"
    EVENT = "event"


class Motion(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    END = "end"
    COMPUTER = "computer"
    NEWCOMER = "newcomer"
    MORE_TIME = "more_time"
    USUAL_TIME = "usual_time"


class Vote(Struct):
    number: int
    motion: Motion
    seat: int | None
    expires_at: float
    ayes: list[int] = []
    noes: list[int] = []
    quiet: bool = False
    """Its caller had lately sent the others a vote, so this one came as no new message."""


class Visitor(Struct, frozen=True):
    """A person, as their latest tap or command showed them."""

    id: int
    name: str
    locale: str
    person: Person

    @property
    def language(self) -> str:
        """The one that they chose, or else their Discord client's."""
        return self.person.language or language_of(self.locale)


class Seat(Struct, omit_defaults=True):
    """Held by a person (`user`) or by a computer (`computer`, its level)."""

    user: Visitor | None = None
    computer: str | None = None
    dm_closed: bool = False
    dm_advised: bool = False
    """They have acted on the advice about closed DMs, which is never given again."""
    own_thread: int | None = None
    """A private thread that tells them of claims while their DMs are closed. 0 if there can be none."""
    own_threads_lost: int = 0
    unreached_at: tuple[int, int] | None = None
    """The hand, and the length of its story, when it turned out that there can be no such thread."""
    substitute: bool = False
    first_hand: int = 1
    vacant: bool = False
    """The table voted to let a newcomer have it."""

    away: bool = False
    timeouts: int = 0
    excused: bool = False
    """They stopped when everybody did, and have not been seen since play went on."""
    left_behind: bool = False
    """Others have played on while they were away."""
    more_time: bool = False
    bank: float = 0
    wait: Wait | None = None
    notices: int = 0
    """Goes up whenever the panel should come as a new message."""
    nudge_at: float | None = None
    """When to send news that came in their quiet hours."""
    rang_at: float | None = None
    """When a vote of theirs last came to the others as a new message."""
    ready: bool = False

    orders: Orders = field(default_factory=Orders)
    plan: Plan = field(default_factory=Plan)
    seen: int = 0
    """How many lines of the hand's story came before their own last move."""
    done_for: list[tuple[int, str, str]] = []
    """What was answered for them since: the story's line, why, and the action."""
    hands_seen: int = 0
    """How many hands had ended at their own last move."""
    spoke_at: float | None = None
    holiday_until: float = 0

    @property
    def is_awaited(self) -> bool:
        """The table pauses for them, rather than time them out or play on without them."""
        return self.excused and not self.left_behind


class Daily(Struct):
    """What makes a table somebody's try at a daily hand."""

    date: date
    guild: int
    """The server in which it was last opened, whose board gives its place. 0 for a DM."""
    summary: Summary | None = None


class Table(Struct, omit_defaults=True):
    id: int
    guild: int
    channel: int
    host: int
    rules: str
    options: dict[str, Any]
    pace: str
    length: int
    """In hands. With 0 the table keeps dealing until its players stop it."""
    language: str
    next_shuffle: bytes
    """Drawn a hand ahead, so that its commitment is public before the deal."""
    opened_at: float
    parent: int | None = None
    """If `channel` is a thread, the channel that it is in."""
    has_no_channel: bool = False
    """`channel` was deleted, and the match goes on by DM alone."""
    seats: list[Seat] = []
    length_chosen: bool = False
    """The host chose `length`, so it does not follow the pace."""
    practice: bool = False
    fewest_rated_seats: int = 0
    """As its server had it when it opened. A smaller table is practice."""
    ready_hints: bool = True
    daily: Daily | None = None
    invite_only: bool = False
    invited: list[int] = []
    removed: list[int] = []
    barred: list[str] = []
    """Fingerprints of those who were removed from the lobby, and have since been erased."""
    gathering: Gathering = field(default_factory=Gathering)

    stage: Stage = Stage.LOBBY
    expires_at: float = 0
    outages_until: float = 0
    """The clocks make up for every outage that ended by this time."""

    match: Match | None = None
    started_at: float = 0
    former: list[Participant] = []
    wants_thread: bool = False
    thread: int | None = None
    lobby_posts: int = 0
    board_posts: int = 0
    """These go up when a buried card or board is to be posted again."""
    veil: Veil | None = None
    veil_drawn_at: float = 0
    """When it was last left to chance whether there would be a veil."""
    is_new_hand: bool = False
    """That has not yet been done for this hand's deal."""
    computer_at: float | None = None
    announced: bool = False
    """The latest hand's settlement has been shown in the channel."""
    next_hand_at: float | None = None
    paused: Pause | None = None
    vote: Vote | None = None
    votes_called: int = 0
    verdict: Verdict | None = None
    remarks: list[Remark] = []
    """Each seat's latest, oldest first."""
    hand_ends: list[HandEnd] = []
    """The latest, and all that somebody has not seen."""
    lost_while_away: list[int] = []
    """The seats whose first holders were away when they lost them."""

    ending: Ending | None = None
    refused_with: int | None = None
    """Discord's error code, if the lobby closed because its card was refused."""
    ratings: dict[int, RatingChange] = {}
    figures: Figures | None = None
    firsts: list[tuple[int, int, str]] = []
    """What has been added to players' collections: the hand's number, the seat, and the name."""
    rematch: int | None = None
    void_reason: str | None = None
    """Why a manager has voided its match, if one has."""
    event: EventLink | None = None

    @property
    def game(self) -> Game:
        return GAMES[self.rules]

    @property
    def timing(self) -> Pace:
        return ALL_PACES[self.pace]

    def timing_of(self, *seats: Seat) -> Pace:
        """That of the slowest of these seats."""
        pace = self.timing
        if pace.over_days or not any(seat.more_time for seat in seats):
            return pace
        return structs.replace(pace, turn=MORE_TIME * pace.turn, claim=MORE_TIME * pace.claim)

    def notifies(self, seat: Seat) -> bool:
        """Whether each of this seat's prompts comes as a new message."""
        return self.timing.notifies or bool(seat.user and seat.user.person.prompt_messages)

    @property
    def is_untimed(self) -> bool:
        return self.pace == UNTIMED

    @property
    def is_solo(self) -> bool:
        """One person and computers, with no channel: a table in a DM, or a daily hand."""
        return not self.guild

    @property
    def size(self) -> int:
        return self.game.seats(self.game.read_options(self.options))

    @property
    def is_too_small_to_rate(self) -> bool:
        return self.size < self.fewest_rated_seats

    @property
    def code(self) -> str:
        """A short name that tells one player's tables apart."""
        return code_of(self.id)

    @property
    def place(self) -> int:
        """The channel or thread that the board is in."""
        return self.thread or self.channel

    @property
    def people(self) -> list[tuple[int, Seat, Visitor]]:
        return [(number, seat, seat.user) for number, seat in enumerate(self.seats) if seat.user]

    @property
    def present(self) -> list[int]:
        """The seats of the people who are not away."""
        return [number for number, seat, _ in self.people if not seat.away]

    def add_guests(self, guests: Sequence[int]) -> None:
        """Discord's picker can show only so many, so the earliest make room."""
        self.invited = [*(old for old in self.invited if old not in guests), *guests][-MOST_GUESTS:]

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, _, user in self.people if user.id == user_id), None)
