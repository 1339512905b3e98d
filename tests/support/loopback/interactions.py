"""A tap or a command on its way to the bot, and the token that comes with it."""

import asyncio
from dataclasses import dataclass, field

from tests.support.loopback.messages import LOADING, Message
from tests.support.loopback.places import Channel, User

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = 2, 3, 4, 5
ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
TOKEN_PREFIX = "loopback-interaction-"


@dataclass(eq=False, slots=True)
class Interaction:
    id: int
    type: int
    user: User
    channel: Channel
    data: dict
    created: float
    source: Message | None = None
    """The message that was tapped."""
    answer: int | None = None
    """The type of the bot's callback."""
    answered_at: float | None = None
    original: Message | None = None
    followups: list = field(default_factory=list)
    choices: list | None = None
    form: dict | None = None
    _answered: asyncio.Event | None = None

    @property
    def token(self):
        return f"{TOKEN_PREFIX}{self.id}"

    @property
    def replies(self):
        """The new messages that it brought, the first answer included."""
        is_new = self.original and self.original is not self.source and not self.original.flags & LOADING
        return [self.original, *self.followups] if is_new else self.followups

    def acknowledge(self, answer, now):
        self.answer, self.answered_at = answer, now
        if self._answered:
            self._answered.set()

    async def answered(self):
        """Wait for the first answer. TimeoutError is the client's "This interaction failed"."""
        if self.answer is None:
            self._answered = self._answered or asyncio.Event()
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._answered.wait()
        return self
