"""What delivery can tell an activity about one of its messages."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Delivered:
    """The message shows what was wanted. Only one that asked for a receipt is reported."""

    receipt: object
    at: float | None = None
    """When, if that was not just now."""


@dataclass(frozen=True)
class DmClosed:
    user: int


@dataclass(frozen=True)
class ChannelGone:
    """The channel was deleted, or it is a thread that was locked."""

    channel: int


@dataclass(frozen=True)
class Refused:
    """A channel would not take the message. Delivery tries again later."""

    code: int
    is_denied: bool
    """The bot lacks a permission. Otherwise Discord found fault with the message."""
    is_posted: bool
    """The message is there, and only its edit was refused."""
    receipt: object


@dataclass(frozen=True)
class ThreadOpened:
    thread: int | None
    """None if it could not be made."""


Outcome: TypeAlias = Delivered | DmClosed | ChannelGone | Refused | ThreadOpened
