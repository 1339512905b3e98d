"""Keeping the standings equal to the sum of the results."""

from collections.abc import Iterable
from sqlite3 import Connection
from zoneinfo import ZoneInfo

from data.matches.periods import ALL_TIME, Span, season_key
from engine.games import GAMES

_ONE_MATCH = "SELECT * FROM results WHERE seq = :seq"
_ONE_MEMBER = "SELECT * FROM results WHERE member_id = :member AND rules = :rules AND rated = 1"
_ONE_MEMBERS_SEASON = f"{_ONE_MEMBER} AND (SELECT season FROM matches WHERE seq = results.seq) = :season"
_ONE_SPAN = """SELECT results.* FROM matches JOIN results USING (seq)
    WHERE guild_id = :guild AND matches.rules = :rules AND matches.rated AND NOT voided
    AND ended_at >= :start AND ended_at < :end"""
_RATING_ORDER = "tier * 1000000 + rating"
"""The tier first and then the rating, as one number that an index can hold."""


def _sums(results: str) -> str:
    """Rows of standings for the results that a query selects. The erased and the hidden hold no place."""
    return f"""SELECT :guild AS guild_id, :rules AS rules, :period AS period, sums.member_id, matches,
            sums.points, wins, sums.biggest, last_seq, last.rating, last.experience, sums.paid,
            tier, {_RATING_ORDER} AS rating_order
        FROM (
            SELECT member_id, count(*) AS matches, sum(points) AS points, sum(won) AS wins,
                max(biggest) AS biggest, max(seq) AS last_seq, sum(paid) AS paid
            FROM ({results}) GROUP BY member_id
        ) AS sums CROSS JOIN results AS last
        WHERE last.seq = last_seq AND last.member_id = sums.member_id AND (
            SELECT user_id IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM hidden WHERE guild_id = :guild AND user_id = members.user_id
            ) FROM members WHERE id = sums.member_id
        )"""


def _add(connection: Connection, guild_id: int, rules: str, period: str, results: str, **values: int) -> None:
    """Adds the rows that the query `results` selects, which must be newer than those already counted."""
    connection.execute(
        f"""INSERT INTO standings {_sums(results)}
        ON CONFLICT (guild_id, rules, period, member_id) DO UPDATE SET
            matches = matches + excluded.matches, points = points + excluded.points,
            paid = paid + excluded.paid, wins = wins + excluded.wins,
            biggest = max(biggest, excluded.biggest),
            last_seq = excluded.last_seq, rating = excluded.rating, experience = excluded.experience,
            tier = excluded.tier, rating_order = excluded.rating_order""",
        {"guild": guild_id, "rules": rules, "period": period, **values},
    )


def add_up_span(connection: Connection, guild_id: int, rules: str, period: str, span: Span) -> str:
    """Adds up a day, week or month, and gives the name of a temporary SQL table that is like `standings`."""
    values = {"guild": guild_id, "rules": rules, "period": period, "start": span.start, "end": span.end}
    connection.execute("DROP TABLE IF EXISTS temp.span_standings")
    connection.execute(f"CREATE TEMP TABLE span_standings AS {_sums(_ONE_SPAN)}", values)
    connection.execute("CREATE INDEX temp.span_by_member ON span_standings (member_id)")
    return "span_standings"


def _belonging(connection: Connection, seq: int) -> tuple[int, str, list[str]]:
    """A match's server and game, and the keys of the periods whose standings are kept."""
    guild_id, rules, season = connection.execute(
        "SELECT guild_id, rules, season FROM matches WHERE seq = ?", (seq,)
    ).fetchone()
    return guild_id, rules, [ALL_TIME, season_key(season)]


def add_match(connection: Connection, seq: int) -> None:
    """Counts the newest rated match, once its results are rated."""
    guild_id, rules, periods = _belonging(connection, seq)
    for period in periods:
        _add(connection, guild_id, rules, period, _ONE_MATCH, seq=seq)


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


def copy_ratings(connection: Connection, seq: int) -> None:
    """After a match is rated again, corrects the standings in which it is somebody's last."""
    guild_id, rules, periods = _belonging(connection, seq)
    rows = connection.execute(
        f"SELECT rating, experience, tier, {_RATING_ORDER}, member_id FROM results WHERE seq = ?", (seq,)
    )
    connection.executemany(
        """UPDATE standings SET rating = ?, experience = ?, tier = ?, rating_order = ?
        WHERE member_id = ? AND guild_id = ? AND rules = ? AND period = ? AND last_seq = ?""",
        [(*row, guild_id, rules, period, seq) for row in rows for period in periods],
    )


def games_played(connection: Connection, guild_id: int) -> list[str]:
    """The games that have a leaderboard in the server, that with the most players first."""
    query = "SELECT count(*) FROM standings WHERE guild_id = ? AND rules = ? AND period = ?"
    players = {rules: connection.execute(query, (guild_id, rules, ALL_TIME)).fetchone()[0] for rules in GAMES}
    return sorted((rules for rules in GAMES if players[rules]), key=lambda rules: -players[rules])


def set_time_zone(connection: Connection, guild_id: int, zone: ZoneInfo) -> None:
    """Days, weeks and months turn in this zone from now on, the present ones included."""
    connection.execute("INSERT OR REPLACE INTO time_zones VALUES (?, ?)", (guild_id, zone.key))
