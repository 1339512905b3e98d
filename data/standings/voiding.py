"""Voiding a match, after which everything is as if it had never been played."""

from sqlite3 import Connection
from typing import Literal

from data.matches.ratings import rate_match
from data.sqlite.database import Database
from data.standings import totals
from data.standings.careers import recount_career
from data.standings.rivals import count_rivals

Outcome = Literal["voided", "already-void", "unknown"]
MATCHES_PER_STEP = 10


def void_match(connection: Connection, guild_id: int, match_id: int) -> Outcome:
    """Takes a server's match out of every count. The ratings of later matches wait for `settle_ratings`."""
    row = connection.execute(
        "SELECT seq, rules, rated, season, voided FROM matches WHERE id = ? AND guild_id = ?",
        (match_id, guild_id),
    ).fetchone()
    if row is None:
        return "unknown"
    seq, rules, rated, season, voided = row
    if voided:
        return "already-void"
    connection.execute("UPDATE matches SET voided = 1 WHERE seq = ?", (seq,))
    if rated:
        count_rivals(connection, seq, -1)
    rows = connection.execute("DELETE FROM results WHERE seq = ? RETURNING member_id", (seq,))
    members = [member_id for (member_id,) in rows]
    for member_id in members:
        recount_career(connection, member_id, rules, rated)
    if rated:
        totals.recount_members(connection, guild_id, rules, season, members)
        totals.recount_week_and_month(connection, guild_id, rules)
        connection.execute(
            """INSERT INTO stale_ratings VALUES (?, ?, ?)
            ON CONFLICT (guild_id, rules) DO UPDATE SET after_seq = min(after_seq, excluded.after_seq)""",
            (guild_id, rules, seq),
        )
    return "voided"


async def settle_ratings(database: Database) -> None:
    """Rates again every match that followed a voided one, a few to a transaction so that moves go between.

    Its progress is stored. Call it after voiding, and at start, to finish what a restart broke off.
    """
    while await database.write(settle_some_ratings):
        pass


def settle_some_ratings(connection: Connection) -> bool:
    """False if there was nothing to do."""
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
