"""Changing the past: voids and their reversal, judging a match again, and rating again all that followed."""

from collections.abc import Sequence
from sqlite3 import Connection

from data.matches.ratings import rate_match
from data.matches.storage import load_counted_results, match_at
from data.standings import totals
from data.standings.careers import recount_career
from data.standings.collections import collect_some_past, take_back
from data.standings.results import count_match
from data.standings.rivals import count_rivals

MATCHES_PER_STEP = 10


def set_void(connection: Connection, match_ids: Sequence[int], is_void: bool) -> None:
    """Takes matches out of every count, or puts them back.

    The first is counted again at once. The others, and later ratings, wait for `settle_some_ratings`.
    """
    for position, match_id in enumerate(match_ids):
        update = "UPDATE matches SET voided = ? WHERE id = ? RETURNING seq"
        (seq,) = connection.execute(update, (is_void, match_id)).fetchone()
        connection.execute("INSERT OR IGNORE INTO stale_results VALUES (?)", (seq,))
        if position == 0:
            _recount_match(connection, seq)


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
    take_back(connection, seq)
    if not match.voided:
        count_match(connection, seq, match, load_counted_results(connection, match))
        counted |= connection.execute("SELECT member_id, rated FROM results WHERE seq = ?", (seq,))
    for member_id in counted:
        for rated in {was_rated, match.rated}:
            recount_career(connection, member_id, match.rules, rated)
    if was_rated or any(counted.values()):
        totals.recount_members(connection, match.guild_id, match.rules, season, counted)
        connection.execute(
            """INSERT INTO stale_ratings VALUES (?, ?, ?)
            ON CONFLICT (guild_id, rules) DO UPDATE SET after_seq = min(after_seq, excluded.after_seq)""",
            (match.guild_id, match.rules, seq),
        )


def settle_some_ratings(connection: Connection) -> bool:
    """Works off a little of what is marked stale, and stores its progress. False if nothing was.

    Repeat it after voiding, and at start for what a migration or a restart left.
    """
    if misjudged := connection.execute("SELECT seq FROM stale_results ORDER BY seq").fetchone():
        _recount_match(connection, misjudged[0])
        return True
    stale = connection.execute("SELECT guild_id, rules, after_seq FROM stale_ratings").fetchone()
    if stale is None:
        return collect_some_past(connection)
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
