"""`majiang backup` beside the busy bot, then `majiang restore`, and whether the tables play on."""

import time
from collections import defaultdict
from contextlib import suppress

from engine.model.events import Answered
from tests.support.loopback import BotProcess

MOVES = 3
"""A restored table has played on once it has taken this many taps, or finished its match."""
PATIENCE = 120


class Backup:
    def __init__(self, evening):
        self._evening = evening
        self._file = evening.database.with_name("backup.sqlite3")
        self._seconds = None

    async def take(self):
        self._seconds = await self._majiang("backup")

    async def restore(self):
        """With the bot stopped. It starts the bot again."""
        evening = self._evening
        # Whoever chose a move meanwhile would open the old file again, and go on reading that.
        evening.crowd.is_holding = True
        evening.records.close()
        seconds = await self._majiang("restore")
        evening.crowd.is_holding = False
        live = {sight.table for sight in evening.crowd.sights if sight.reader in evening.crowd.players}
        tables = evening.records.open_tables() & live
        before = {table: self._answers(table) for table in tables if evening.records.snapshot(table).hand}
        taps = len(evening.crowd.taps)
        evening.bot.start()
        await evening.bot.wait_until_ready()
        with suppress(TimeoutError):
            await evening.discord.until(lambda: self._moved(before, taps) == before.keys(), PATIENCE, 1)
        return {
            "backup_s": self._seconds,
            "backup_mb": self._file.stat().st_size / 1e6,
            "restore_s": seconds,
            "restored_tables": len(before),
            "restored_tables_playing": sum(
                bool(self._answers(table) - before[table]) for table in self._moved(before, taps)
            ),
        }

    def _moved(self, tables, first_tap):
        taken = defaultdict(set)
        for tap in self._evening.crowd.taps[first_tap:]:
            # A refusal takes a moment to come.
            is_taken = tap.interaction.answer and not tap.was_refused
            if is_taken and tap.time < self._evening.discord.now() - 1:
                taken[tap.table].add((tap.user, tap.offer))
        still_open = self._evening.records.open_tables()
        return {table for table in tables if len(taken[table]) >= MOVES or table not in still_open}

    def _answers(self, table):
        """Those that are stored, each with its wall, since a restore may deal a hand afresh."""
        hands = [one.hand for one in self._evening.records.transcripts([table]).values()]
        return {
            (hand.shuffle.commitment, place)
            for hand in hands
            for place, event in enumerate(hand.events)
            if isinstance(event, Answered)
        }

    async def _majiang(self, command):
        evening, began = self._evening, time.monotonic()
        process = BotProcess(
            evening.discord,
            evening.database,
            settings=evening.settings,
            command=("bot", command, str(self._file)),
        )
        process.start()
        try:
            assert await process.wait(PATIENCE) == 0, process.log
        finally:
            await process.kill()
        return time.monotonic() - began
