"""Tables with no channel, for one person and computers: practice in a DM, and the daily hand."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random
from sqlite3 import Connection
from typing import Any

from msgspec import msgpack

from bot.refusal import Refusal
from bot.tables.lifecycle import deal
from bot.tables.opening import Terms, new_table
from bot.tables.snapshot import Draft
from bot.tables.table import Daily, Ending, Seat, Stage, Table, Visitor
from data.daily.boards import join_boards, summary
from data.daily.deals import over_at
from data.daily.tries import begin_try, finish_try
from engine.model.clock import UNTIMED
from engine.teaching.daily import OPPONENT, DailyDeal, absent, play_on, score_of

# Its own thread, so that playing whole hands never holds up a computer's move at a table.
whole_hands = ThreadPoolExecutor(1, "daily")


def solo_terms(visitor: Visitor, rules: str, options: dict[str, Any], pace: str, length: int) -> Terms:
    return Terms(
        guild=0,
        channel=0,
        parent=None,
        rules=rules,
        options=options,
        pace=pace,
        length=length,
        length_chosen=True,
        language=visitor.language,
    )


def daily_table(visitor: Visitor, daily: Daily, chosen: DailyDeal, now: float, random: Random) -> Table:
    """Open it with `begin_daily`. It is no practice table, so it has no hint, undo or coach."""
    match = chosen.match
    seats = [Seat(computer=OPPONENT) for _ in match.scores]
    seats[chosen.seat] = Seat(visitor)
    table = new_table(solo_terms(visitor, match.rules, match.options, UNTIMED, 1), seats, now, random)
    table.match, table.next_shuffle = match, msgpack.encode(chosen.shuffle)
    table.daily, table.ready_hints = daily, False
    return table


def begin_daily(draft: Draft) -> None:
    draft.table.stage, draft.table.started_at = Stage.PLAYING, draft.now
    deal(draft)


async def advance_daily(draft: Draft) -> None:
    """A hand that is given up or left until its date is over is played out, so that it has a result."""
    table, hand = draft.table, draft.hand
    assert table.daily and table.match and hand
    if table.stage is Stage.PLAYING:
        table.expires_at = over_at(table.daily.date)
    elif hand.result is None:
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(whole_hands, play_on, hand, table.people[0][0], absent)
        table.match = table.match.after(hand)


def save_daily(connection: Connection, draft: Draft, *, is_new: bool) -> None:
    """It is never stored as a match: a server's history would show its tiles."""
    table, daily = draft.table, draft.table.daily
    assert daily and draft.hand
    number, _, user = table.people[0]
    if is_new:
        if not begin_try(connection, user.id, user.name, daily.date, table.rules, table.id):
            raise Refusal("daily-one-try")
        if daily.guild:
            join_boards(connection, daily.guild, user.id, user.name, draft.now)
    if draft.hand.result and daily.summary is None:
        given_up = table.ending is not Ending.FINISHED
        finish_try(connection, user.id, table.id, score_of(draft.hand, number), draft.now, given_up=given_up)
        daily.summary = summary(connection, daily.guild, user.id, daily.date, table.rules)
