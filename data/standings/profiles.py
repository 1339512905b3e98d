"""One player's record at one game in one server."""

from sqlite3 import Connection

from msgspec import Struct

from data.matches.members import find_member
from data.matches.storage import load_hand, load_match
from data.standings.careers import Career, Feat, decode_career, load_career
from data.standings.leaderboards import Board, Standing, leaderboard
from engine.pieces.tiles import Tiles
from engine.settlement import Result, Tally, Win

CURVE_MATCHES = 100


class Profile(Struct, frozen=True):
    name: str
    career: Career
    standing: Standing | None
    """On the all-time rating board, among `players`. None for practice."""
    players: int
    curve: tuple[int, ...]
    """The rating before the latest matches, and after each. Empty for practice."""
    best_win: Win | None
    best_wilds: Tiles
    """The tiles of `career.best_hand`, and what was wild in that hand."""
    best_tally: Tally | None
    """The tiles of `career.best_tally`."""


def profile(
    connection: Connection, guild_id: int, rules: str, user_id: int, rated: bool = True
) -> Profile | None:
    """Over rated matches, or else over practice. None if the player has no such match."""
    member_id = find_member(connection, guild_id, user_id)
    if member_id is None or (career := load_career(connection, member_id, rules, rated)) is None:
        return None
    (name,) = connection.execute("SELECT name FROM members WHERE id = ?", (member_id,)).fetchone()
    board = leaderboard(connection, Board(guild_id, rules), now=0, asker_id=user_id, size=1)
    win, wilds = _win(connection, career.best_hand) if career.best_hand else (None, ())
    return Profile(
        name=name,
        career=career,
        standing=board.own if rated else None,
        players=board.players,
        curve=_curve(connection, member_id, rules) if rated else (),
        best_win=win,
        best_wilds=wilds,
        best_tally=_tally(connection, career.best_tally) if career.best_tally else None,
    )


def careers_held(connection: Connection, guild_id: int, user_id: int) -> list[tuple[str, bool]]:
    """Each `rules` and `rated` for which a player has a profile: rated first, then the most played."""
    member_id = find_member(connection, guild_id, user_id)
    rows = connection.execute("SELECT rated, career, rules FROM careers WHERE member_id = ?", (member_id,))
    held = sorted((-rated, -decode_career(career).matches, rules) for rated, career, rules in rows)
    return [(rules, bool(rated)) for rated, _, rules in held]


def _curve(connection: Connection, member_id: int, rules: str) -> tuple[int, ...]:
    rows = connection.execute(
        """SELECT rating_before, rating FROM results WHERE member_id = ? AND rules = ? AND rated = 1
        ORDER BY seq DESC LIMIT ?""",
        (member_id, rules, CURVE_MATCHES),
    ).fetchall()
    return (rows[-1][0], *(rating for _, rating in reversed(rows)))


def _settled(connection: Connection, feat: Feat) -> tuple[Result, Tiles]:
    match = load_match(connection, feat.match_id)
    hand = match and load_hand(connection, match, feat.hand)
    assert hand and hand.result, "a feat is taken from a stored, finished hand"
    return hand.result, hand.view(None).wilds


def _win(connection: Connection, feat: Feat) -> tuple[Win, Tiles]:
    result, wilds = _settled(connection, feat)
    return next(win for win in result.wins if win.seat == feat.seat), wilds


def _tally(connection: Connection, feat: Feat) -> Tally:
    result, _ = _settled(connection, feat)
    return next(tally for tally in result.tallies if (tally.seat, tally.value) == (feat.seat, feat.value))
