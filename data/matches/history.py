"""Past matches, newest first, and who may see them."""

from sqlite3 import Connection

from msgspec import Struct

from data.matches.finished import FinishedMatch, code_of
from data.matches.ratings import RatingChange, rating_changes
from data.matches.storage import count_hands, load_match, match_at
from data.moderation.log import void_reason

PAGE_SIZE = 5
_NEWEST = 2**62


class Entry(Struct, frozen=True):
    match: FinishedMatch
    hands: int
    """How many were finished."""
    changes: dict[int, RatingChange]
    void_reason: str = ""


class HistoryPage(Struct, frozen=True):
    entries: tuple[Entry, ...]
    newer: int | None
    """The `start` of the page before; None on the first."""
    older: int | None
    """The `start` of the page after; None on the last."""


def player_history(
    connection: Connection,
    guild_id: int | None,
    user_id: int,
    start: int | None = None,
    size: int = PAGE_SIZE,
    practice: bool = True,
) -> HistoryPage:
    """A player's matches in one server, or with None in all of them, which is for their own eyes only."""
    members = connection.execute(
        "SELECT id FROM members WHERE user_id = ? AND guild_id = coalesce(?, guild_id)", (user_id, guild_id)
    ).fetchall()
    query = "SELECT DISTINCT seq FROM participants WHERE member_id = ?"
    if not practice:
        query += " AND (SELECT rated FROM matches WHERE seq = participants.seq)"
    return _page(connection, query, [member_id for (member_id,) in members], start, size)


def server_history(
    connection: Connection, guild_id: int, start: int | None = None, size: int = PAGE_SIZE
) -> HistoryPage:
    """A server's rated matches, voided ones included."""
    return _page(
        connection, "SELECT seq FROM matches WHERE guild_id = ? AND rated = 1", [guild_id], start, size
    )


def _page(connection: Connection, query: str, keys: list[int], start: int | None, size: int) -> HistoryPage:
    """A page starts at a match, not at a count of rows: old pages are quick, and new matches move none."""

    def nearest(clause: str, count: int) -> list[int]:
        bound = _NEWEST if start is None else start
        rows = (connection.execute(f"{query} AND {clause} LIMIT ?", (key, bound, count)) for key in keys)
        return [seq for each in rows for (seq,) in each]

    older = sorted(nearest("seq <= ? ORDER BY seq DESC", size + 1), reverse=True)
    newer = sorted(nearest("seq > ? ORDER BY seq", size))[:size]
    matches = [match_at(connection, seq) for seq in older[:size]]
    return HistoryPage(
        tuple(entry_of(connection, match) for match in matches),
        newer=newer[-1] if newer else None,
        older=older[size] if len(older) > size else None,
    )


def entry_of(connection: Connection, match: FinishedMatch) -> Entry:
    reason = void_reason(connection, match.id) if match.voided else ""
    return Entry(match, count_hands(connection, match), rating_changes(connection, match.id), reason)


def matches_since(connection: Connection, guild_id: int, user_id: int, since: float) -> list[int]:
    """The ids of the rated matches that somebody began and that count, oldest first, by when they ended."""
    rows = connection.execute(
        """SELECT matches.id FROM members JOIN participants ON member_id = members.id JOIN matches USING (seq)
        WHERE user_id = ? AND members.guild_id = ? AND rated AND NOT voided AND NOT substitute
        AND ended_at >= ? ORDER BY seq""",
        (user_id, guild_id, since),
    )
    return [match_id for (match_id,) in rows]


def find_matches(connection: Connection, guild_id: int, text: str, most: int) -> list[FinishedMatch]:
    """A server's rated matches that are not void, newest first, whose code starts with `text` or id is it."""
    text, found = text.strip().lstrip("#").upper(), []
    rows = connection.execute(
        "SELECT seq, id FROM matches WHERE guild_id = ? AND rated = 1 AND NOT voided ORDER BY seq DESC",
        (guild_id,),
    )
    for seq, match_id in rows:
        if str(match_id) == text or code_of(match_id).startswith(text):
            found.append(match_at(connection, seq))
            if len(found) == most:
                break
    rows.close()
    return found


def visible_match(
    connection: Connection, match_id: int, guild_id: int | None, user_id: int
) -> FinishedMatch | None:
    """The match, if it was played in the server where it is asked for, or by the asker."""
    match = load_match(connection, match_id)
    if match and (match.guild_id == guild_id or any(player.user_id == user_id for player in match.players)):
        return match
    return None
