"""An event with no store and no Discord. Its tables are only told of, by the notes that they would send."""

from random import Random

from bot.events import entries, lifecycle, matches
from bot.events.event import Event, EventTerms, Format
from bot.events.kind import EVENTS
from bot.events.standings import standings
from bot.store.activity import ActivityDraft
from bot.tables.event_link import TableEnded, TableStarted
from bot.tables.table import Visitor
from data.preferences import Person

NOW = 1_800_000_000.0


def visitor(number):
    return Visitor(number, f"P{number}", "en-US", Person())


class Running:
    """Whoever joins n-th has the user id n, and the key n."""

    def __init__(self, kind=Format.TOURNAMENT, *, now=NOW, **terms):
        chosen = EventTerms("Cup", kind, "changsha", {}, "normal", 1, **terms)
        self.event = Event(guild=1, channel=2, maker=999, language="en", terms=chosen, active_at=now)
        self.event.starts_at = chosen.first_start
        self.draft = ActivityDraft(self.event, now, Random(1))

    @classmethod
    async def started(cls, count, kind=Format.TOURNAMENT, **terms):
        running = cls(kind, **terms)
        for number in range(1, count + 1):
            entries.join(running.draft, visitor(number))
        await running.do(lifecycle.start)
        return running

    async def do(self, edit=lambda draft: None, *arguments):
        edit(self.draft, *arguments)
        await EVENTS.advance(self.draft, None)
        wake_at = EVENTS.wake_at(self.event)
        assert wake_at is None or wake_at > self.draft.now, "it would be woken for ever"

    async def wait(self, seconds):
        self.draft.now = self.draft.heard_until = self.draft.now + seconds
        await self.do()

    async def end(self, match, scores=None, *, came=None, forfeited=()):
        """By default the lowest key wins: +3, +1, -1, -3."""
        if scores is None:
            scores = [
                len(match.entrants) - 1 - 2 * sorted(match.entrants).index(key) for key in match.entrants
            ]
            scores += [0] * (match.seats - len(scores))
        came = match.entrants if came is None else came
        seats = [[match.entrants.index(key) for key in keys] for keys in (came, forfeited)]
        if scores:
            matches.hear(self.draft, TableStarted(match.table, None))
        await self.do(matches.hear, TableEnded(match.table, scores, *seats))

    async def end_round(self):
        for match in self.event.open_matches:
            await self.end(match)

    @property
    def lines(self):
        return {line.entrant: line for line in standings(self.event)}

    @property
    def seated(self):
        return [sorted(match.entrants) for match in self.event.open_matches]

    @property
    def tables(self):
        return [opened.state for kind, opened in self.draft.opened if kind.name == "table"]
