"""Figures about two players, for a manager who wonders whether they help each other."""

from dataclasses import dataclass, field
from sqlite3 import Connection

from data.matches.finished import FinishedMatch
from data.matches.members import find_member
from data.matches.storage import load_results, match_at
from engine.settlement import Result

LATEST_MATCHES = 100
"""Hands have to be read one by one, so only so many matches of each player, and of both, are looked at."""
LISTED = 5


@dataclass
class DealIns:
    count: int = 0
    chances: int = 0
    """One for each opponent in each hand, so that one rival can be compared with several."""


@dataclass
class Side:
    matches: int = 0
    ahead: int = 0
    """Of the matches together, those in which they placed better."""
    into_other: DealIns = field(default_factory=DealIns)
    into_rest: DealIns = field(default_factory=DealIns)


@dataclass
class Pair:
    together: int
    latest: list[FinishedMatch]
    sides: tuple[Side, Side]


def compare(connection: Connection, guild_id: int, one: int, other: int) -> Pair:
    """Over the rated matches that count, in every game."""
    places = [_places(connection, guild_id, user_id) for user_id in (one, other)]
    shared = sorted(places[0].keys() & places[1].keys(), reverse=True)
    first, second = (
        Side(len(own), sum(own[seq] < theirs[seq] for seq in shared))
        for own, theirs in (places, places[::-1])
    )
    for seq in {seq for newest_first in (shared, *places) for seq in list(newest_first)[:LATEST_MATCHES]}:
        match = match_at(connection, seq)
        for number, result in enumerate(load_results(connection, match), 1):
            users = [match.holder(seat, number).user_id for seat in range(len(match.scores))]
            _count_hand(first, result, users, one, other)
            _count_hand(second, result, users, other, one)
    return Pair(len(shared), [match_at(connection, seq) for seq in shared[:LISTED]], (first, second))


def _places(connection: Connection, guild_id: int, user_id: int) -> dict[int, int]:
    """By match, newest first."""
    query = "SELECT seq, place FROM results WHERE member_id = ? AND rated ORDER BY seq DESC"
    return dict(connection.execute(query, (find_member(connection, guild_id, user_id),)))


def _count_hand(side: Side, result: Result, users: list[int | None], own: int, other: int) -> None:
    if own not in users:
        return
    paid = {win.seat for win in result.wins if win.source == users.index(own)}
    for seat, user in enumerate(users):
        if user != own:
            deal_ins = side.into_other if user == other else side.into_rest
            deal_ins.chances += 1
            deal_ins.count += seat in paid
