"""A tournament is played through the loopback Discord, with its limits on, while the bot is killed."""

import asyncio
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec import json

from bot.events.event import Event
from bot.events.standings import standings
from bot.tables.table import Table
from tests.support.crowd import Crowd, Habits, Records
from tests.support.crowd.choices import by_eye
from tests.support.crowd.players import Player
from tests.support.crowd.sights import button
from tests.support.loopback import BotProcess, Loopback

ROUNDS = 3
STUCK_AFTER = 90
"""Seconds in which no table moves."""
TAP_AGAIN_AFTER = 4


def run(entrants=64, kills=10, seed=0):
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_run(Path(folder) / "majiang.sqlite3", entrants, kills, Random(seed)))


async def _run(database, entrants, kills, random):
    # These people tap faster than real ones, and a flood is left unanswered on purpose.
    settings = {"MAJIANG_USER_TAPS_PER_10S": 999, "MAJIANG_SERVER_TAPS_PER_10S": 9999}
    async with (
        Loopback(seed=random.getrandbits(32)) as discord,
        BotProcess(discord, database, settings=settings) as bot,
        Crowd(discord) as crowd,
    ):
        with closing(Records(database)) as records:
            await discord.until(records.emojis, 60)
            tournament = Tournament(discord, crowd, records, entrants, random)
            await tournament.begin()
            await tournament.play(bot, kill_points(max(1, entrants // 4), kills))
            errors = sum(" ERROR bot" in line for line in bot.log.splitlines())
            return tournament.figures() | {
                "errors_logged": errors,
                "malformed_requests": len(discord.complaints),
            }


def kill_points(tables, kills):
    """After how many ended tables each kill comes. The first that there are come as a round's last ends."""
    points = [tables * number for number in range(1, ROUNDS + 1)][:kills]
    rest = kills - len(points)
    return sorted(points + [tables * ROUNDS * number // rest for number in range(rest)])


class Tournament:
    def __init__(self, discord, crowd, records, entrants, random):
        self.discord, self.records, self.random = discord, records, random
        self.channel = discord.add_channel(discord.add_guild())
        self.people = [discord.add_user(f"P{number}") for number in range(entrants)]
        habits = Habits(by_eye(random), lambda: random.uniform(0.1, 0.5), retry=TAP_AGAIN_AFTER)
        crowd.players |= {person.id: Player(crowd, person, habits) for person in self.people}
        self.downtimes = []
        self._called = {}
        """By user and table: when the first DM of that table was posted."""
        self._pinged = {}
        """By user: when the channel's list of the first round's tables pinged them."""
        self._calls, self._tapped = {}, {}
        discord.on_change.append(self._notice)
        crowd.chores.append(self._answer_calls)

    @property
    def event(self):
        rows = self.records.rows("SELECT state FROM activities WHERE kind = 'event'")
        return json.decode(rows[0][0], type=Event) if rows else None

    @property
    def tables(self):
        return [json.decode(state, type=Table) for (state,) in self.records.rows("SELECT state FROM tables")]

    async def begin(self):
        """The organiser's three actions, and each entrant's Join."""
        until, organiser = self.discord.until, self.discord.add_user("Organiser")
        asked = organiser.slash(self.channel, "mahjong event", new="tournament")
        await until(lambda: asked.form, 30)
        organiser.fill(asked, pace=["normal 1"], plan=[f"{ROUNDS} 0 0"])
        await until(lambda: any(button(one, "event-join") for one in organiser.sees(self.channel)), 30)
        card = next(one for one in organiser.sees(self.channel) if button(one, "event-join"))
        for person in self.people:
            person.click(card, button(card, "event-join"))
            await asyncio.sleep(0.05)
        await until(lambda: len(self.event.entrants) == len(self.people), 60, 0.2)
        organiser.click(card, button(card, "event-start"))

    async def play(self, bot, points):
        progress, since = None, self.discord.now()
        while (points or self.event.is_open) and self.discord.now() < since + STUCK_AFTER:
            played = self.records.value("SELECT sum(length(events)) FROM hands")
            if played and points and self.records.value("SELECT count(*) FROM matches") >= points[0]:
                points.pop(0)
                killed = self.discord.now()
                await bot.kill()
                bot.start()
                await bot.wait_until_ready(60)
                self.downtimes.append((killed, self.discord.now()))
            if played != progress:
                progress, since = played, self.discord.now()
            await asyncio.sleep(0.02 if points else 0.5)

    def _notice(self, change):
        message = change.message
        if change.kind not in ("create", "edit"):
            return
        if button(message, "here") or button(message, "event-here"):
            self._calls[message.id] = message
        if change.kind == "create" and "Match" in message.notification:
            for user in message.pinged:
                self._pinged.setdefault(user, message.created)
        if message.audience and not message.only_for:
            for identity in message.controls:
                for part in identity.split(":")[2:3]:
                    self._called.setdefault((message.audience.id, part), message.created)

    def _answer_calls(self, now):
        for message in list(self._calls.values()):
            identity = not message.deleted and (button(message, "here") or button(message, "event-here"))
            if not identity:
                del self._calls[message.id]
            elif now > self._tapped.get(message.id, 0) + TAP_AGAIN_AFTER:
                self._tapped[message.id] = now
                for person in self.people:
                    if person is message.audience or f"<@{person.id}>" in message.text:
                        person.click(message, identity)

    def figures(self):
        event, tables = self.event, self.tables
        stored = {
            id: json.decode(scores) for id, scores in self.records.rows("SELECT id, scores FROM matches")
        }
        counted = {match.table: match for match in event.matches}
        paid, played = Counter(), Counter()
        for table in tables:
            for seat, _, user in table.people if table.id in stored else ():
                paid[user.id] += stored[table.id][seat]
                played[user.id] += 1
        lines = {event.entrants[line.entrant].user.id: line for line in standings(event)}
        seatings = Counter(
            (counted[table.id].round if table.id in counted else None, user.id)
            for table in tables
            for _, _, user in table.people
        )
        waits = [
            (user.id, table.opened_at, self._called.get((user.id, str(table.id)), self.discord.now()))
            for table in tables
            for _, _, user in table.people
        ]
        by_dm = [(start, end) for _, start, end in waits]
        called = [
            (start, min(end, pinged) if (pinged := self._pinged.get(user, -1)) >= start else end)
            for user, start, end in waits
        ]
        return {
            "entrants": len(event.entrants),
            "kills": len(self.downtimes),
            "rounds": len(event.rounds) - bool(event.open_matches),
            "matches": len(stored),
            "lost_results": sum(
                id not in counted
                or [result.score for result in counted[id].results] != scores[: len(counted[id].entrants)]
                for id, scores in stored.items()
            ),
            "double_results": sum(
                len(line.places) > played[user]
                or (len(line.places) == played[user] and line.total != paid[user])
                for user, line in lines.items()
            ),
            "double_seatings": sum(count - (number is not None) for (number, _), count in seatings.items()),
            "stuck_tables": len(
                {one.id for one in tables if not one.ending} | {one.table for one in event.open_matches}
            ),
            "dropped_entrants": len(event.entrants) - len(event.playing),
            "round_start_s": max(end - start - self._down_between(start, end) for start, end in called),
            "last_dm_s": max(end - start - self._down_between(start, end) for start, end in by_dm),
            "round_start_with_downtime_s": max(end - start for start, end in called),
        }

    def _down_between(self, start, end):
        return sum(max(0, min(end, up) - max(start, down)) for down, up in self.downtimes)
