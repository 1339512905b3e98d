"""Parties who keep opening tables in a channel of their own."""

import asyncio

from tests.support.crowd.players import Player
from tests.support.crowd.sights import button, see

NAMES = ("Ann", "Bo", "Cai", "Dee")


class Party:
    def __init__(self, crowd, habits, guild=None, people=4, **terms):
        """`terms` are the options of `/mahjong new`. Computers take the seats that are left."""
        discord = crowd.discord
        self.channel = discord.add_channel(guild or discord.add_guild())
        self.players = [Player(crowd, discord.add_user(name), habits) for name in NAMES[:people]]
        self.terms = terms
        self.tables = {}
        """Those that have not ended, each with its latest public message that has buttons."""
        self._crowd, self._habits = crowd, habits
        self._ended = set()
        self._next_chore = 0.0
        crowd.parties[self.channel.id] = self
        crowd.chores.append(self.tend)
        crowd.players |= {player.person.id: player for player in self.players}

    def notice(self, message, sight):
        if "rematch" in sight.verbs:
            self._ended.add(sight.table)
            self.tables.pop(sight.table, None)
        elif sight.table not in self._ended and (sight.is_board or "join" in sight.verbs):
            newest = self.tables.get(sight.table)
            self.tables[sight.table] = message if not newest or message.id > newest.id else newest

    def tend(self, now):
        if now < self._next_chore:
            return
        if not self.tables and self._crowd.opens_tables and self._crowd.discord.gateway.is_connected:
            self.players[0].person.slash(self.channel, "mahjong new", **self.terms)
            self._next_chore = now + 3
        for table, message in self.tables.items():
            if not message.deleted and (self._fill(message) or self._fetch_panels(table, message, now)):
                self._next_chore = now + self._habits.retry

    def _fill(self, card):
        if not (join := button(card, "join")):
            # A table that was slow to fill asks whether everybody is still there.
            here = button(card, "here")
            for player in self.players if here else ():
                player.person.click(card, here)
            return bool(here)
        missing = [player.person for player in self.players if player.person.name not in card.text]
        for person in missing:
            person.click(card, join)
        if not missing:
            self.players[0].person.click(card, button(card, "start"))
        return True

    def _fetch_panels(self, table, board, now):
        """With DMs closed, a player asks for their panel, and again whenever it has been still for long."""
        identity, asked = button(board, "hand") or button(board, "next"), False
        for player in self.players:
            message, sight = player.panels.get(table, (None, None))
            if identity and player.person.dms_closed and (not message or now > sight.time + 4):
                player.person.click(board, identity)
                asked = True
        return asked


class Crowd:
    """`async with` lets the parties play."""

    def __init__(self, discord, *, chore_interval=0.1):
        self.discord = discord
        self.parties, self.players = {}, {}
        self.sights, self.taps = [], []
        self.on_sight = []
        self.chores = []
        """Each is called with the time, every `chore_interval`."""
        self.opens_tables = True
        self.is_holding = False
        """Nobody taps while it is set."""
        self._chore_interval = chore_interval
        discord.on_change.append(self._notice)

    async def __aenter__(self):
        self._chores = asyncio.create_task(self._tend())
        return self

    async def __aexit__(self, *_):
        self.discord.on_change.remove(self._notice)
        self._chores.cancel()
        for player in self.players.values():
            player.stop()

    def _notice(self, change):
        message = change.message
        if change.kind not in ("create", "edit") or not (sight := see(message, change.time)):
            return
        self.sights.append(sight)
        if sight.is_panel and sight.reader in self.players:
            self.players[sight.reader].notice(message, sight)
        elif sight.reader is None and (
            party := self.parties.get((message.channel.parent or message.channel).id)
        ):
            party.notice(message, sight)
        for hook in self.on_sight:
            hook(sight)

    async def _tend(self):
        while True:
            await asyncio.sleep(self._chore_interval)
            for chore in () if self.is_holding else self.chores:
                with self.discord.watching():
                    chore(self.discord.now())
