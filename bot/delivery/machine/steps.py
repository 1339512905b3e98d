"""What can be done next about a message."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from bot.delivery.limiter import Urgency
from bot.delivery.plan import NewThread, Wanted
from bot.delivery.post import Sending, Token, Upload
from bot.store.outcomes import Outcome
from bot.ui.blocks import Screen


class Wait(Struct, frozen=True):
    until: float
    """Infinite if there is nothing to do until something changes."""


class Save(Struct, frozen=True):
    """Store the post."""


class Report(Struct, frozen=True):
    outcome: Outcome


class Address(Struct, frozen=True):
    """Find the channel for a new message, and choose its nonce. Gives a `Sending` and perhaps a token."""

    wanted: Wanted


class Send(Struct, frozen=True):
    sending: Sending
    wanted: Wanted | None
    """None if the message is no longer wanted. It may have been sent, and its nonce is the way to find it."""
    screen: Screen
    token: Token | None
    is_repeat: bool
    changes: int


class Search(Struct, frozen=True):
    """Look in the channel for a message that may have been sent. Gives its id, or None."""

    sending: Sending
    wanted: Wanted | None


class Edit(Struct, frozen=True):
    channel: int
    message: int
    token: Token | None
    wanted: Wanted
    screen: Screen
    kept: Mapping[str, Upload]
    changes: int
    is_answer: bool = False
    """It is the first answer to the tap that brought `token`, which spares a round trip."""


class Defer(Struct, frozen=True):
    """Answer a tap with nothing, since the next step is no edit that could be its answer."""

    token: Token


class LastEdit(Struct, frozen=True):
    """Leave an ephemeral message saying how to get it back, before its token dies."""

    token: Token
    wanted: Wanted
    screen: Screen


class Replace(Struct, frozen=True):
    """Send a new ephemeral message in place of one that cannot be edited."""

    message: int
    token: Token
    wanted: Wanted
    changes: int


class Dismiss(Struct, frozen=True):
    """Delete a message through its token. Gives whether that worked."""

    token: Token


class Delete(Struct, frozen=True):
    channel: int
    message: int


class OpenThread(Struct, frozen=True):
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
