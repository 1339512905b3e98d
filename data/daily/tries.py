"""Each person's one try at a date's hand, and their streak."""

from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection
from typing import Any

from msgspec import Struct

from data.daily.deals import DATES_AT_ONCE, ONE_DAY
from data.matches.members import enrol
from data.sqlite.erasure_log import fingerprint
from engine.teaching.daily import Score

WEEK = 7
EVERYBODY = ""
"""In `daily_seen`, in place of a fingerprint."""


class Try(Struct, frozen=True):
    table_id: int
    score: Score | None
    """None while it is being played."""
    is_ranked: bool = True
    """False if, because of a restore, its player may have seen the wall before."""


def load_try(connection: Connection, user_id: int, day: date, rules: str) -> Try | None:
    row = connection.execute(
        """SELECT table_id, points, turns, won, ranked FROM daily_tries
        WHERE user_id = ? AND date = ? AND rules = ?""",
        (user_id, str(day), rules),
    ).fetchone()
    if row is None:
        return None
    table_id, points, turns, won, ranked = row
    return Try(table_id, None if points is None else Score(points, turns, bool(won)), bool(ranked))


def begin_try(connection: Connection, user_id: int, name: str, day: date, rules: str, table_id: int) -> bool:
    """False if they have had their try."""
    spent = "SELECT 1 FROM daily_spent WHERE date = ? AND rules = ? AND fingerprint = ?"
    if connection.execute(spent, (str(day), rules, fingerprint(user_id))).fetchone():
        return False
    insert = "INSERT OR IGNORE INTO daily_results (player, date, rules, table_id) VALUES (?, ?, ?, ?)"
    player = enrol(connection, 0, user_id, name)
    return connection.execute(insert, (player, str(day), rules, table_id)).rowcount > 0


def finish_try(
    connection: Connection, user_id: int, table_id: int, score: Score, now: float, *, given_up: bool
) -> None:
    connection.execute(
        """UPDATE daily_results SET points = ?, turns = ?, won = ?, given_up = ?, ended_at = ?,
        ranked = (date, rules) NOT IN (SELECT date, rules FROM daily_seen WHERE fingerprint IN (?, ?))
        WHERE table_id = ?""",
        (score.points, score.turns, score.won, given_up, now, fingerprint(user_id), EVERYBODY, table_id),
    )


def streak(connection: Connection, user_id: int, today: date) -> int:
    """Dates in a row with a hand of any game played to its end. Today's may be still to come."""
    runs = dict(_runs(connection, user_id))
    return runs.get(today) or runs.get(today - ONE_DAY, 0)


def first_week(connection: Connection, user_id: int) -> date | None:
    """The date on which their streak first reached a week."""
    return next((day for day, run in _runs(connection, user_id) if run == WEEK), None)


def _runs(connection: Connection, user_id: int) -> Iterator[tuple[date, int]]:
    query = "SELECT DISTINCT date FROM daily_tries WHERE user_id = ? AND NOT given_up ORDER BY date"
    before, run = date.min, 0
    for (text,) in connection.execute(query, (user_id,)).fetchall():
        day = date.fromisoformat(text)
        before, run = day, run + 1 if day - before == ONE_DAY else 1
        yield day, run


def own_tries(connection: Connection, user_id: int) -> list[dict[str, Any]]:
    """For a person's copy of their data."""
    rows = connection.execute(
        "SELECT date, rules, points, turns, won, given_up FROM daily_tries WHERE user_id = ? ORDER BY date",
        (user_id,),
    )
    return [
        {
            "date": day,
            "game": rules,
            "points": points,
            "turns": turns,
            "won": bool(won),
            "given_up": bool(left),
        }
        for day, rules, points, turns, won, left in rows
    ]


def erase_tries(connection: Connection, user_id: int) -> None:
    """Call it while `members` still names the person."""
    for statement in (
        """INSERT OR IGNORE INTO daily_spent SELECT date, rules, :mark FROM daily_tries WHERE user_id = :user
        AND date IN (SELECT DISTINCT date FROM daily_deals ORDER BY date DESC LIMIT :dates)""",
        "DELETE FROM hands WHERE match_id IN (SELECT table_id FROM daily_tries WHERE user_id = :user)",
        "DELETE FROM daily_results WHERE player IN (SELECT id FROM members WHERE user_id = :user)",
        "DELETE FROM daily_members WHERE (guild_id, member_id) IN "
        "(SELECT guild_id, id FROM members WHERE user_id = :user)",
    ):
        connection.execute(statement, {"user": user_id, "mark": fingerprint(user_id), "dates": DATES_AT_ONCE})
