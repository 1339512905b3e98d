"""Which named hands and feats each member has made, and where they first did."""

import logging
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

from msgspec import Struct

from data.matches.finished import FinishedMatch
from data.matches.members import find_member
from data.matches.storage import UNREADABLE, load_counted_results, match_at
from engine.game import Game
from engine.games import GAMES
from engine.settlement import Result

log = logging.getLogger(__name__)

BIG_TALLY, THREE_WINNERS, WEEK_STREAK = FEATS = ("big_tally", "three_winners", "week_streak")
BIG_TALLY_POINTS = 8
MATCHES_PER_STEP = 5


class First(Struct, frozen=True):
    match_id: int
    hand: int
    at: float
    """When that match ended."""


def feats_of(game: Game) -> list[str]:
    """The streak is that of the daily hand, and comes from no match."""
    return [*[BIG_TALLY] * bool(game.feat_step), *[THREE_WINNERS] * game.several_winners, WEEK_STREAK]


def made_in(game: Game, result: Result, seat: int) -> list[str]:
    """The named hands and feats of one seat in one hand."""
    wins = [win for win in result.wins if win.seat == seat]
    names = [one.name for win in wins for one in win.patterns if one.name != game.plain_pattern]
    # An opening hand is no win: it is a step of a payment, which with birds may be for several at once.
    steps = (step for one in result.payments if one.payee == seat for step in one.steps)
    names += [step.name for step in steps if step.name in game.named_hands]
    for tally in result.tallies:
        is_feat = tally.seat == seat and any(step.name == game.feat_step for step in tally.steps)
        if is_feat and sum(count * each for count, each in tally.terms) >= BIG_TALLY_POINTS:
            names.append(BIG_TALLY)
    # A kong can turn up two tiles, and its winners need not share one.
    if any(sum(tile in other.tiles for other in result.wins) >= 3 for win in wins for tile in win.tiles):
        names.append(THREE_WINNERS)
    return list(dict.fromkeys(names))


def collect_match(
    connection: Connection, seq: int, match: FinishedMatch, results: Sequence[Result | None]
) -> None:
    query = "SELECT position, member_id FROM participants WHERE seq = ? AND member_id IS NOT NULL"
    for position, member_id in connection.execute(query, (seq,)).fetchall():
        player = match.players[position]
        connection.executemany(
            "INSERT OR IGNORE INTO collected VALUES (?, ?, ?, ?, ?)",
            [
                (member_id, match.rules, name, seq, number)
                for number, result in enumerate(results, 1)
                if result and match.holder(player.seat, number) is player
                for name in made_in(GAMES[match.rules], result, player.seat)
            ],
        )


def take_back(connection: Connection, seq: int) -> None:
    for table in ("collected", "uncollected"):
        connection.execute(f"DELETE FROM {table} WHERE seq = ?", (seq,))


def collect_some_past(connection: Connection) -> bool:
    """Reads a few of the matches that ended before there were collections. False if none is left."""
    waiting = connection.execute("SELECT seq FROM uncollected LIMIT ?", (MATCHES_PER_STEP,)).fetchall()
    for (seq,) in waiting:
        take_back(connection, seq)
        match = match_at(connection, seq)
        try:
            collect_match(connection, seq, match, load_counted_results(connection, match))
        except UNREADABLE:
            log.warning("The hands of match %d cannot be read, and add to no collection", match.id)
    return bool(waiting)


def collection(connection: Connection, guild_id: int, user_id: int, rules: str) -> dict[str, First]:
    """By name. It is one server's, like the replays that it leads to; tables in DMs count as server 0."""
    return _firsts(connection, find_member(connection, guild_id, user_id), rules)


def new_names(connection: Connection, guild_id: int, user_id: int, rules: str, names: list[str]) -> list[str]:
    """Those that are not in the collection. None can be told while the member's past is still being read."""
    member_id = find_member(connection, guild_id, user_id)
    unread = "SELECT 1 FROM participants JOIN uncollected USING (seq) WHERE member_id = ?"
    if connection.execute(unread, (member_id,)).fetchone():
        return []
    known = _firsts(connection, member_id, rules)
    return [name for name in names if name not in known]


def own_collection(connection: Connection, member_id: int) -> list[dict[str, Any]]:
    """For a person's copy of their data."""
    return [
        {"game": rules, "name": name, "match": str(first.match_id), "hand": first.hand}
        for rules in GAMES
        for name, first in _firsts(connection, member_id, rules).items()
    ]


def _firsts(connection: Connection, member_id: int | None, rules: str) -> dict[str, First]:
    rows = connection.execute(
        """SELECT name, id, hand, ended_at FROM matches JOIN (
            SELECT name, min(seq) AS seq, hand FROM collected WHERE member_id = ? AND rules = ? GROUP BY name
        ) USING (seq)""",
        (member_id, rules),
    )
    return {name: First(*first) for name, *first in rows}
