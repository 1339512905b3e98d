"""A database with tables already in it, laid out as the first release did, so that every commit opens it."""

import shutil
import sqlite3
from contextlib import closing

from msgspec import json, msgpack, to_builtins

from bot.tables.lifecycle import begin
from bot.tables.playing.moves import answer
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Seat, Table, Visitor
from bot.tables.timing.waits import keep_waits, next_wake
from data.preferences import Person
from engine.games import GAMES
from engine.model.clock import DEFAULT_PACE, PACES
from engine.model.events import pack
from engine.pieces.actions import Verb
from engine.players import PLAYERS
from engine.text.typed_moves import format_action
from tests.bench.load.waking import Sleeper
from tests.released import FILES, released
from tests.support.crowd.parties import NAMES
from tests.support.limits import BUTTON, COMPONENTS_V2
from tests.support.loopback.messages import Message

MOVES_IN_A_HAND = 60
_RELEASED_NAMES = released("stored_names.json")
"""An older commit refuses a table with a house rule that it does not know."""


def seed(path, discord, parties, asleep, waking, random):
    """Gives the `waking` sleepers. Live hands are at random points, so that they do not end together."""
    games = list(GAMES)
    with closing(sqlite3.connect(shutil.copy(FILES / "majiang.db", path))) as connection, connection:
        for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            connection.execute(f"DELETE FROM {name}")
        for party in parties:
            people = [_known(connection, player.person) for player in party.players]
            place = (party.channel.guild.id, party.channel.id)
            draft = _dealt(party.terms["game"], DEFAULT_PACE, place, people, discord.now(), random)
            _play(draft, random.randrange(MOVES_IN_A_HAND))
            _store(connection, draft, {})
        for number in range(asleep - waking):
            _never_to_wake(connection, discord, games[number % len(games)], random)
        return [_to_wake(connection, discord, games[number % len(games)], random) for number in range(waking)]


def _known(connection, person):
    """Somebody who has had a DM from the bot before."""
    known = Person(dm_channel=person.dm.id)
    connection.execute("INSERT INTO people VALUES (?, ?)", (person.id, json.encode(known)))
    return Visitor(person.id, person.name, person.locale, known)


def _dealt(rules, pace, place, people, now, random):
    game = GAMES[rules]
    options = to_builtins(game.read_options({}))
    table = Table(
        random.getrandbits(52),
        *place,
        host=people[0].id,
        rules=rules,
        options={name: value for name, value in options.items() if name in _RELEASED_NAMES[rules]},
        pace=pace,
        length=PACES[pace].hands,
        language="en",
        next_shuffle=msgpack.encode(game.shuffle(random)),
        opened_at=now,
        outages_until=now,
        seats=[Seat(person) for person in people],
    )
    draft = Draft(TableSnapshot(table, None, json.encode(table)), now, random)
    begin(draft)
    keep_waits(draft)
    return draft


def _play(draft, moves):
    for _ in range(moves):
        seat = next(iter(draft.hand.prompts))
        action, trial = PLAYERS["greedy"](draft.hand.view(seat), draft.random), draft.hand.copy()
        trial.act(seat, action)
        if trial.result:
            break
        answer(draft, seat, action)
    keep_waits(draft)


def _never_to_wake(connection, discord, rules, random):
    """Its people and its messages need not exist."""
    people = [Visitor(discord.new_id(), name, "en-US", Person()) for name in NAMES]
    draft = _dealt(rules, "async", (discord.new_id(), discord.new_id()), people, discord.now(), random)
    slots = ("lobby", "board:1", *(f"dm:{person.id}" for person in people))
    _store(connection, draft, {slot: (discord.new_id(), discord.new_id()) for slot in slots})


def _to_wake(connection, discord, rules, random):
    """It waits for a discard that takes one tap. Its messages hold nothing but that button."""
    channel, people = discord.add_channel(discord.add_guild()), [discord.add_user(name) for name in NAMES]
    visitors = [_known(connection, person) for person in people]
    while True:
        draft = _dealt(rules, "async", (channel.guild.id, channel.id), visitors, discord.now(), random)
        seat, *others = draft.hand.prompts
        view = draft.hand.view(seat)
        action = PLAYERS["greedy"](view, random)
        if not others and action.verb is Verb.DISCARD and action.tile not in view.wilds:
            break
    move = f"1:act:{draft.table.id}:1:{view.prompt.number}:{format_action(action)}/0"
    row = {"type": 1, "components": [{"type": BUTTON, "style": 2, "label": "Throw", "custom_id": move}]}
    posts = {}
    for slot, place in (("board:1", channel), *((f"dm:{person.id}", person.dm) for person in people)):
        message = Message(discord.new_id(), place, discord.now(), flags=COMPONENTS_V2, components=[row])
        place.messages[message.id] = message
        posts[slot] = (place.id, message.id)
    _store(connection, draft, posts)
    return Sleeper(draft.table.id, people[seat], *people[seat].dm.messages.values(), move)


def _store(connection, draft, posts):
    """With `posts`, all has been delivered, and the table sleeps until a reminder that is hours away."""
    table = draft.table
    for seat in table.seats if posts else ():
        if seat.wait:
            seat.wait.delivered = True
    row = (table.id, table.guild, table.channel, next_wake(table), not posts, json.encode(table))
    connection.execute("INSERT INTO tables VALUES (?, ?, ?, 1, ?, ?, ?)", row)
    connection.execute("INSERT INTO hands VALUES (?, 1, 0, ?)", (table.id, pack(draft.hand.events)))
    for _, _, user in table.people:
        connection.execute("INSERT INTO table_people VALUES (?, ?, 1)", (user.id, table.id))
    for slot, (channel, message) in posts.items():
        state = json.encode({"channel": channel, "message": message})
        connection.execute("INSERT INTO messages VALUES (?, ?, ?)", (table.id, slot, state))
