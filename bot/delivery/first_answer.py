"""What delivery may do with a tap that has had no answer yet."""

from typing import Protocol

from bot.delivery.post import Shown
from bot.delivery.wire import Parcel


class FirstAnswer(Protocol):
    def begin_deferral(self) -> bool:
        """Requests by the tap's token wait for it."""

    async def edit_tapped(self, parcel: Parcel) -> Shown:
        """As the first answer, or by the tap's token if it is too late for that. Raises Undelivered."""
