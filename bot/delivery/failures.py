"""What Discord's error codes mean for a delivery."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

from bot.delivery.transport import Undelivered
from bot.runtime import Runtime

CHORE_WAITS = (1, 2, 4, 8, 16, 30, 30, 60, 60, 120)
DMS_CLOSED = 50007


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
    DMS_CLOSED: Failure.DENIED,
    10013: Failure.DENIED,  # No such user.
    50033: Failure.DENIED,  # Nobody that a DM can go to.
    50013: Failure.DENIED,
    50278: Failure.DENIED,
    30046: Failure.RATIONED,
    40003: Failure.PASSING,  # Opening DMs too quickly.
}
_BY_STATUS = {401: Failure.PASSING, 403: Failure.DENIED, 408: Failure.PASSING, 429: Failure.RATIONED}


def diagnose(error: Undelivered) -> Failure:
    otherwise = Failure.REJECTED if 400 <= error.status < 500 else Failure.PASSING
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, otherwise)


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
