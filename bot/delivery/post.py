"""What is stored about one of an activity's messages."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

TOKEN_LIFE = 14 * 60
"""Discord allows fifteen minutes. The last is left for the final edit of an ephemeral panel."""
EVERYBODY = 0


class Upload(NamedTuple):
    key: str
    id: str


class Shown(Struct, frozen=True):
    """What a message is known to show."""

    message: int
    digest: str
    uploads: Mapping[str, Upload] = {}
    periods: Mapping[str, str] = {}
    """The `Picture.period` of each file that has one, by its name."""


class Token(Struct, frozen=True):
    """An interaction's token: it edits one message, outside the global limit."""

    secret: str
    handle: str
    until: float

    def __repr__(self) -> str:
        return f"Token(until={self.until})"

    def for_message(self, message: int) -> "Token":
        """For one of the interaction's follow-ups."""
        return replace(self, handle=str(message))


class Sending(Struct, frozen=True):
    """Stored before a message is sent, so that sending it again after a crash makes no second one."""

    channel: int
    nonce: str
    is_follow_up: bool = False
    at: float = 0
    call: str = ""
    """If not empty, the message is first sent as these plain words, which a notification can show."""
    reader: int | None = None
    """As in `Post`."""

    @property
    def mark(self) -> int:
        """The message carries this as a component's id, to be found by once its nonce is forgotten."""
        return 1 << 30 | int(self.nonce[:7], 16)


class Post(Struct, frozen=True, omit_defaults=True):
    channel: int = 0
    """0 for an ephemeral message, which only its token reaches."""
    message: int | None = None
    generation: int = 0
    keep: bool = False
    shown: Shown | None = None
    """None while it is not known what the message shows."""
    token: Token | None = None
    sending: Sending | None = None
    trash: tuple[tuple[int, int], ...] = ()
    """Channels and messages that are still to be deleted."""
    reader: int | None = None
    """Whom it was posted for: a user, or `EVERYBODY`. None if that was not recorded."""
    is_spent: bool = False
    """It was to be sent once, and has been."""

    def lost(self) -> "Post":
        return replace(self, message=None, shown=None, token=None)

    def discarded(self) -> "Post":
        if self.message and self.channel:
            return replace(self.lost(), trash=(*self.trash, (self.channel, self.message)))
        return self.lost()

    @property
    def is_empty(self) -> bool:
        return not (self.message or self.sending or self.trash or self.is_spent)
