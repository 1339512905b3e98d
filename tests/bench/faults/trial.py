"""The bot, its people and its misfortunes."""

import asyncio
import itertools
import sys
from contextlib import asynccontextmanager, closing, suppress
from random import Random

from tests.bench.faults import audit
from tests.bench.faults.answers import Answers
from tests.bench.faults.inspection import Inspection
from tests.bench.faults.leaks import Leaks
from tests.bench.faults.leavers import Leaver
from tests.bench.faults.refusals import Refusals, refuse_dms
from tests.support.crowd import Crowd, Habits, Party, Records
from tests.support.crowd.choices import by_eye
from tests.support.loopback import BotProcess, Loopback, Rates
from tests.support.loopback.faults import MISHAPS

FAILING = 0.05
GAMES = ("changsha", "yongfeng")
PACES = ("fast", "relaxed", "fast", "async", "fast", "normal")
WITHOUT_DMS = (1, 4, 6, 10, 11)
"""The parties in which somebody takes no DMs."""
FAILED_STARTS = ("wrong token", "Discord down")
NOT_FAULTS = ("moves", "computer_moves", "hands", "leavers", "fair_timeouts", "taps_lost_to_faults")


class Trial:
    def __init__(self, discord, bot, crowd, records, random, patience):
        self.discord, self.bot, self.crowd, self.records = discord, bot, crowd, records
        self.downtimes = []
        self.wrong_when_quiet = []
        self.departures = {}
        self.failed_starts = 0
        self._leaks, self._answers = Leaks(discord), Answers(discord)
        self._expected_log = set()
        self._random, self._patience = random, patience
        self._inspection = Inspection(discord, records)
        self._requests = self._failed = self._refused = 0
        self._last_request = 0.0
        discord.on_call.append(self._count)

    @classmethod
    @asynccontextmanager
    async def open(cls, folder, *, parties, seed=0, sabotage="", full_house=False, brief=False, patience=10):
        """A `brief` trial has single hands, quicker people, no emojis, and no limits to wait for.

        `patience` is how many seconds without a request count as quiet.
        """
        random, database = Random(seed), folder / "majiang.sqlite3"
        command = ("tests.bench.faults.full_house" if full_house else "bot", "run")
        if sabotage:
            command = ("tests.bench.faults.sabotage", sabotage, "run")
        # These people tap faster than real ones, and a flood is left unanswered on purpose.
        settings = {"MAJIANG_USER_TAPS_PER_10S": 999, "MAJIANG_SERVER_TAPS_PER_10S": 9999}
        if brief:
            settings |= {"MAJIANG_EMOJIS": False, "MAJIANG_PAUSES": False}
        async with (
            Loopback(seed=seed, rates=Rates.unlimited() if brief else None) as discord,
            BotProcess(discord, database, command=command, settings=settings) as bot,
            Crowd(discord) as crowd,
        ):
            with closing(Records(database)) as records:
                await discord.until(lambda: brief or records.emojis(), 60)
                discord.faults.rate = FAILING
                if brief:  # After any other error discord.py sleeps for a second.
                    discord.faults.mishaps = [one for one in MISHAPS if one.status in (None, 503)]
                discord.faults.latency = discord.faults.jitter = 0 if brief else 0.02
                trial = cls(discord, bot, crowd, records, random, patience)
                Refusals(discord, random)
                ways = itertools.count()
                for number in range(parties):
                    pace = "fast" if full_house else PACES[number // 2 % len(PACES)]
                    choose = by_eye(random, dozing=0.03 if pace == "fast" and not brief else 0)
                    habits = Habits(choose, lambda: random.uniform(0, 0.01 if brief else 0.2), retry=0.6)
                    hands = 1 if brief else 1 + (number % 3 == 0)
                    people = 2 if number % 7 == 2 else 4
                    party = Party(
                        crowd, habits, people=people, game=GAMES[number % 2], pace=pace, hands=hands
                    )
                    if number in WITHOUT_DMS:
                        refuse_dms(discord, party.players[-1].person, next(ways))
                    if number % 7 == 0:
                        Leaver(crowd, records, party, trial.departures)
                yield trial

    async def kill(self, *, most_moves=60, down_for=0, failed_start=None, inspect=False):
        """At a random moment after an accepted move. With `inspect`, nobody taps until all is shown."""
        await self._accept_moves(self._random.randint(1, most_moves))
        if self._random.random() < 0.1:
            self.discord.gateway.reconnect()
        await asyncio.sleep(self._random.uniform(0, 0.2))
        killed = self.discord.now()
        await self.bot.kill()
        self.crowd.is_holding = inspect
        await asyncio.sleep(down_for)
        if failed_start:
            await self._fail_to_start(failed_start)
        self.bot.start()
        await self.bot.wait_until_ready(60)
        self.downtimes.append((killed, self.discord.now()))
        if inspect:
            await self.inspect()

    async def inspect(self):
        """Compares the messages with the database once they agree, or the bot has stopped sending."""
        self.crowd.is_holding = True
        self._last_request = began = self.discord.now()
        while wrong := self._inspection.wrong_messages():
            if self.discord.now() > min(self._last_request + self._patience, began + 60):
                break
            await asyncio.sleep(0.5)
        self.wrong_when_quiet += wrong
        self.crowd.is_holding = False

    async def finish(self):
        """Lets the open tables play out, for as long as any of them moves."""
        self.crowd.opens_tables = False
        progress, since = None, 0.0
        while self.open_tables and (progress is None or self.discord.now() < since + 6 * self._patience):
            if progress != (progress := self._progress()) or self._is_stopped_on_purpose():
                since = self.discord.now()
            await asyncio.sleep(0.2)
        await self.inspect()

    @property
    def open_tables(self):
        return self.records.value("SELECT count(*) FROM tables WHERE open")

    def findings(self):
        """By figure, a description of each thing that it counts."""
        found = audit.Audit(self.crowd, self.records, self.downtimes).findings()
        found |= self._answers.findings(self.downtimes)
        found["leavers"] = list(self.departures)
        found["wrong_messages"] = self.wrong_when_quiet
        found["stuck_tables"] = self.records.rows("SELECT id, CAST(state AS TEXT) FROM tables WHERE open")
        found["errors_logged"] = [
            line
            for line in self.bot.log.splitlines()
            if " ERROR bot" in line and line not in self._expected_log
        ]
        found["malformed_requests"] = list(self.discord.complaints)
        return found

    def leaks(self):
        """Apart from the other findings, since it draws every picture again."""
        return self._leaks.findings(self.crowd, self.records, self.departures)

    def figures(self):
        """It also describes the first faults of each kind, on standard error."""
        findings = self.findings() | {"leaks": self.leaks()}
        for name in findings.keys() - set(NOT_FAULTS):
            for fault in list(dict.fromkeys(findings[name]))[:5]:
                print(f"{name}: {fault}", file=sys.stderr)
        counts = {name: len(found) for name, found in findings.items()}
        shares = {
            "failed_share": self._failed / self._requests,
            "refused_share": self._refused / self._requests,
        }
        return {"kills": len(self.downtimes), "failed_starts": self.failed_starts, **counts, **shares}

    async def _fail_to_start(self, cause):
        discord, token, logged = self.discord, self.discord.token, len(self.bot.log)
        if cause == "wrong token":
            discord.token = "a-newer-token"
        else:
            discord.start_outage()
        self.bot.start()
        with suppress(TimeoutError):  # It may give up, or wait for Discord.
            await self.bot.wait(self._patience)
        await self.bot.kill()
        discord.token = token
        discord.end_outage()
        self.failed_starts += 1
        self._expected_log.update(self.bot.log[logged:].splitlines())

    async def _accept_moves(self, count):
        """Or fewer, though at least one, if they are slow to come."""
        progress, taps, began = self._progress(), len(self.crowd.taps), self.discord.now()

        def has_moved():
            answered = [tap for tap in self.crowd.taps[taps:] if tap.move and tap.interaction.answer]
            made = len({(tap.table, tap.user, tap.offer) for tap in answered})
            return made >= (count if self.discord.now() < began + 5 else 1) and self._progress() != progress

        await self.discord.until(has_moved, 120, 0.02)

    def _is_stopped_on_purpose(self):
        """At a relaxed pace, a stop that hides who can claim may last minutes."""
        query = "SELECT max(json_extract(CAST(state AS TEXT), '$.veil.until')) FROM tables WHERE open"
        return (self.records.value(query) or 0) > self.discord.now()

    def _progress(self):
        return self.records.rows("SELECT count(*), sum(length(events)) FROM hands")

    def _count(self, call):
        self._requests += 1
        self._failed += call.fault is not None
        self._refused += 400 <= (call.status or 0) < 500
        self._last_request = call.time
