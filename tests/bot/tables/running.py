"""A table that runs with no Discord and no database: every prompt arrives at once, and time is a number."""

from random import Random

from msgspec import json, msgpack, to_builtins
from msgspec.structs import replace

from bot.tables import lobby
from bot.tables.lifecycle import deal, finished_match, note_announcement, renew
from bot.tables.playing import moves, seating, votes
from bot.tables.playing.autoplay import advance
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Seat, Table, Visitor
from bot.tables.timing.waits import next_wake, note_delivery
from data.preferences import Person
from engine.games import GAMES
from engine.players import PLAYERS


class RunningTable:
    """People are named by the seat in which they started."""

    def __init__(self, people=4, *, rules="changsha", pace="fast", hands=4, seed=0, pauses=False, **options):
        self.now, self.random, self.pauses = 1e9, Random(seed), pauses
        self.visitors = [Visitor(seat + 1, f"Player {seat}", "en-US", Person()) for seat in range(people)]
        game = GAMES[rules]
        table = Table(
            id=1,
            guild=1,
            channel=1,
            host=1,
            rules=rules,
            options=to_builtins(game.read_options(options)),
            pace=pace,
            length=hands,
            language="en",
            next_shuffle=msgpack.encode(game.shuffle(self.random)),
            opened_at=self.now,
            outages_until=self.now,
            seats=[Seat(visitor) for visitor in self.visitors],
        )
        self.snapshot = TableSnapshot(table, None, json.encode(table))

    @property
    def table(self):
        return self.snapshot.table

    @property
    def result(self):
        assert self.table.ending
        return finished_match(self.table, self.now)

    async def change(self, edit, *args, **kwargs):
        draft = Draft(self.snapshot, self.now, self.random)
        outcome = edit(draft, *args, **kwargs)
        await advance(draft, pauses=self.pauses)
        if draft.hand and draft.hand.result and not draft.table.announced:
            note_announcement(draft, draft.hand.number)
            await advance(draft, pauses=self.pauses)
        for number, seat in enumerate(draft.table.seats):
            if seat.wait:
                note_delivery(draft, number, draft.hand.number, seat.wait.prompt)
        self.snapshot = TableSnapshot(draft.table, draft.hand, json.encode(draft.table))
        return outcome

    async def start(self, scores=None):
        """With `scores`, as if a first hand had ended so."""
        await self.change(renew)
        await self.change(lobby.start, 1, may_thread=False)
        if scores:
            await self.change(_after_one_hand, scores)
        return self

    async def wait(self, seconds, playing=()):
        """Lets time pass, in which the people `playing` answer every prompt."""
        end = self.now + seconds
        while not self.table.ending:
            if self.now < end and (asked := [one for one in playing if self.table.seats[one].wait]):
                await self.answer(asked[0])
                self.now += 1
            elif next_wake(self.table) <= end:
                self.now = max(self.now, next_wake(self.table))
                await self.change(lambda draft: None)
            else:
                break
        self.now = max(self.now, end)

    async def answer(self, person):
        view = self.snapshot.view(person)
        action, at = PLAYERS["greedy"](view, self.random), (view.number, view.prompt.number)
        while not await self.change(moves.play, self.visitors[person], at, action, sure=True):
            pass

    async def back(self, person):
        await self.change(seating.visit, self.visitors[person])

    async def leave(self, person):
        await self.change(seating.leave, self.visitors[person].id)

    async def propose(self, person, motion, about=None, ayes=()):
        await self.change(votes.propose, self.visitors[person], motion, about)
        for voter in ayes:
            await self.vote(voter, True)

    async def vote(self, person, aye):
        await self.change(votes.cast, self.visitors[person], self.table.votes_called, aye)


def _after_one_hand(draft, scores):
    draft.table.match = replace(draft.table.match, played=1, scores=scores)
    deal(draft)
