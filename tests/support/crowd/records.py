"""What the bot's database holds, read from outside the bot."""

import sqlite3
from collections import defaultdict
from functools import cached_property
from pathlib import Path

from msgspec import Struct, json, structs
from msgspec.structs import replace

from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Seat, Visitor
from bot.ui.blocks import Emoji
from bot.ui.story import notable, tell
from data.hands import latest_events
from data.preferences import Person
from engine.model import events, story
from engine.play.hand import Hand
from tests.support.crowd.sights import SAY

_TEXT_MODE = replace(SAY, text_mode=True)


class Asking(Struct):
    """A prompt, and what came of it. Places count the hand's notable moves."""

    prompt: object
    user: int
    place: int
    after: int
    """How many answers had been given in the hand when it was asked."""
    action: object = None
    made: int | None = None
    """The place of the move that the answer brought about, if it did."""


class Transcript:
    """One stored hand."""

    def __init__(self, table, stored):
        self.table = table
        self.hand = Hand.from_events(
            table.game, table.game.read_options(table.options), events.unpack(stored)
        )
        self.askings, self.answers = {}, []
        self.held = defaultdict(lambda: {()})
        """By user: every set of concealed tiles that they had."""
        self.made_after = []
        """For each notable move, how many answers had been given."""
        self.shown = set()
        """Every set of tiles that a seat showed to the table."""
        self.seatings = (_as_it_began(table), table) if table.former else (table,)
        self.users = users = [
            seat.user.id if seat.user else -1 - number for number, seat in enumerate(self.seatings[0].seats)
        ]
        """By seat, who began the match there. A computer has a negative number."""
        state, changes = events.split(self.hand.events)
        for event in changes:
            events.apply(state, event)
            for user, seat in zip(users, state.seats, strict=True):
                self.held[user].add(seat.tiles)
                self.shown.add(tuple(sorted(seat.shown)))
            self._note(event, users)
        namings = [SAY.names(one) for one in self.seatings]
        self.lines = {
            user: [
                {tell(say, move, names) for say in (SAY, _TEXT_MODE) for names in namings}
                for _, move in notable(self.hand.story(seat))
            ]
            for seat, user in (*enumerate(users), (None, None))
        }
        """By reader: each notable move in words, as it is told with pictures and when those are shed."""
        self.told = {user: set().union(*lines) for user, lines in self.lines.items()}

    def _note(self, event, users):
        if isinstance(event, events.Asked):
            for prompt in event.prompts:
                asking = Asking(prompt, users[prompt.seat], len(self.made_after), len(self.answers))
                self.askings[asking.user, prompt.number] = asking
        elif isinstance(event, events.Answered):
            user = users[event.seat]
            asking = next(one for one in reversed(self.askings.values()) if one.user == user)
            asking.action = event.action
            self.answers.append(asking)
        elif move := story.tell(event, None):
            if notable([move]):
                self.made_after.append(len(self.answers))
            if self.answers and self.answers[-1].made is None:
                if isinstance(event, events.Ended):
                    self.answers[-1].made = len(self.made_after) + 1
                elif isinstance(event, events.Discarded | events.Melded):
                    self.answers[-1].made = len(self.made_after)


def _as_it_began(table):
    seats = list(table.seats)
    for leaver in table.former:
        seats[leaver.seat] = Seat(Visitor(leaver.user_id, leaver.name, "en-US", Person()))
    return structs.replace(table, seats=seats)


class Records:
    def __init__(self, path):
        self._path = Path(path).resolve()

    @cached_property
    def _connection(self):
        return sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True)

    def close(self):
        """The next read opens the file again."""
        if connection := vars(self).pop("_connection", None):
            connection.close()

    def rows(self, query, *values):
        return self._connection.execute(query, values).fetchall()

    def value(self, query, *values):
        found = self.rows(query, *values)
        return found[0][0] if found else None

    def emojis(self):
        stored = self.value("SELECT value FROM facts WHERE name LIKE 'emojis:%'")
        return dict(json.decode(stored or "[]", type=list[tuple[tuple[int, bool], Emoji]]))

    def snapshot(self, table_id):
        state = self.value("SELECT state FROM tables WHERE id = ?", table_id)
        return TableSnapshot.load(state, latest_events(self._connection, table_id))

    def open_tables(self):
        return {table_id for (table_id,) in self.rows("SELECT id FROM tables WHERE open")}

    def snapshots(self):
        return [self.snapshot(table_id) for (table_id,) in self.rows("SELECT id FROM tables")]

    def transcripts(self, table_ids):
        """By table and hand number."""
        found = {}
        for table_id in table_ids:
            for number, stored in self.rows("SELECT number, events FROM hands WHERE match_id = ?", table_id):
                found[table_id, number] = Transcript(self.snapshot(table_id).table, stored)
        return found


def by_hand(sights, transcripts):
    """The sights of boards and panels by table and hand number; 0 is that of a hand that was never stored."""
    numbers = {one.hand.shuffle.commitment: number for (_, number), one in transcripts.items()}
    grouped = defaultdict(list)
    for sight in sights:
        if sight.is_panel or sight.is_board:
            grouped[sight.table, sight.hand or numbers.get(sight.commitment, 0)].append(sight)
    return grouped
