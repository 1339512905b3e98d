"""A server's results as CSV."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from sqlite3 import Connection

from msgspec import json

from data.csv_files import PART_BYTES, as_text, csv_files
from data.matches.finished import code_of
from data.matches.periods import time_zone

COLUMNS = (
    *("match", "ended", "season", "game", "status", "seat", "player", "user", "role"),
    *("score", "place", "points", "rating-before", "rating-after", "table"),
)
WORDS = ("rated", "practice", "voided", "played", "forfeited", "substitute", "erased")
"""What the cells say, besides the names of the games."""


def export_csv(
    connection: Connection,
    guild_id: int,
    words: Mapping[str, str],
    season: int | None = None,
    part_bytes: int = PART_BYTES,
) -> list[bytes]:
    """One line for each person in each match, oldest first, in as many whole files as it takes.

    `words` translates `COLUMNS`, `WORDS` and the games' names; what it lacks stays as it is.
    """
    columns = [words.get(column, column) for column in COLUMNS]
    return csv_files(columns, _rows(connection, guild_id, words, season), part_bytes)


def _rows(
    connection: Connection, guild_id: int, words: Mapping[str, str], season: int | None
) -> Iterator[tuple[object, ...]]:
    zone = time_zone(connection, guild_id)
    rows = connection.execute(
        """SELECT m.id, ended_at, season, m.rules, scores, seat, name, user_id,
            CASE WHEN voided THEN 'voided' WHEN m.rated THEN 'rated' ELSE 'practice' END,
            CASE WHEN substitute THEN 'substitute' WHEN forfeited THEN 'forfeited' ELSE 'played' END,
            place, points, rating_before, rating
        FROM matches AS m JOIN participants AS p USING (seq) JOIN members ON members.id = p.member_id
        LEFT JOIN results AS r ON r.seq = m.seq AND r.member_id = p.member_id AND NOT substitute
        WHERE m.guild_id = ? AND season = coalesce(?, season) ORDER BY m.seq, position""",
        (guild_id, season),
    )
    for match_id, ended_at, number, rules, scores, seat, name, user_id, status, role, *result in rows:
        yield (
            # Excel keeps only fifteen digits of a number, so ids are made text.
            f"#{match_id}",
            f"{datetime.fromtimestamp(ended_at, zone):%Y-%m-%d %H:%M:%S}",
            number,
            words.get(rules, rules),
            words.get(status, status),
            seat + 1,
            as_text(name) if user_id else words.get("erased", "erased"),
            f"#{user_id}" if user_id else None,
            words.get(role, role),
            None if role == "substitute" else json.decode(scores)[seat],
            *result,
            # A code such as 2E34 would be read as a number.
            f"#{code_of(match_id)}",
        )
