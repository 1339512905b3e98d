"""The same live tables twice, the second time beside ten times the sleepers, subscribers and events."""

import asyncio
import gc
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from bot.events.event import Entrant, Event, EventMatch, EventTerms, Format, Phase, Result
from bot.events.kind import EVENTS
from bot.settings import Settings
from bot.store.saving import save
from bot.tables.table import Visitor
from data.gathering import Interest, subscribe
from data.preferences import Person
from data.sqlite.database import Database
from engine.games import GAMES
from tests.bench import load
from tests.bench.load.evening import Evening
from tests.support.crowd.sights import button
from tests.support.loopback.routes.tokens import DEFER

TIMES = 10
TRIES = 5
COMPARED = (
    "loop_cpu_ms_per_discard",
    "bot_cpu_ms_per_discard",
    "requests_per_discard",
    "own_panel_median_ms",
    "call_for_players_ms",
    "past_events_ms",
    "rss_mb",
    "ready_s",
)


def run(tables=50, seconds=60, asleep=5000, subscribers=1000, events=200, seed=0):
    """The counts are those of the smaller run. Subscribers and events are all in one server."""
    gc.set_threshold(700, 10, 10**6)

    async def one_evening(folder, times):
        filling = partial(furnish, subscribers=subscribers * times, events=events * times)
        async with Evening.open(
            folder, tables=tables, asleep=asleep * times, waking=5, seed=seed, furnish=filling
        ) as evening:
            await evening.warm_up()
            return await look_ups(evening) | await load.measure(evening, seconds, flood=0, backup=0)

    found = []
    for times in (1, TIMES):
        gc.collect()
        with tempfile.TemporaryDirectory() as folder:
            found.append(asyncio.run(one_evening(Path(folder), times)))
    small, large = found
    figures = {}
    for name in COMPARED:
        figures |= {
            name: small[name],
            f"{name}_10x": large[name],
            f"growth_{name}": large[name] / small[name],
        }
    return figures


def _first_party(evening):
    return next(iter(evening.crowd.parties.values()))


async def furnish(evening, subscribers, events):
    party, discord = _first_party(evening), evening.discord
    people = [Visitor(one.person.id, one.person.name, "en-US", Person()) for one in party.players]

    def write(connection):
        for _ in range(subscribers):
            user_id = discord.new_id()
            for rules in GAMES:
                subscribe(connection, party.channel.guild.id, user_id, Interest(rules, over_days=False))
        for number in range(events):
            event = _finished(f"Cup {number}", party.channel, people, discord.now() - number)
            # An event is stored while it is open, before it can be stored as past.
            before = None
            for state in (replace(event, phase=Phase.PLAYING), event):
                draft = EVENTS.first_draft(state, discord.now(), None)
                before = save(connection, EVENTS, before, draft, Settings.model_construct())[0].snapshot
            connection.execute("UPDATE activities SET untold = 0 WHERE id = ?", (event.id,))

    database = await Database.open(evening.database)
    try:
        await database.write(write)
    finally:
        await database.close()


def _finished(name, channel, people, ended_at):
    keys = list(range(len(people)))
    results = [Result(key, 3 - 2 * key, key + 1) for key in keys]
    return Event(
        guild=channel.guild.id,
        channel=channel.id,
        maker=people[0].id,
        language="en",
        terms=EventTerms(name, Format.TOURNAMENT, "changsha", {}, "normal", 1, rounds=1),
        phase=Phase.FINISHED,
        entrants={key: Entrant(person) for key, person in enumerate(people)},
        matches=[EventMatch(1, 1, keys, len(keys), has_started=True, is_over=True, results=results)],
        ended_at=ended_at,
        is_followed=True,
    )


async def look_ups(evening):
    """The median time to the answer, for the two things that must read what has grown."""
    discord, guild = evening.discord, _first_party(evening).channel.guild
    calls, lists = [], []

    async def timed(interaction, expected):
        def has_come():
            return any(one and expected in one.text for one in (interaction.original, *interaction.followups))

        await discord.until(has_come, 30)
        is_deferred = interaction.answer == DEFER
        return 1000 * ((discord.now() if is_deferred else interaction.answered_at) - interaction.created)

    for number in range(TRIES):
        host, channel = discord.add_user(f"Host {number}"), discord.add_channel(guild)
        host.slash(channel, "mahjong new")
        cards = partial(_with_button, host, channel, "call-players")
        (card,) = await discord.until(cards, 30)
        calls.append(await timed(host.click(card, button(card, "call-players")), "pinged"))
        host.slash(channel, "mahjong event")
        (overview,) = await discord.until(partial(_with_button, host, channel, "event-past"), 30)
        lists.append(await timed(host.click(overview, button(overview, "event-past")), "Cup 0"))
    return {"call_for_players_ms": median(calls), "past_events_ms": median(lists)}


def _with_button(person, channel, verb):
    return [message for message in person.sees(channel) if button(message, verb)]
