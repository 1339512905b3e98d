"""The real bot in this process, on the loopback Discord and on its clock: quicker to start than a child."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from bot.app.client import MahjongBot
from bot.runtime import Runtime
from bot.settings import Settings
from data.sqlite.database import Database
from engine.players import PLAYERS
from engine.text.typed_moves import format_action
from tests.support.crowd.parties import NAMES
from tests.support.crowd.sights import button, live_moves, see

SEND = "POST /channels/{channel_id}/messages"


class WatchedRuntime(Runtime):
    """Knows whether the bot is still at work on a tap or a command."""

    def __init__(self, now):
        super().__init__(now)
        self._admitted = []

    @property
    def is_answering(self):
        return not all(task.done() for task in self._admitted)

    def admit(self):
        self._admitted.append(asyncio.current_task())
        return super().admit()


class Wired:
    def __init__(self, discord, path):
        self.discord, self._path = discord, path
        self.channel = discord.add_channel(discord.add_guild())
        self.calls = []
        discord.on_call.append(self.calls.append)
        self.app = None

    @asynccontextmanager
    async def running(self, **settings):
        usual = {"emojis": False, "pauses": False, "requests_per_second": 1000}
        chosen = Settings.model_construct(database=self._path, **usual | settings)
        database, logins = await Database.open(self._path), self.discord.gateway.logins
        bot = MahjongBot(chosen, database, runtime=WatchedRuntime(self.discord.now), random=Random(1))
        self.app = bot.services
        await bot.login(self.discord.token)
        connection = asyncio.create_task(bot.connect())
        try:
            await self.until(lambda: self.discord.gateway.logins > logins and self.discord.commands)
            await self.until(lambda: self.app.outages.deaf_since is None)
            yield self
        finally:
            await bot.stop_work()
            await bot.close()
            await connection
            await database.close()

    async def until(self, condition):
        return await self.discord.until(condition, 30)

    async def table(self, *, seats=2, channel=None, dms_closed=False, **terms):
        """A Changsha match, once all have their panels."""
        channel = channel or self.channel
        people = [self.discord.add_user(name, dms_closed=dms_closed) for name in NAMES[:seats]]
        people[0].slash(channel, "mahjong new", house_rules=f"seats={seats}", **terms)
        card = await self.until(
            lambda: next((one for one in people[1].sees(channel) if button(one, "join")), None)
        )
        table, join = WiredTable(self, see(card, 0).table, channel, people), button(card, "join")
        for person in people[1:]:
            person.click(card, join)
            await self.until(lambda name=person.name: name in card.text or table.boards)
        # The last Join may still be sending a panel, which one from My hand would then replace.
        await self.until(lambda: table.boards and not self.app.runtime.is_answering)
        for person in people if dms_closed else ():
            if not table.panels(person):
                person.click(table.boards[0], button(table.boards[0], "hand"))
        await self.until(lambda: all(map(table.panels, people)) and not self.app.runtime.is_answering)
        return table


class WiredTable:
    def __init__(self, wired, table_id, channel, people):
        self._wired, self.id, self.channel, self.people = wired, table_id, channel, people

    @property
    def boards(self):
        return self._messages(None, lambda sight: sight.is_board)

    def panels(self, person):
        return self._messages(person, lambda sight: sight.is_panel)

    async def snapshot(self):
        return await self._wired.app.tables.look(self.id)

    async def asked(self):
        """Somebody who is being waited for, and their panel once it shows the prompt."""
        snapshot = await self.snapshot()
        number = next(number for number, seat, _ in snapshot.table.people if seat.wait)
        person, prompt = self.people[number], snapshot.view(number).prompt.number

        def showing():
            offers = ((one, see(one, 0).offer) for one in self.panels(person)[-1:])
            return next((one for one, offer in offers if offer and offer.prompt == prompt), None)

        return person, await self._wired.until(showing)

    async def step(self):
        """They tap what `greedy` would. Returns the tap once the move is made and the tap answered."""
        person, panel = await self.asked()
        before = await self.snapshot()
        action = PLAYERS["greedy"](before.view(self.people.index(person)), Random(0))
        identity, value = live_moves(panel)[format_action(action)]
        tap = person.select(panel, identity, value) if value else person.click(panel, identity)
        async with asyncio.timeout(30):
            while len((await self.snapshot()).hand.events) == len(before.hand.events):
                await asyncio.sleep(0.005)
        await self._wired.until(lambda: not self._wired.app.runtime.is_answering)
        return tap

    def _messages(self, person, fits):
        places = (self.channel, *self.channel.threads, *([person.dm] if person else ()))
        found = [one for place in places for one in place.messages.values() if one.audience is person]
        sights = ((one, see(one, 0)) for one in sorted(found, key=lambda one: one.id))
        return [one for one, sight in sights if sight and sight.table == self.id and fits(sight)]
