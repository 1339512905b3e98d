"""Deriving everything that a stored match counts for."""

from collections.abc import Sequence
from sqlite3 import Connection

from msgspec import msgpack

from data import standings
from data.careers import careers_of, extend_career
from data.finished import FinishedMatch
from data.ratings import rate_match
from data.rivals import count_rivals
from engine.settlement import Result


def count_match(connection: Connection, seq: int, match: FinishedMatch, results: Sequence[Result]) -> None:
    """Matches are counted in the order of `seq`. `results` are those of its finished hands."""
    careers, places = careers_of(match, results), match.places
    starters = connection.execute(
        "SELECT seat, member_id FROM participants WHERE seq = ? AND member_id IS NOT NULL AND NOT substitute",
        (seq,),
    ).fetchall()
    for seat, member_id in starters:
        career = careers[seat]
        biggest = max(0, career.best_hand.value) if career.best_hand else 0
        packed = msgpack.encode(career, order="deterministic")
        connection.execute(
            """INSERT INTO results (seq, member_id, rules, rated, place, points, won, biggest, career)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (
                seq,
                member_id,
                match.rules,
                match.rated,
                places[seat],
                career.points,
                career.wins,
                biggest,
                packed,
            ),
        )
        extend_career(connection, member_id, match.rules, match.rated, career)
    if match.rated:
        rate_match(connection, seq)
        standings.add_match(connection, seq)
        count_rivals(connection, seq, 1)
