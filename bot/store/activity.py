"""An activity is anything that is stored, has deadlines and shows messages, such as a table or a letter.

Its `Kind` holds the rules. The store does the rest: lock, copy, edit, advance, commit, tell.
"""

import secrets
from collections.abc import Sequence
from random import Random
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct, json

from bot.settings import Settings
from bot.store.outcomes import Outcome

if TYPE_CHECKING:
    from bot.store.letters import Letter
    from bot.store.rulings import Expel, Move

Span: TypeAlias = tuple[float, float]


class State(Protocol):
    """The fields that every kind's stored struct has. `guild` and `channel` are 0 where there is none."""

    id: int
    guild: int
    channel: int
    outages_until: float
    """Outages up to this time have been given back to it."""


T = TypeVar("T", bound=State)


def new_id() -> int:
    """It cannot be guessed, and fits a JSON number."""
    return secrets.randbits(52)


class Snapshot(Generic[T]):
    """What has been committed. It never changes: each commit makes a new one."""

    def __init__(self, state: T, encoded: bytes) -> None:
        self.state = state
        self.encoded = encoded


S = TypeVar("S", bound=Snapshot[Any])
D = TypeVar("D", bound="ActivityDraft[Any]")


class ActivityDraft(Generic[T]):
    """A copy to make changes to. It becomes the activity only once it is committed."""

    def __init__(self, state: T, now: float, random: Random) -> None:
        self.state = state
        self.now = now
        self.random = random
        self.heard_until = now
        """Every tap made before this time has arrived. Only a deadline before it may cost anybody."""
        self.forgiven_until = now
        """Stored as `outages_until`. It lags `now`, since the connection may have died unnoticed."""
        self.notes: list[tuple[int, bytes]] = []
        self.opened: list[tuple[AnyKind, ActivityDraft[Any]]] = []

    def tell(self, activity_id: int, note: Struct) -> None:
        """Stores a note in this commit. The other activity's `Kind.told` applies it, exactly once."""
        self.notes.append((activity_id, json.encode(note)))

    def open(self, kind: "Kind[Any, Any, D]", state: State) -> D:
        """Opens another activity in this commit, and gives its draft."""
        draft = kind.first_draft(state, self.now, self.random)
        self.opened.append((kind, draft))
        return draft


class Kind(Generic[T, S, D]):
    """The rules of one kind of activity. It holds no state, and never talks to Discord.

    Most kinds subclass `PlainKind`. Which messages a kind has is told to delivery, by `messages_of`.
    """

    name: str
    """Stored with each activity, so never changed."""
    state_type: type[T]
    missing = "no-such-activity"
    broken = "activity-fault"
    """The refusals for one that does not exist, and for one that raised."""
    is_played = False
    """Those who take part in one are playing in its server, which a barred person may not."""

    def read(self, connection: Connection, encoded: bytes) -> S:
        raise NotImplementedError

    def draft(self, snapshot: S, now: float, random: Random) -> D:
        raise NotImplementedError

    def first_draft(self, state: T, now: float, random: Random) -> D:
        raise NotImplementedError

    def snapshot(self, draft: D, encoded: bytes) -> S:
        raise NotImplementedError

    async def advance(self, draft: D, settings: Settings) -> None:
        """Does whatever is due. It runs after every edit, and at `wake_at`."""

    def wake_at(self, state: T) -> float | None:
        """When `advance` next has something to do, or when the activity expires."""
        raise NotImplementedError

    def deadline(self, state: T) -> float | None:
        """When somebody's silence will next cost them. The connection is checked before it does."""
        return None

    def is_open(self, state: T) -> bool:
        raise NotImplementedError

    def is_in_play(self, state: T) -> bool:
        """Whether its people are making moves, which must never wait for a check that they are members."""
        return False

    def is_expired(self, state: T, now: float) -> bool:
        """Whether to delete it."""
        raise NotImplementedError

    def people(self, state: T) -> dict[int, bool]:
        """Everybody whom the state names, and whether they take part."""
        raise NotImplementedError

    def own_part(self, state: T, user_id: int) -> object:
        """What the state holds about one person, for their copy of their data. It names nobody else."""
        return None

    def forget(self, draft: D, user_id: int) -> None:
        """Takes out somebody who is being erased, as far as that can be done now.

        An open activity that still names them holds their erasure up. A closed one is deleted with them.
        """

    def forgive(self, draft: D, outages: Sequence[Span]) -> None:
        """Gives back the time for which the bot could not hear anybody. See `time_lost`."""

    def heard(self, draft: D, slot: str, outcome: Outcome) -> None:
        """Takes note of what became of one of its messages."""

    def told(self, draft: D, note: bytes) -> None:
        """Applies another activity's note. If this raises a `Refusal`, the note is dropped."""
        raise NotImplementedError

    def restored(self, draft: D) -> None:
        """It has come back from a backup. Any secret that it holds may have been shown since."""

    def lost(self, state: T, now: float) -> "list[Letter]":
        """A restore has done away with it while it was open. Gives the letters that say so."""
        return []

    def lose_place(self, draft: D) -> None:
        """The bot was taken out of its server."""

    def lose_channel(self, draft: D) -> None:
        """Its channel was deleted."""
        self.lose_place(draft)

    def move(self, draft: D, to: "Move") -> None:
        """It has been given another channel."""

    def expel(self, draft: D, ruling: "Expel") -> None:
        """Takes out somebody who is barred or gone."""

    def mark_void(self, draft: D, reason: str | None) -> None:
        """A manager has voided its match or, with no reason, let it count again."""

    def set_aside(self, draft: D) -> bool:
        """Stops an activity that raised. If this gives False it is left as it is, and tried again later."""
        return False

    def has_more_to_save(self, before: S, draft: D) -> bool:
        """Whether `save` has something to write although the state is unchanged."""
        return False

    def save(self, connection: Connection, before: S | None, draft: D, settings: Settings) -> None:
        """Writes what belongs in other SQL tables, in the same transaction. It may raise a `Refusal`."""


AnyKind: TypeAlias = Kind[Any, Any, Any]


class PlainKind(Kind[T, Snapshot[T], ActivityDraft[T]]):
    """A kind that is wholly held in one struct."""

    def read(self, connection: Connection, encoded: bytes) -> Snapshot[T]:
        return Snapshot(json.decode(encoded, type=self.state_type), encoded)

    def draft(self, snapshot: Snapshot[T], now: float, random: Random) -> ActivityDraft[T]:
        return ActivityDraft(json.decode(snapshot.encoded, type=self.state_type), now, random)

    def first_draft(self, state: T, now: float, random: Random) -> ActivityDraft[T]:
        return ActivityDraft(state, now, random)

    def snapshot(self, draft: ActivityDraft[T], encoded: bytes) -> Snapshot[T]:
        return Snapshot(draft.state, encoded)


def time_lost(state: State, outages: Sequence[Span]) -> float:
    """The seconds of outage that this state has not yet been given back."""
    since, lost = state.outages_until, 0.0
    for began, ended in outages:
        if ended > since:
            since, lost = ended, lost + ended - max(began, since)
    return lost
