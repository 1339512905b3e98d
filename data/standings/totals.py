"""Keeping the standings equal to the sum of the results."""

from collections.abc import Iterable
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from data.matches.periods import ALL_TIME, Span, season_key, span_at, time_zone
from engine.games import GAMES

_ONE_MATCH = "SELECT * FROM results WHERE seq = :seq"
_ONE_MEMBER = "SELECT * FROM results WHERE member_id = :member AND rules = :rules AND rated = 1"
_ONE_MEMBERS_SEASON = f"{_ONE_MEMBER} AND (SELECT season FROM matches WHERE seq = results.seq) = :season"
_ONE_SPAN = """SELECT results.* FROM matches JOIN results USING (seq)
    WHERE guild_id = :guild AND matches.rules = :rules AND matches.rated AND NOT voided
    AND ended_at >= :start AND ended_at < :end"""


def _add(
    connection: Connection, guild_id: int, rules: str, period: str, results: str, **values: float
) -> None:
    """Adds the rows that the query `results` selects, which must be newer than those already counted.

    Those of erased people are left out: they hold no place on a board.
    """
    connection.execute(
        f"""INSERT INTO standings
        SELECT :guild, :rules, :period, sums.*, last.rating, last.experience
        FROM (
            SELECT member_id, count(*), sum(points), sum(won), max(biggest), max(seq) AS seq
            FROM ({results}) GROUP BY member_id
        ) AS sums CROSS JOIN results AS last
        WHERE last.seq = sums.seq AND last.member_id = sums.member_id
            AND (SELECT user_id FROM members WHERE id = sums.member_id) IS NOT NULL
        ON CONFLICT (guild_id, rules, period, member_id) DO UPDATE SET
            matches = matches + excluded.matches, points = points + excluded.points,
            wins = wins + excluded.wins, biggest = max(biggest, excluded.biggest),
            last_seq = excluded.last_seq, rating = excluded.rating, experience = excluded.experience""",
        {"guild": guild_id, "rules": rules, "period": period, **values},
    )


def _belonging(connection: Connection, seq: int) -> tuple[int, str, list[str], dict[str, Span]]:
    """A match's server and game, the keys of the periods that are kept for good, and its week and month."""
    guild_id, rules, season, ended_at = connection.execute(
        "SELECT guild_id, rules, season, ended_at FROM matches WHERE seq = ?", (seq,)
    ).fetchone()
    zone = time_zone(connection, guild_id)
    spans = {"week": span_at("week", ended_at, zone), "month": span_at("month", ended_at, zone)}
    return guild_id, rules, [ALL_TIME, season_key(season)], spans


def add_match(connection: Connection, seq: int) -> None:
    """Counts the newest rated match, once its results are rated."""
    guild_id, rules, periods, spans = _belonging(connection, seq)
    for kind, span in spans.items():
        if connection.execute(
            "SELECT 1 FROM standings WHERE guild_id = ? AND rules = ? AND period = ?",
            (guild_id, rules, span.key),
        ).fetchone():
            periods.append(span.key)
        else:
            _drop(connection, guild_id, rules, kind)
            _add(connection, guild_id, rules, span.key, _ONE_SPAN, start=span.start, end=span.end)
    for period in periods:
        _add(connection, guild_id, rules, period, _ONE_MATCH, seq=seq)


def _drop(connection: Connection, guild_id: int, rules: str, kind: str) -> None:
    connection.execute(
        "DELETE FROM standings WHERE guild_id = ? AND rules = ? AND period BETWEEN ? AND ?",
        (guild_id, rules, kind, f"{kind}~"),
    )


def recount_members(
    connection: Connection, guild_id: int, rules: str, season: int, members: Iterable[int]
) -> None:
    """Counts these members' season and all time again."""
    for member in members:
        for period, results in ((ALL_TIME, _ONE_MEMBER), (season_key(season), _ONE_MEMBERS_SEASON)):
            connection.execute(
                "DELETE FROM standings WHERE guild_id = ? AND rules = ? AND period = ? AND member_id = ?",
                (guild_id, rules, period, member),
            )
            _add(connection, guild_id, rules, period, results, member=member, season=season)


def recount_week_and_month(connection: Connection, guild_id: int, rules: str) -> None:
    latest = connection.execute(
        """SELECT ended_at FROM matches WHERE guild_id = ? AND rules = ? AND rated AND NOT voided
        ORDER BY seq DESC LIMIT 1""",
        (guild_id, rules),
    ).fetchone()
    for kind in ("week", "month"):
        _drop(connection, guild_id, rules, kind)
        if latest:
            span = span_at(kind, latest[0], time_zone(connection, guild_id))
            _add(connection, guild_id, rules, span.key, _ONE_SPAN, start=span.start, end=span.end)


def copy_ratings(connection: Connection, seq: int) -> None:
    """After a match is rated again, corrects the standings in which it is somebody's last."""
    guild_id, rules, periods, spans = _belonging(connection, seq)
    periods += [span.key for span in spans.values()]
    rows = connection.execute("SELECT rating, experience, member_id FROM results WHERE seq = ?", (seq,))
    connection.executemany(
        """UPDATE standings SET rating = ?, experience = ?
        WHERE member_id = ? AND guild_id = ? AND rules = ? AND period = ? AND last_seq = ?""",
        [(*row, guild_id, rules, period, seq) for row in rows for period in periods],
    )


def games_played(connection: Connection, guild_id: int) -> list[str]:
    """The games that have a leaderboard in the server, that with the most players first."""
    query = "SELECT count(*) FROM standings WHERE guild_id = ? AND rules = ? AND period = ?"
    players = {rules: connection.execute(query, (guild_id, rules, ALL_TIME)).fetchone()[0] for rules in GAMES}
    return sorted((rules for rules in GAMES if players[rules]), key=lambda rules: -players[rules])


def set_time_zone(connection: Connection, guild_id: int, zone: ZoneInfo) -> None:
    """Weeks and months turn in this zone from now on, the present ones included."""
    connection.execute("INSERT OR REPLACE INTO time_zones VALUES (?, ?)", (guild_id, zone.key))
    for rules in games_played(connection, guild_id):
        recount_week_and_month(connection, guild_id, rules)
