"""The bot with a full house."""

import asyncio
import re
import time
from collections import Counter
from contextlib import asynccontextmanager, closing, suppress
from random import Random
from typing import NamedTuple

from msgspec import json

from bot.tables.table import Table
from engine.games import GAMES
from tests.bench.load import usage
from tests.bench.load.comparing import CHECKOUT
from tests.bench.load.seeding import seed as seed_database
from tests.bench.load.timing import Timing
from tests.bench.load.waking import Waking
from tests.support.crowd import Crowd, Habits, Party, Records
from tests.support.crowd.choices import as_greedy
from tests.support.loopback import BotProcess, Loopback

TABLES_A_SERVER = 5
LONGEST_WARM_UP = 900
SETTLING = 75
LAST_DELIVERIES = 20
"""How long the last moves of the window are followed after it: longer than any deliberate pause."""


class Window(NamedTuple):
    began: float
    ended: float
    used: Counter
    shed: int
    peak_mb: float
    growth_mb: float


class Evening:
    def __init__(self, discord, database, settings, command):
        self.discord, self.database, self.settings = discord, database, settings
        self.waking = None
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
        cls,
        folder,
        *,
        tables,
        asleep=0,
        waking=0,
        seed=0,
        think=4.0,
        latency=0.05,
        upload_latency=0.05,
        source=CHECKOUT,
        settings=None,
        command=("bot", "run"),
        furnish=None,
    ):
        """The bot is run from the folder `source`. The latencies are round trips, in seconds.

        `furnish` is awaited with the evening before the bot starts, to put more in its database.
        """
        random, database = Random(seed), folder / "majiang.sqlite3"
        async with Loopback(seed=seed) as discord:
            evening = cls(discord, database, {"PYTHONPATH": source, **(settings or {})}, command)
            habits = Habits(as_greedy(evening.records), lambda: think * random.uniform(0.125, 1.875))
            guilds = [discord.add_guild() for _ in range(0, tables, TABLES_A_SERVER)]
            parties = [
                Party(evening.crowd, habits, guilds[number // TABLES_A_SERVER], game=game)
                for number, game in zip(range(tables), [*GAMES] * tables, strict=False)
            ]
            sleepers = seed_database(database, discord, parties, asleep, waking, random)
            evening.waking = Waking(evening.crowd, sleepers)
            if furnish:
                await furnish(evening)
            discord.faults.latency, discord.faults.upload_delay = latency, upload_latency - latency
            # Refusing the taller pictures of an older commit would flatter the checkout.
            discord.checks_pictures = False
            evening.crowd.opens_tables = False
            with closing(evening.records):
                async with evening.crowd, evening.bot:
                    yield evening

    async def warm_up(self):
        """Until every seat has tapped, the emojis are up and nothing is shed; gives the seconds it took."""
        began, players = time.monotonic(), self.crowd.players.values()

        def all_have_tapped():
            assert "set aside" not in self.bot.log, self.bot.log[:2000]
            return all(one.has_tapped for one in players)

        await self.discord.until(all_have_tapped, LONGEST_WARM_UP, 1)
        with suppress(TimeoutError):  # Past the ceiling, the shedding never ends.
            await self.discord.until(lambda: self.records.emojis() and not self.sheddings()[-1], SETTLING, 1)
        self.crowd.opens_tables = True
        return time.monotonic() - began

    def sheddings(self):
        """Each level that the bot has logged, from its first."""
        told = re.findall(r"Shedding (.*)\.", self.bot.log)
        return [0, *(sum(word in line for word in ("boards", "pictures", "tables")) for line in told)]

    async def watch(self, seconds, *meanwhile):
        """A window of at least so many seconds, which also waits for whatever is to happen in it."""
        pid, levels, before = self.bot.pid, len(self.sheddings()), self._totals()

        async def growth():
            await asyncio.sleep(seconds / 2)
            halfway = usage.memory_mb(pid, "VmRSS")
            await asyncio.sleep(seconds / 2)
            return usage.memory_mb(pid, "VmRSS") - halfway

        began = self.discord.now()
        grown, *_ = await asyncio.gather(growth(), *meanwhile)
        ended, used, shed = self.discord.now(), self._totals() - before, max(self.sheddings()[levels - 1 :])
        await asyncio.sleep(LAST_DELIVERIES)
        return Window(began, ended, used, shed, usage.memory_mb(pid, "VmHWM"), grown)

    def figures(self, window):
        figures = Timing(self.crowd, self.records, self._pauses, window.began, window.ended).figures()
        seconds, used = window.ended - window.began, window.used
        discards = figures["discards_per_s"] * seconds
        return figures | {
            "degraded_tables": len(self.crowd.parties) if window.shed else figures["degraded_tables"],
            "shedding_level": window.shed,
            "limited_requests_per_discard": used["limited"] / discards,
            "requests_per_discard": used["requests"] / discards,
            "refused_requests": used["refused"],
            "upload_kb_per_discard": used["bytes"] / 1000 / discards,
            "rss_mb": window.peak_mb,
            "rss_growth_second_half_mb": window.growth_mb,
            "bot_cpu_ms_per_discard": 1000 * used["cpu"] / discards,
            "loop_cpu_ms_per_discard": 1000 * used["loop"] / discards,
            "bot_cores": used["cpu"] / seconds,
            "loop_cores": used["loop"] / seconds,
            "generator_cores": used["own_cpu"] / seconds,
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

    def _totals(self):
        cpu, loop = usage.cpu_seconds(self.bot.pid), usage.loop_seconds(self.bot.pid)
        return self._traffic + Counter(cpu=cpu, loop=loop, own_cpu=time.process_time())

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
