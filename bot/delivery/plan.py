"""What delivery is handed: which messages an activity should have, where, and what each should show."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from bot.delivery.limiter import Urgency
from bot.store.activity import AnyKind, Kind, S
from bot.ui.blocks import Screen, Text, saying
from bot.ui.voice import Emojis, Voice

MOST_NOTIFICATION = 2000


class Audience(Enum):
    CHANNEL = auto()
    DM = auto()
    EPHEMERAL = auto()


class NewThread(NamedTuple):
    name: str
    is_private: bool = False


class Leeway(NamedTuple):
    """The receipt for a delivery from `since` to `by` changes nothing before `until`."""

    since: float
    by: float
    until: float


class Wanted(Struct, frozen=True, dict=True):
    audience: Audience
    address: int
    """The channel, or the user."""
    build: Callable[[], Screen]
    urgency: Urgency = Urgency.PANEL
    generation: int = 0
    """When this changes the message is posted anew, which notifies, and the old one is deleted."""
    notification: Callable[[], str] | None = None
    """What a phone shows when it is posted. A screen that pings has its first text by default."""
    keep: bool = False
    """The message stays once it is no longer wanted."""
    once: bool = False
    """If somebody deletes it, or it cannot be delivered, it is not posted again."""
    edit_only: bool = False
    """If it is not there, it is not posted."""
    receipt: object = None
    """Handed back to the activity, in `Delivered`, once the message shows this."""
    fallback: Callable[[], Screen] | None = None
    """For an ephemeral panel whose token is about to die, or a message whose channel takes no files."""
    is_last: bool = False
    """The activity has closed, so a message that is refused is soon given up."""
    gist: object = None
    """Of a board: its discards, melds and votes, whose changes are shown soonest. None until it has any."""
    may_come_late: bool = False
    """Of a board: in a busy bot its posting can wait, and show the hand's first moves."""
    may_follow_up: bool = False
    """Of a DM: in a busy bot it can be posted through the token of its reader's last tap."""
    leeway: Leeway | None = None
    """In a full house such a receipt is held back. Mostly it is never needed, which spares a commit."""
    thread: NewThread | None = None
    """No message at all, but a thread to open in the channel. See `Wanted.new_thread`."""

    @classmethod
    def new_thread(cls, channel: int, thread: NewThread) -> "Wanted":
        """The activity hears `ThreadOpened`, and should then stop wanting it."""
        return cls(Audience.CHANNEL, channel, lambda: saying(thread.name), thread=thread)

    @cached_property
    def screen(self) -> Screen:
        return self.build()

    @property
    def call(self) -> str:
        """The words that its posting notifies with, if any."""
        if self.notification:
            return self.notification()[:MOST_NOTIFICATION]
        if self.screen.pings or self.screen.role_pings:
            texts = (block.text for block in self.screen.blocks if isinstance(block, Text))
            return next(texts)[:MOST_NOTIFICATION]
        return ""

    @property
    def occasion(self) -> object:
        """When this changes, a message that Discord refused is worth another try at once."""
        return self.address, self.generation, self.receipt is None, self.is_last

    @property
    def reader(self) -> int | None:
        """The only user who will see it, or None if anybody can."""
        return None if self.audience is Audience.CHANNEL else self.address


class Plan(NamedTuple):
    messages: Mapping[str, Wanted]
    """By slot. A slot that concerns one person ends in `:` and their id, so that erasure can find it."""
    appearance: object = None
    """If given, messages are looked at again only when this changes. Otherwise they are at each commit."""
    board_place: int | None = None
    """Of a table: the channel that its board is in. The more boards share one, the longer each waits."""
    roll_call: Sequence[int] = ()
    """People to take out of the activity if they have left its server, although no message notifies them."""


class Means(NamedTuple):
    """What screens can use at the moment."""

    emojis: Emojis
    pictures: bool = True

    def adapt(self, say: Voice) -> Voice:
        return say if self.pictures else say.in_words()

    def voice(self, language: str) -> Voice:
        return self.adapt(Voice.for_everybody(language, self.emojis))


Planner: TypeAlias = Callable[[S, Means], Plan]

PLANNERS: dict[AnyKind, Planner[Any]] = {}
"""Every kind of activity that the bot runs."""


def messages_of(kind: Kind[Any, S, Any]) -> Callable[[Planner[S]], Planner[S]]:
    """Registers a kind, with the function that says which messages it should have."""

    def register(planner: Planner[S]) -> Planner[S]:
        PLANNERS[kind] = planner
        return planner

    return register


def dm_slot(user_id: int) -> str:
    return f"dm:{user_id}"


def ephemeral_slot(user_id: int) -> str:
    return f"ephemeral:{user_id}"
