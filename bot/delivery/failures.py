"""What Discord's error codes mean for a delivery, and what they change at the table."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

from bot.delivery.transport import Undelivered
from bot.runtime import Runtime
from bot.tables.lifecycle import close
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Stage

CHORE_WAITS = (1, 2, 4, 8, 16, 30, 30, 60, 60, 120)


class Failure(Enum):
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    TOKEN_DEAD = auto()
    ARCHIVED = auto()
    DENIED = auto()
    RATIONED = auto()
    """A limit that will not lift in a moment, such as the cap on editing old messages."""
    REJECTED = auto()
    """Discord found fault with the request itself."""
    PASSING = auto()
    """Worth another try. The request may even have worked."""


_BY_CODE = {
    10008: Failure.MESSAGE_GONE,
    10003: Failure.CHANNEL_GONE,
    160005: Failure.CHANNEL_GONE,  # A locked thread.
    10015: Failure.TOKEN_DEAD,
    10062: Failure.TOKEN_DEAD,
    50027: Failure.TOKEN_DEAD,
    50083: Failure.ARCHIVED,
    50001: Failure.DENIED,
    50007: Failure.DENIED,
    50013: Failure.DENIED,
    50278: Failure.DENIED,
    30046: Failure.RATIONED,
    40003: Failure.PASSING,  # Opening DMs too quickly.
}
_BY_STATUS = {400: Failure.REJECTED, 403: Failure.DENIED, 413: Failure.REJECTED, 429: Failure.RATIONED}


def diagnose(error: Undelivered) -> Failure:
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Failure.PASSING)


async def patiently(
    runtime: Runtime, turn: Callable[[], Awaitable[None]], chore: Callable[[], Awaitable[object]]
) -> None:
    """Tries a chore for some minutes, for as long as its failures may pass."""
    for wait in (*CHORE_WAITS, None):
        await turn()
        try:
            await chore()
            return
        except Undelivered as error:
            if wait is None or diagnose(error) not in (Failure.PASSING, Failure.RATIONED):
                raise
            await runtime.sleep(max(wait, error.retry_after))


def lose_channel(draft: Draft, channel: int) -> None:
    """A table outlives its thread, but not its channel."""
    table = draft.table
    if channel == table.thread:
        table.thread = None
    elif channel == table.channel:
        close(draft, Ending.UNREACHABLE)


def lose_access(draft: Draft) -> None:
    """Play goes on by DM without a board, as long as anybody can be reached that way."""
    table = draft.table
    if table.stage is Stage.LOBBY or all(seat.dm_closed for _, seat, _ in table.people):
        close(draft, Ending.UNREACHABLE)
