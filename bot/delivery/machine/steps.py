"""What can be done next about a message."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from bot.delivery.limiter import Urgency
from bot.delivery.plan import NewThread, Wanted
from bot.delivery.post import Sending, Token, Upload
from bot.store.outcomes import Outcome
from bot.ui.blocks import Screen


@dataclass(frozen=True)
class Wait:
    until: float
    """Infinite if there is nothing to do until something changes."""


@dataclass(frozen=True)
class Save:
    """Store the post."""


@dataclass(frozen=True)
class Report:
    outcome: Outcome


@dataclass(frozen=True)
class Address:
    """Find the channel for a new message, and choose its nonce. Gives a `Sending` and perhaps a token."""

    wanted: Wanted


@dataclass(frozen=True)
class Send:
    sending: Sending
    wanted: Wanted | None
    """None if the message is no longer wanted. It may have been sent, and its nonce is the way to find it."""
    screen: Screen
    token: Token | None
    is_repeat: bool
    changes: int


@dataclass(frozen=True)
class Search:
    """Look in the channel for a message that may have been sent. Gives its id, or None."""

    sending: Sending
    wanted: Wanted | None


@dataclass(frozen=True)
class Edit:
    channel: int
    message: int
    token: Token | None
    wanted: Wanted
    screen: Screen
    kept: Mapping[str, Upload]
    changes: int
    is_answer: bool = False
    """It is the first answer to the tap that brought `token`, which spares a round trip."""


@dataclass(frozen=True)
class Defer:
    """Answer a tap with nothing, since the next step is no edit that could be its answer."""

    token: Token


@dataclass(frozen=True)
class LastEdit:
    """Leave an ephemeral message saying how to get it back, before its token dies."""

    token: Token
    wanted: Wanted
    screen: Screen


@dataclass(frozen=True)
class Replace:
    """Send a new ephemeral message in place of one that cannot be edited."""

    message: int
    token: Token
    wanted: Wanted
    changes: int


@dataclass(frozen=True)
class Dismiss:
    """Delete a message through its token. Gives whether that worked."""

    token: Token


@dataclass(frozen=True)
class Delete:
    channel: int
    message: int


@dataclass(frozen=True)
class OpenThread:
    wanted: Wanted
    thread: NewThread


Request: TypeAlias = (
    Save
    | Report
    | Address
    | Send
    | Search
    | Edit
    | Defer
    | LastEdit
    | Replace
    | Dismiss
    | Delete
    | OpenThread
)
Step: TypeAlias = Wait | Request


def queue_for(step: Request) -> Urgency | None:
    """Where a step waits for Discord's global limit, or None if it does not count toward that."""
    match step:
        case Send(token=None, is_repeat=True) | Search():
            # Discord soon forgets a nonce, so a repeat waits behind no backlog.
            return Urgency.PROMPT
        case Send(token=None, wanted=wanted):
            return min(wanted.urgency, Urgency.PANEL) if wanted else Urgency.PANEL
        case Edit(token=None, wanted=wanted):
            return wanted.urgency
        case Delete():
            return Urgency.BOARD
        case OpenThread():
            return Urgency.PANEL
    return None
