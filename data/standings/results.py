"""Deriving everything that a stored match counts for."""

from collections.abc import Sequence
from sqlite3 import Connection

from msgspec import msgpack, structs

from data.matches.finished import FinishedMatch
from data.matches.ratings import RatingChange, rate_match, rating_changes
from data.matches.storage import load_counted_results, store_match
from data.standings import totals
from data.standings.careers import careers_of, extend_career
from data.standings.collections import collect_match
from data.standings.rivals import count_rivals
from engine.settlement import Result, net_changes


def record_match(connection: Connection, match: FinishedMatch) -> dict[int, RatingChange]:
    """Stores and counts a match whose hands are already written. A second call counts nothing again."""
    if connection.execute("SELECT 1 FROM matches WHERE id = ?", (match.id,)).fetchone() is None:
        count_match(
            connection, store_match(connection, match), match, load_counted_results(connection, match)
        )
    return rating_changes(connection, match.id)


def count_match(
    connection: Connection, seq: int, match: FinishedMatch, results: Sequence[Result | None]
) -> None:
    """Matches are counted in the order of `seq`. `results` are as `load_counted_results` gives them."""
    collect_match(connection, seq, match, results)
    if None in results:
        if not any(results):
            return
        # Places and points are then those that the other hands alone would have given.
        payments = [payment for result in results if result for payment in result.payments]
        match = structs.replace(match, scores=tuple(net_changes(payments, len(match.scores))))
    careers, places = careers_of(match, results), match.places
    starters = connection.execute(
        "SELECT seat, member_id FROM participants WHERE seq = ? AND member_id IS NOT NULL AND NOT substitute",
        (seq,),
    ).fetchall()
    for seat, member_id in starters:
        if match.unplayed and not match.starters[seat].forfeited:
            continue
        career = careers[seat]
        biggest = max(0, career.best_hand.value) if career.best_hand else 0
        packed = msgpack.encode(career, order="deterministic")
        connection.execute(
            """INSERT INTO results (seq, member_id, rules, rated, place, points, paid, won, biggest, career)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (
                seq,
                member_id,
                match.rules,
                match.rated,
                places[seat],
                career.points,
                match.scores[seat],
                career.wins,
                biggest,
                packed,
            ),
        )
        extend_career(connection, member_id, match.rules, match.rated, career)
    if match.rated:
        rate_match(connection, seq)
        totals.add_match(connection, seq)
        count_rivals(connection, seq, 1)
