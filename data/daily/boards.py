"""A server's daily boards, and who may replay a daily hand."""

from datetime import date
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from data.daily.deals import load_deal, over_at
from data.daily.tries import load_try, streak
from data.matches.finished import FinishedMatch, Participant
from data.matches.members import enrol, find_member
from data.matches.storage import load_hands
from data.moderation.bars import bar_on
from engine.model.clock import UNTIMED
from engine.teaching.daily import OPPONENT, Score

# CROSS JOIN keeps this order, so that the cost follows the server's players and not everybody's tries.
_FINISHED_HERE = """daily_members CROSS JOIN members ON members.id = member_id
    CROSS JOIN daily_tries USING (user_id) WHERE daily_members.guild_id = ? AND points IS NOT NULL AND ranked
    AND user_id NOT IN (SELECT user_id FROM hidden WHERE guild_id = daily_members.guild_id)"""


class Row(Struct, frozen=True):
    place: int
    user_id: int
    name: str
    points: int
    turns: int
    wins: int
    days: int
    table_id: int
    """Of the try, on a board of one date."""

    @property
    def score(self) -> Score:
        return Score(self.points, self.turns, bool(self.wins))


class Summary(Struct, frozen=True):
    """All that is told of a finished try. It has no tile."""

    score: Score
    par: Score
    streak: int
    place: int
    players: int
    """Both are 0 outside a server."""
    is_ranked: bool = True


def join_boards(connection: Connection, guild_id: int, user_id: int, name: str, now: float) -> None:
    if bar_on(connection, guild_id, user_id, now):
        return
    member_id = enrol(connection, guild_id, user_id, name)
    connection.execute("INSERT OR IGNORE INTO daily_members VALUES (?, ?)", (guild_id, member_id))


def leave_boards(connection: Connection, guild_id: int, user_id: int) -> None:
    """For a barred person, whose tries elsewhere would still count here. Joining again brings all back."""
    member_id = find_member(connection, guild_id, user_id)
    connection.execute(
        "DELETE FROM daily_members WHERE guild_id = ? AND member_id = ?", (guild_id, member_id)
    )


def board(connection: Connection, guild_id: int, rules: str, first: date, last: date) -> list[Row]:
    """By points, then wins, then the fewest turns in those wins. Ties share a place, the earlier first."""
    assert guild_id, "those who play in DMs are strangers to each other"
    rows = connection.execute(
        f"""SELECT rank() OVER (ORDER BY sum(points) DESC, sum(won) DESC, sum(won * turns)) AS place,
        user_id, name, sum(points), sum(turns), sum(won), count(*), table_id FROM {_FINISHED_HERE}
        AND rules = ? AND date BETWEEN ? AND ? GROUP BY user_id ORDER BY place, max(ended_at)""",
        (guild_id, rules, str(first), str(last)),
    )
    return [Row(*row) for row in rows]


def latest_played(connection: Connection, guild_id: int, rules: str, until: date) -> date | None:
    query = f"SELECT max(date) FROM {_FINISHED_HERE} AND rules = ? AND date <= ?"
    (text,) = connection.execute(query, (guild_id, rules, str(until))).fetchone()
    return date.fromisoformat(text) if text else None


def summary(connection: Connection, guild_id: int, user_id: int, day: date, rules: str) -> Summary | None:
    tried, deal = load_try(connection, user_id, day, rules), load_deal(connection, day, rules)
    if not (tried and tried.score and deal):
        return None
    rows = board(connection, guild_id, rules, day, day) if guild_id else []
    place = next((row.place for row in rows if row.user_id == user_id), 0)
    players = len(rows) if place else 0
    return Summary(tried.score, deal.par, streak(connection, user_id, day), place, players, tried.is_ranked)


def visible_daily(
    connection: Connection, table_id: int, guild_id: int | None, user_id: int, now: float
) -> FinishedMatch | None:
    """A finished try as a match to replay: for its player, and in their servers once its date is over."""
    row = connection.execute(
        """SELECT user_id, name, date, rules, ended_at FROM daily_tries JOIN members USING (user_id)
        WHERE table_id = :table AND points IS NOT NULL
        AND (user_id = :user OR id IN (SELECT member_id FROM daily_members WHERE guild_id = :guild))
        ORDER BY guild_id IS :guild DESC""",
        {"table": table_id, "user": user_id, "guild": guild_id},
    ).fetchone()
    if row is None:
        return None
    player, name, text, rules, ended_at = row
    deal = load_deal(connection, day := date.fromisoformat(text), rules)
    if deal is None or (player != user_id and now < over_at(day)):
        return None
    match = FinishedMatch(
        id=table_id,
        guild_id=0,
        rules=rules,
        options=deal.match.options,
        pace=UNTIMED,
        length=1,
        rated=False,
        started_at=ended_at,
        ended_at=ended_at,
        scores=deal.match.scores,
        players=tuple(
            Participant(seat, name, player) if seat == deal.seat else Participant(seat, "", computer=OPPONENT)
            for seat in range(len(deal.match.scores))
        ),
    )
    return replace(match, scores=load_hands(connection, match)[0].scores)
