"""Whether somebody is still in a server, and may use a channel there.

Discord tells of members' leaving only with a privileged intent. So each is asked about when it matters, never
under a lock, and the answer is remembered for a short while.
"""

from collections.abc import Callable, Coroutine
from enum import Enum, auto
from typing import Any, TypeVar

import discord

from bot.delivery.limiter import Limiter, Urgency
from bot.delivery.transport import Transport, Undelivered
from bot.runtime import Runtime
from engine.model.clock import HOUR, MINUTE

FOR_A_TAP = 5.0
FOR_A_MESSAGE = MINUTE
FOR_A_MATCH = HOUR
"""How old an answer may be. A running match asks seldom, because its messages are many."""
MOST_REMEMBERED = 20_000
_NO_SUCH = (10003, 10007, 10013)
"""Channel, member and user."""

T = TypeVar("T")


class Access(Enum):
    FULL = auto()
    TIMED_OUT = auto()
    NOT_THIS_CHANNEL = auto()
    GONE = auto()
    UNKNOWN = auto()
    """Discord did not say."""


class Members:
    def __init__(
        self, client: discord.Client, transport: Transport, limiter: Limiter, runtime: Runtime
    ) -> None:
        self._client = client
        self._transport = transport
        self._limiter = limiter
        self._runtime = runtime
        self._known: dict[tuple[int, int], tuple[float, discord.Member | None]] = {}
        """By server and user, oldest first."""

    def saw(self, user: discord.User | discord.Member) -> None:
        """A tap in a server shows that its maker is a member."""
        if isinstance(user, discord.Member):
            self._remember(user.guild.id, user.id, user)

    def last_seen(self, guild_id: int, user_id: int) -> discord.Member | None:
        return self._known.get((guild_id, user_id), (0, None))[1]

    def knows(self, guild_id: int, user_id: int, within: float) -> bool:
        known = self._known.get((guild_id, user_id))
        return known is not None and known[0] > self._runtime.now() - within

    async def find(self, guild: discord.Guild, user_id: int, within: float) -> discord.Member | None:
        """None if they have gone, or Discord did not say."""
        is_known = await self._learn(guild, user_id, within, Urgency.PROMPT)
        return self.last_seen(guild.id, user_id) if is_known else None

    async def private_thread(self, channel_id: int) -> discord.Thread | None:
        """None for any other channel, and for one that is gone. Raises Undelivered."""
        # The bot is not told of archived threads.
        place = self._client.get_channel(channel_id) or await self._look_up(
            self._client.fetch_channel, channel_id
        )
        return place if isinstance(place, discord.Thread) and place.is_private() else None

    async def is_in(self, thread: discord.Thread, user_id: int) -> bool:
        """Raises Undelivered."""
        return await self._look_up(thread.fetch_member, user_id) is not None

    async def access(
        self, guild_id: int, channel_id: int, user_id: int, within: float, urgency: Urgency = Urgency.PROMPT
    ) -> Access:
        """For a channel that the bot does not know, such as an archived thread, being a member is enough."""
        guild = self._client.get_guild(guild_id)
        if guild is None or not await self._learn(guild, user_id, within, urgency):
            return Access.UNKNOWN
        if (member := self.last_seen(guild_id, user_id)) is None:
            return Access.GONE
        channel = guild.get_channel_or_thread(channel_id)
        channel = channel.parent if isinstance(channel, discord.Thread) else channel
        if channel and not channel.permissions_for(member).view_channel:
            return Access.NOT_THIS_CHANNEL
        until = member.timed_out_until
        return Access.TIMED_OUT if until and until.timestamp() > self._runtime.now() else Access.FULL

    async def _learn(self, guild: discord.Guild, user_id: int, within: float, urgency: Urgency) -> bool:
        """False if the answer is too old, and Discord gave no new one."""
        if not self.knows(guild.id, user_id, within):
            try:
                self._remember(guild.id, user_id, await self._look_up(guild.fetch_member, user_id, urgency))
            except Undelivered:
                return False
        return True

    async def _look_up(
        self, fetch: Callable[[int], Coroutine[Any, Any, T]], id: int, urgency: Urgency = Urgency.PROMPT
    ) -> T | None:
        await self._limiter.turn(urgency)
        try:
            found: T = await self._transport.request(fetch(id))
        except Undelivered as error:
            if error.code in _NO_SUCH:
                return None
            raise
        return found

    def _remember(self, guild_id: int, user_id: int, member: discord.Member | None) -> None:
        now = self._runtime.now()
        self._known.pop((guild_id, user_id), None)
        self._known[guild_id, user_id] = now, member
        while len(self._known) > MOST_REMEMBERED or next(iter(self._known.values()))[0] < now - FOR_A_MATCH:
            del self._known[next(iter(self._known))]
