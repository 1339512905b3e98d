"""An event as its people see it, through the real bot."""

from collections import Counter
from random import Random

from bot.events.kind import EVENTS
from bot.events.standings import standings
from bot.tables.playing.moves import answer
from data.matches.storage import load_match
from engine.players import PLAYERS


class Held:
    def __init__(self, club, maker, people):
        self.club, self.maker, self.people = club, maker, people

    @classmethod
    async def make(cls, club, count, kind="tournament", *, join=True, **fields):
        """The fourth person takes no DMs."""
        people = [club.person(f"P{number}", dms=number != 3) for number in range(count)]
        held = cls(club, club.person("Maker"), people)
        await held.maker.fill(await held.maker.command("event", new=kind), **{"name": "Cup", **fields})
        held.id = int(held.card.control("event-details")["custom_id"].split(":")[2])
        for person in people if join else ():
            await person.tap(held.card, "event-join")
        return held

    def showing(self, verb):
        return [one for one in self.club.messages() if one.has(verb)][-1]

    @property
    def card(self):
        return self.showing("event-organise")

    async def state(self):
        return (await self.club.app.store.look(EVENTS, self.id)).state

    async def start(self):
        await self.maker.tap(self.card, "event-start")
        return self

    async def organise(self, act, **fields):
        """Gives the menu as it then is, or the refusal."""
        menu = await self.maker.tap(self.card, "event-organise")
        reply = await self.maker.pick(menu, "event-do", act)
        return (await self.maker.fill(reply, **fields) if fields else reply) or menu

    def called(self, person):
        pinged = [one for one in self.club.messages() if person.id in one.pings]
        return next((one for one in person.dms + pinged if one.has("here")), None)

    async def answer_calls(self, but=()):
        taps = [
            (person, call) for person in self.people if person not in but and (call := self.called(person))
        ]
        for person, call in taps:
            await person.tap(call, "here")
        return [person for person, _ in taps]

    async def seated(self):
        event, by_id = await self.state(), {person.id: person for person in self.people}
        return [[by_id[user] for user in event.user_ids(match.entrants)] for match in event.open_matches]

    async def play(self):
        """Plays the hand at each open table in one commit, since a tap a move would take minutes."""
        for match in (await self.state()).open_matches:
            await self.club.run(self.club.tables.change(match.table, _play_hand))

    async def totals(self):
        event = await self.state()
        users = {line.entrant: event.entrants[line.entrant].user for line in standings(event)}
        return {
            users[one.entrant] and users[one.entrant].id: one.total for one in standings(event) if one.places
        }

    async def settled(self):
        """Each person's sum over the matches' own records."""
        sums = Counter()
        for match in (await self.state()).matches:
            if (stored := await self.club.app.database.read(load_match, match.table)) and not stored.voided:
                sums.update(
                    {one.user_id: stored.scores[one.seat] for one in stored.starters if not one.computer}
                )
        return dict(sums)


def _play_hand(draft):
    while draft.hand and not draft.hand.result:
        seat = next(iter(draft.playing.prompts))
        answer(draft, seat, PLAYERS["greedy"](draft.hand.view(seat), Random(0)), "clear_choices")
