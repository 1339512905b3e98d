"""Storing a finished match, and loading it again with its hands."""

import zlib
from sqlite3 import Connection

from msgspec import DecodeError, json

from data.matches.finished import FinishedMatch, Participant
from data.matches.members import enrol
from data.matches.periods import current_season
from engine.errors import EngineError
from engine.games import GAMES
from engine.model.events import unpack
from engine.play.hand import Hand
from engine.settlement import Result

UNREADABLE = (zlib.error, DecodeError, EngineError)
"""What loading a damaged hand raises."""


def store_match(connection: Connection, match: FinishedMatch) -> int:
    """Stores a match without counting it, and gives its `seq`."""
    (seq,) = connection.execute(
        """INSERT INTO matches
        (id, guild_id, rules, options, pace, length, rated, started_at, ended_at, scores, season, unplayed)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING seq""",
        (
            match.id,
            match.guild_id,
            match.rules,
            json.encode(match.options),
            match.pace,
            match.length,
            match.rated,
            match.started_at,
            match.ended_at,
            json.encode(match.scores),
            current_season(connection, match.guild_id),
            match.unplayed,
        ),
    ).fetchone()
    for position, player in enumerate(match.players):
        connection.execute(
            "INSERT INTO participants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                seq,
                position,
                player.seat,
                None
                if player.user_id is None
                else enrol(connection, match.guild_id, player.user_id, player.name),
                player.computer,
                player.name if player.user_id is None else None,
                player.forfeited,
                player.substitute,
                player.first_hand,
            ),
        )
    return int(seq)


def load_match(connection: Connection, match_id: int) -> FinishedMatch | None:
    row = connection.execute("SELECT seq FROM matches WHERE id = ?", (match_id,)).fetchone()
    return match_at(connection, row[0]) if row else None


def match_at(connection: Connection, seq: int) -> FinishedMatch:
    match_id, guild_id, rules, options, pace, length, rated, started, ended, scores, voided, unplayed = (
        connection.execute(
            """SELECT id, guild_id, rules, options, pace, length, rated, started_at, ended_at, scores, voided,
            unplayed FROM matches WHERE seq = ?""",
            (seq,),
        ).fetchone()
    )
    rows = connection.execute(
        """SELECT seat, coalesce(name, computer_name), user_id, computer, forfeited, substitute, first_hand
        FROM participants LEFT JOIN members ON members.id = member_id WHERE seq = ? ORDER BY position""",
        (seq,),
    )
    return FinishedMatch(
        id=match_id,
        guild_id=guild_id,
        rules=rules,
        options=json.decode(options),
        pace=pace,
        length=length,
        rated=bool(rated),
        started_at=started,
        ended_at=ended,
        scores=tuple(json.decode(scores)),
        players=tuple(
            Participant(seat, name, user_id, computer, bool(forfeited), bool(substitute), first_hand)
            for seat, name, user_id, computer, forfeited, substitute, first_hand in rows
        ),
        voided=bool(voided),
        unplayed=bool(unplayed),
    )


def _finished_events(connection: Connection, match_id: int) -> list[bytes]:
    # A hand that was broken off holds tiles that nobody was ever meant to see.
    rows = connection.execute(
        "SELECT events FROM hands WHERE match_id = ? AND finished ORDER BY number", (match_id,)
    )
    return [events for (events,) in rows]


def _hand(match: FinishedMatch, events: bytes) -> Hand:
    game = GAMES[match.rules]
    return Hand.from_events(game, game.read_options(match.options), unpack(events))


def count_hands(connection: Connection, match: FinishedMatch) -> int:
    """How many were finished: fewer than its length if it ended early, and perhaps none."""
    query = "SELECT count(*) FROM hands WHERE match_id = ? AND finished"
    return int(connection.execute(query, (match.id,)).fetchone()[0])


def load_hands(connection: Connection, match: FinishedMatch) -> list[Hand]:
    """The finished hands, in order."""
    return [_hand(match, events) for events in _finished_events(connection, match.id)]


def is_readable(connection: Connection, match: FinishedMatch) -> bool:
    try:
        load_hands(connection, match)
    except UNREADABLE:
        return False
    return True


def load_hand(connection: Connection, match: FinishedMatch, number: int) -> Hand | None:
    """One finished hand, counted from 1."""
    finished = _finished_events(connection, match.id)
    return _hand(match, finished[number - 1]) if 1 <= number <= len(finished) else None


def load_results(connection: Connection, match: FinishedMatch) -> list[Result]:
    return [hand.result for hand in load_hands(connection, match) if hand.result]


def load_counted_results(connection: Connection, match: FinishedMatch) -> list[Result | None]:
    """For statistics: None stands for a hand in which a move was taken back."""
    return [None if hand.was_taken_back else hand.result for hand in load_hands(connection, match)]
