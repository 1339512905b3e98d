"""Reading the standings: a page of a leaderboard, and one player's place on it."""

from sqlite3 import Connection
from typing import Any, Literal

from msgspec import Struct

from data.matches.members import find_member
from data.matches.periods import ALL_TIME, Period, current_season, season_key, span_at, time_zone
from data.matches.ratings import established_tier
from data.standings.hiding import why_hidden
from data.standings.totals import add_up_span

Measure = Literal["rating", "points", "paid", "wins", "biggest"]
MEASURES: tuple[Measure, ...] = ("rating", "points", "paid", "wins", "biggest")
PAGE_SIZE = 10

_BOARD = "guild_id = :guild AND rules = :rules AND period = :period"


class Board(Struct, frozen=True):
    guild_id: int
    rules: str
    measure: Measure = "rating"
    period: Period = "all"
    season: int | None = None
    """Which one, if the period is a season. None is the present one."""


class Standing(Struct, frozen=True):
    place: int
    """Equal values share a place."""
    user_id: int
    name: str
    value: int
    matches: int
    provisional: bool


class BoardPage(Struct, frozen=True):
    rows: tuple[Standing, ...]
    number: int
    pages: int
    players: int
    own: Standing | None
    """The asker's, whichever page it is on; None if they have no rated match in the period."""
    own_page: int | None
    settling: bool
    """After a void or an upgrade, the ratings are still being worked out again."""
    why_hidden: str | None = None
    """The managers' reason, if they keep the asker off the boards."""


def leaderboard(
    connection: Connection,
    board: Board,
    now: float,
    asker_id: int | None = None,
    page: int = 1,
    size: int = PAGE_SIZE,
) -> BoardPage:
    """Pages count from 1. One that is out of range gives the nearest."""
    # The measure goes into the SQL as a column's name, and can come from a button, so it is checked.
    if board.measure not in MEASURES:
        raise ValueError(f"no such measure: {board.measure!r}")
    measure = "rating_order" if board.measure == "rating" else board.measure
    established = established_tier(connection, board.guild_id, board.rules)
    standings, period = _source(connection, board, now)
    key = {"guild": board.guild_id, "rules": board.rules, "period": period}

    def count(condition: str, **values: int | None) -> int:
        query = f"SELECT count(*) FROM {standings} WHERE {_BOARD} AND {condition}"
        return int(connection.execute(query, key | values).fetchone()[0])

    def standing(place: int, member_id: int) -> Standing:
        user_id, name, value, matches, tier = connection.execute(
            f"""SELECT user_id, name, {board.measure}, matches, tier FROM {standings}, (
                SELECT user_id, name FROM members WHERE id = :member
            ) WHERE {_BOARD} AND member_id = :member""",
            key | {"member": member_id},
        ).fetchone()
        return Standing(place, user_id, name, value, matches, tier < established)

    def ranked(clause: str, **values: int | None) -> list[Any]:
        query = f"SELECT member_id, {measure} FROM {standings} WHERE {_BOARD} {clause}"
        return connection.execute(query, key | values).fetchall()

    players = count("true")
    pages = max(1, -(-players // size))
    number = min(max(page, 1), pages)
    skipped = (number - 1) * size
    rows: list[Standing] = []
    order = f"ORDER BY {measure} DESC, member_id LIMIT :size OFFSET :skipped"
    previous = None
    for position, (member_id, value) in enumerate(ranked(order, size=size, skipped=skipped), skipped + 1):
        if not rows:
            place = 1 + count(f"{measure} > :value", value=value)
        elif value != previous:
            place = position
        previous = value
        rows.append(standing(place, member_id))

    own = own_page = None
    asker = find_member(connection, board.guild_id, asker_id)
    for member_id, value in ranked("AND member_id = :member", member=asker):
        above = count(f"{measure} > :value", value=value)
        level = count(f"{measure} = :value AND member_id < :member", value=value, member=member_id)
        own, own_page = standing(above + 1, member_id), (above + level) // size + 1

    stale = connection.execute(
        """SELECT 1 FROM stale_ratings WHERE guild_id = :guild AND rules = :rules UNION ALL
        SELECT 1 FROM stale_results CROSS JOIN matches USING (seq)
        WHERE guild_id = :guild AND rules = :rules""",
        key,
    ).fetchone()
    hidden = why_hidden(connection, board.guild_id, asker_id)
    return BoardPage(tuple(rows), number, pages, players, own, own_page, stale is not None, hidden)


def _source(connection: Connection, board: Board, now: float) -> tuple[str, str]:
    """The SQL table that holds the board, and its period's key there."""
    if board.period == "all":
        return "standings", ALL_TIME
    if board.period == "season":
        return "standings", season_key(board.season or current_season(connection, board.guild_id))
    span = span_at(board.period, now, time_zone(connection, board.guild_id))
    return add_up_span(connection, board.guild_id, board.rules, board.period, span), board.period
