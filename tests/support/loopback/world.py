"""All that the imitation knows, and what a server's moderators can do to it."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass

from discord import Permissions
from discord.utils import DISCORD_EPOCH

from tests.support.loopback.faults import Faults
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.interactions import TOKEN_SECONDS, Interaction
from tests.support.loopback.messages import Message
from tests.support.loopback.people import Person
from tests.support.loopback.places import DM, TEXT, THREAD, Channel, Guild
from tests.support.loopback.rates import Limiter

NONCE_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Change:
    """What one request did. An answer that writes a message is one change, not two."""

    kind: str
    """One of "create", "edit", "delete", or "answer" for an answer that touches no message."""
    time: float
    route: str
    counted: bool
    uploaded: int
    message: Message | None
    answered: Interaction | None


class World:
    def __init__(self, rates, shards, seed):
        self.token = "loopback-bot-token"
        self.faults = Faults(seed)
        self.limiter = Limiter(rates)
        self.gateway = Gateway(self, shards)
        self.guilds = []
        self.channels = {}
        self.users = {}
        self.commands = []
        self.emojis = {}
        self.interactions = OrderedDict()
        self.nonces = OrderedDict()
        self.on_change = []
        self._skew = 0.0
        self._last_id = 0

    def now(self):
        return time.time() + self._skew

    def age(self, seconds):
        """Make tokens, messages, nonces and rate windows older. Ids stay on the bot's real clock."""
        self._skew += seconds

    def new_id(self):
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - DISCORD_EPOCH) << 22)
        return self._last_id

    async def until(self, condition, timeout=5, interval=0.005):
        """Wait until `condition()` gives something true, and return that."""
        async with asyncio.timeout(timeout):
            while not (result := condition()):
                await asyncio.sleep(interval)
        return result

    def tell(self, kind, call, message=None, answered=None):
        change = Change(kind, call.time, call.route, call.counted, call.uploaded, message, answered)
        for hook in self.on_change:
            hook(change)

    def forget_expired(self):
        now = self.now()
        for kept, seconds in ((self.interactions, TOKEN_SECONDS), (self.nonces, NONCE_SECONDS)):
            while kept and next(iter(kept.values())).created + seconds < now:
                kept.popitem(last=False)

    def add_guild(self, name="Tea house", *, locale="en-US"):
        # Shards go by an id's millisecond, so guilds made together must not share one.
        self._last_id = self.new_id() + (1 << 22)
        guild = Guild(self._last_id, name, locale)
        self.guilds.append(guild)
        self.gateway.dispatch(guild, "GUILD_CREATE", guild.to_json() | {"unavailable": None})
        return guild

    def add_channel(self, guild, name="mahjong"):
        return self._open(Channel(self.new_id(), TEXT, name, guild))

    def add_thread(self, parent, name="table"):
        return self._open(Channel(self.new_id(), THREAD, name, parent.guild, parent))

    def add_user(self, name, **traits):
        """Traits are `locale`, `dms_closed` and `permissions`; each can be changed later."""
        user = Person(self.new_id(), name, world=self, **traits)
        user.dm = Channel(self.new_id(), DM, recipient=user)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        return user

    def set_permissions(self, channel, **changes):
        """Change what the bot may do in a channel and its threads, by discord.py's names."""
        channel.granted = Permissions(channel.granted.value, **changes)
        self._announce(channel, "UPDATE")

    def set_thread(self, thread, *, archived, locked=False):
        thread.archived, thread.locked = archived, locked
        self._announce(thread, "UPDATE")

    def delete_message(self, message):
        """Nobody is told: the guilds intent brings no message events."""
        message.deleted = True
        message.channel.messages.pop(message.id, None)

    def delete_channel(self, channel):
        for each in (*channel.threads, channel):
            for message in list(each.messages.values()):
                self.delete_message(message)
            del self.channels[each.id]
            each.guild.channels.remove(each)
        self._announce(channel, "DELETE")

    def kick_bot(self, guild):
        guild.has_bot = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def start_outage(self):
        """Every request gets a 503, and the gateway is cut and takes no connection."""
        self.faults.is_out = True
        self.gateway.drop()

    def end_outage(self):
        self.faults.is_out = False

    def _open(self, channel):
        self.channels[channel.id] = channel
        channel.guild.channels.append(channel)
        self._announce(channel, "CREATE")
        return channel

    def _announce(self, channel, what):
        if channel.guild.has_bot:
            kind = "THREAD" if channel.type == THREAD else "CHANNEL"
            self.gateway.dispatch(channel.guild, f"{kind}_{what}", channel.to_json())
