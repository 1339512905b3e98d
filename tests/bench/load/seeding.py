"""A database with tables already in it."""

from contextlib import closing

from msgspec import json, msgpack, to_builtins
from msgspec.structs import replace

from bot.delivery.plan import dm_slot
from bot.delivery.post import Post
from bot.tables import saving
from bot.tables.lifecycle import begin
from bot.tables.moves import answer
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Seat, Table, Visitor
from bot.tables.waits import keep_waits
from data import tables as rows
from data.preferences import Person, update_person
from data.sqlite import schema
from engine.games import GAMES
from engine.model.clock import DEFAULT_PACE, PACES
from engine.players import PLAYERS

MOVES_IN_A_HAND = 60


def seed(path, discord, parties, asleep, random):
    """Each party's table is at a random point of its first hand, so that hands do not all end together."""
    with closing(schema.connect_writer(path)) as connection, connection:
        connection.execute("BEGIN")
        for party in parties:
            people = [_known(connection, player.person) for player in party.players]
            place = (party.channel.guild.id, party.channel.id)
            draft = _dealt(party.terms["game"], DEFAULT_PACE, place, people, discord.now(), random)
            _play(draft, random.randrange(MOVES_IN_A_HAND))
            saving.save(connection, None, draft)
        for number in range(asleep):
            _put_to_sleep(connection, discord, list(GAMES)[number % len(GAMES)], random)


def _known(connection, person):
    """Somebody who has had a DM from the bot before."""
    known = update_person(connection, person.id, lambda stored: replace(stored, dm_channel=person.dm.id))
    return Visitor(person.id, person.name, person.locale, known)


def _dealt(rules, pace, place, people, now, random):
    game = GAMES[rules]
    table = Table(
        random.getrandbits(52),
        *place,
        host=people[0].id,
        rules=rules,
        options=to_builtins(game.read_options({})),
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


def _put_to_sleep(connection, discord, rules, random):
    """An async table whose messages are all delivered, and whose next reminder is hours away."""
    people = [Visitor(discord.new_id(), f"Sleeper{number}", "en-US", Person()) for number in range(4)]
    draft = _dealt(rules, "async", (discord.new_id(), discord.new_id()), people, discord.now(), random)
    for seat in draft.table.seats:
        if seat.wait:
            seat.wait.delivered = True
    state = saving.save(connection, None, draft)
    slots = ("lobby", "board:1", *(dm_slot(person.id) for person in people))
    posts = {slot: json.encode(Post(discord.new_id(), discord.new_id())) for slot in slots}
    rows.save_messages(connection, draft.table.id, posts)
    rows.mark_told(connection, draft.table.id, state)
