"""The bot with a full house."""

import asyncio
import os
import re
import time
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from random import Random

from msgspec import json

from bot.tables.table import Table
from engine.games import GAMES
from tests.bench.load.seeding import seed as seed_database
from tests.bench.load.timing import Timing
from tests.support.crowd import Crowd, Habits, Party, Records
from tests.support.crowd.choices import as_greedy
from tests.support.crowd.sights import button
from tests.support.loopback import BotProcess, Loopback

LATENCY = 0.05
TABLES_A_SERVER = 5
LONGEST_WARM_UP = 900
SETTLING = 75
LAST_DELIVERIES = 12
"""How long the last moves of the window are followed after it."""


class Evening:
    def __init__(self, discord, database, settings, command):
        self.discord, self.database = discord, database
        self.bot = BotProcess(discord, database, settings=settings, command=command)
        self.crowd = Crowd(discord, chore_interval=1)
        self.records = Records(database)
        self._traffic = Counter()
        self._pauses = {}
        self._last_taps = {}
        self._taps_read = 0
        discord.on_call.append(self._count)
        self.crowd.on_sight.append(self._look_for_pause)

    @classmethod
    @asynccontextmanager
    async def open(
        cls, folder, *, tables, asleep=0, seed=0, think=4.0, settings=None, command=("bot", "run")
    ):
        random, database = Random(seed), folder / "majiang.sqlite3"
        async with Loopback(seed=seed) as discord:
            evening = cls(discord, database, settings, command)
            habits = Habits(as_greedy(evening.records), lambda: think * random.uniform(0.125, 1.875))
            guilds = [discord.add_guild() for _ in range(0, tables, TABLES_A_SERVER)]
            parties = [
                Party(evening.crowd, habits, guilds[number // TABLES_A_SERVER], game=game)
                for number, game in zip(range(tables), [*GAMES] * tables, strict=False)
            ]
            seed_database(database, discord, parties, asleep, random)
            discord.faults.latency = LATENCY
            evening.crowd.opens_tables = False
            with closing(evening.records):
                async with evening.crowd, evening.bot:
                    yield evening

    async def warm_up(self):
        """Until every seat has tapped, the emojis are up and nothing is shed; gives the seconds it took."""
        began, players = time.monotonic(), self.crowd.players.values()
        await self.discord.until(lambda: all(one.has_tapped for one in players), LONGEST_WARM_UP, 1)
        with suppress(TimeoutError):  # Past the ceiling, the shedding never ends.
            await self.discord.until(lambda: self.records.emojis() and not self.sheddings()[-1], SETTLING, 1)
        self.crowd.opens_tables = True
        return time.monotonic() - began

    def sheddings(self):
        """Each level that the bot has logged, from its first."""
        told = re.findall(r"Shedding (.*)\.", self.bot.log)
        return [0, *(sum(word in line for word in ("boards", "pictures", "tables")) for line in told)]

    async def measure(self, seconds, flood=0):
        flooding = asyncio.create_task(self._flood(flood))
        began, traffic, levels = self.discord.now(), self._traffic.copy(), len(self.sheddings())
        cpu, own_cpu = self._cpu_seconds(), time.process_time()
        await asyncio.sleep(seconds / 2)
        halfway_rss = self._memory("VmRSS")
        await asyncio.sleep(seconds / 2)
        flooding.cancel()
        ended, traffic = self.discord.now(), self._traffic - traffic
        cpu, own_cpu = self._cpu_seconds() - cpu, time.process_time() - own_cpu
        growth, shed = self._memory("VmRSS") - halfway_rss, max(self.sheddings()[levels - 1 :])
        await asyncio.sleep(LAST_DELIVERIES)
        peak = self._memory("VmHWM")
        figures = Timing(self.crowd, self.records, self._pauses, began, ended).figures()
        discards = figures["discards_per_s"] * (ended - began)
        return figures | {
            "degraded_tables": len(self.crowd.parties) if shed else figures["degraded_tables"],
            "shedding_level": shed,
            "limited_requests_per_discard": traffic["limited"] / discards,
            "requests_per_discard": traffic["requests"] / discards,
            "refused_requests": traffic["refused"],
            "upload_kb_per_discard": traffic["bytes"] / 1000 / discards,
            "rss_mb": peak,
            "rss_growth_second_half_mb": growth,
            "bot_cpu_ms_per_discard": 1000 * cpu / discards,
            "bot_cores": cpu / seconds,
            "generator_cores": own_cpu / seconds,
        }

    async def restart(self):
        """After a kill in mid-play, the seconds from starting the process to its first answer to a tap."""
        await self.bot.kill()
        await asyncio.sleep(1)
        asked = [
            (player, table)
            for player in self.crowd.players.values()
            for table, (_, sight) in player.panels.items()
            if sight.offer
        ]
        taps, began = len(self.crowd.taps), self.discord.now()
        self.bot.start()
        await self.bot.wait_until_ready()
        asked[0][0].answer(asked[0][1])
        answers = await self.discord.until(
            lambda: [tap.interaction.answered_at for tap in self.crowd.taps[taps:] if tap.interaction.answer]
        )
        return min(answers) - began

    async def _flood(self, rate):
        user, party = self.discord.add_user("Eve"), next(iter(self.crowd.parties.values()))
        while rate:
            for board in party.tables.values():
                for _ in range(rate // 10 if (identity := button(board, "hand")) else 0):
                    user.click(board, identity)
            await asyncio.sleep(0.1)

    def _count(self, call):
        traffic = self._traffic
        traffic["requests"] += 1
        traffic["limited"] += call.counted
        traffic["refused"] += (call.status or 500) >= 400
        traffic["bytes"] += call.uploaded

    def _look_for_pause(self, sight):
        """Only the database tells a deliberate pause from a claim, and only while it lasts."""
        for tap in self.crowd.taps[self._taps_read :]:
            self._last_taps[tap.user] = tap
        self._taps_read = len(self.crowd.taps)
        tap = self._last_taps.get(sight.reader)
        if tap and sight.offer != tap.offer:
            del self._last_taps[sight.reader]
            query = "SELECT CAST(state AS TEXT) FROM tables WHERE id = ? AND instr(state, '\"veil\"')"
            if state := self.records.value(query, tap.table):
                table = json.decode(state, type=Table)
                if table.veil:
                    self._pauses[tap.interaction.id] = table.veil.until - table.outages_until

    def _of_processes(self, name):
        """A file of /proc, for the bot and for its children."""
        pid = self.bot.pid
        stats = {folder: _read_if_there(folder / "stat") for folder in Path("/proc").glob("[0-9]*")}
        children = [one for one, stat in stats.items() if stat.rpartition(")")[2].split()[1:2] == [str(pid)]]
        return [(folder / name).read_text() for folder in (Path(f"/proc/{pid}"), *children)]

    def _cpu_seconds(self):
        stats = [stat.rpartition(")")[2].split() for stat in self._of_processes("stat")]
        return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")

    def _memory(self, name):
        sizes = (re.search(rf"{name}:\s*(\d+)", status)[1] for status in self._of_processes("status"))
        return sum(map(int, sizes)) * 1024 / 1e6


def _read_if_there(file):
    with suppress(OSError):
        return file.read_text()
    return ""
