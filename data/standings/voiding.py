"""Changing the past: voiding a match, judging one again, and rating again all that followed."""

import asyncio
import logging
from sqlite3 import Connection
from typing import Literal

from data.matches.ratings import rate_match
from data.matches.storage import load_counted_results, match_at
from data.sqlite.database import Database, StorageFailed
from data.standings import totals
from data.standings.careers import recount_career
from data.standings.results import count_match
from data.standings.rivals import count_rivals

log = logging.getLogger(__name__)

Outcome = Literal["voided", "already-void", "unknown"]
MATCHES_PER_STEP = 10
RETRY_S = 2.0


def void_match(connection: Connection, guild_id: int, match_id: int) -> Outcome:
    """Takes a server's match out of every count. The ratings of later matches wait for `settle_ratings`."""
    row = connection.execute(
        "SELECT seq, voided FROM matches WHERE id = ? AND guild_id = ?", (match_id, guild_id)
    ).fetchone()
    if row is None:
        return "unknown"
    seq, voided = row
    if voided:
        return "already-void"
    connection.execute("UPDATE matches SET voided = 1 WHERE seq = ?", (seq,))
    _recount_match(connection, seq)
    return "voided"


def _recount_match(connection: Connection, seq: int) -> None:
    """Replaces what a match was counted for by what its record now says."""
    match = match_at(connection, seq)
    (season,) = connection.execute("SELECT season FROM matches WHERE seq = ?", (seq,)).fetchone()
    counted = dict(connection.execute("SELECT member_id, rated FROM results WHERE seq = ?", (seq,)))
    was_rated = any(counted.values())
    if was_rated:
        count_rivals(connection, seq, -1)
    connection.execute("DELETE FROM results WHERE seq = ?", (seq,))
    connection.execute("DELETE FROM stale_results WHERE seq = ?", (seq,))
    if not match.voided:
        count_match(connection, seq, match, load_counted_results(connection, match))
    for member_id in counted:
        for rated in {was_rated, match.rated}:
            recount_career(connection, member_id, match.rules, rated)
    if was_rated:
        totals.recount_members(connection, match.guild_id, match.rules, season, counted)
        connection.execute(
            """INSERT INTO stale_ratings VALUES (?, ?, ?)
            ON CONFLICT (guild_id, rules) DO UPDATE SET after_seq = min(after_seq, excluded.after_seq)""",
            (match.guild_id, match.rules, seq),
        )


async def settle_ratings(database: Database) -> None:
    """Works off all that is marked stale, a few matches to a transaction so that moves go between.

    Its progress is stored. Call it after voiding, and at start for what a migration or a restart left.
    """
    while True:
        try:
            if not await database.write(settle_some_ratings):
                return
        except StorageFailed as error:
            log.warning("Ratings wait to be worked out again: %s", error)
            await asyncio.sleep(RETRY_S)


def settle_some_ratings(connection: Connection) -> bool:
    """False if there was nothing to do."""
    if misjudged := connection.execute("SELECT seq FROM stale_results ORDER BY seq").fetchone():
        _recount_match(connection, misjudged[0])
        return True
    stale = connection.execute("SELECT guild_id, rules, after_seq FROM stale_ratings").fetchone()
    if stale is None:
        return False
    guild_id, rules, _ = stale
    following = connection.execute(
        """SELECT seq FROM matches WHERE guild_id = ? AND rules = ? AND rated AND NOT voided AND seq > ?
        ORDER BY seq LIMIT ?""",
        (*stale, MATCHES_PER_STEP),
    ).fetchall()
    for (seq,) in following:
        rate_match(connection, seq)
        totals.copy_ratings(connection, seq)
    connection.execute("DELETE FROM stale_ratings WHERE guild_id = ? AND rules = ?", (guild_id, rules))
    if len(following) == MATCHES_PER_STEP:
        connection.execute("INSERT INTO stale_ratings VALUES (?, ?, ?)", (guild_id, rules, following[-1][0]))
    return True
