"""The log of what a server's managers did."""

from collections.abc import Iterable
from enum import StrEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import Struct, json


class Deed(StrEnum):
    BAR = "bar"
    UNBAR = "unbar"
    HIDE = "hide"
    SHOW = "show"
    UNSEAT = "unseat"
    VOID = "void"
    UNVOID = "unvoid"
    MOVE = "move"
    CLOSE = "close"
    SEASON = "season"
    SETTING = "setting"
    EXPORT = "export"


class Named(NamedTuple):
    id: int | None
    """None once they have been erased, and the name is then empty."""
    name: str


class Details(Struct, frozen=True, omit_defaults=True):
    codes: tuple[str, ...] = ()
    """Of the first few tables or matches concerned."""
    count: int = 0
    """How many there were in all, or a season's number."""
    until: float | None = None
    channel: int = 0
    setting: str = ""
    value: str = ""


class LogEntry(Struct, frozen=True):
    guild_id: int
    at: float
    deed: Deed
    manager: Named
    person: Named | None = None
    details: Details = Details()
    reason: str = ""
    id: int = 0


def add_entry(connection: Connection, entry: LogEntry, match_ids: Iterable[int] = ()) -> None:
    # A user id of 0 is nobody, and NULL is somebody who was erased.
    values = (entry.guild_id, entry.at, entry.deed, *entry.manager, *(entry.person or (0, "")))
    (entry_id,) = connection.execute(
        "INSERT INTO manager_log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (*values, json.encode(entry.details), entry.reason),
    ).fetchone()
    connection.executemany(
        "INSERT INTO logged_matches SELECT seq, ? FROM matches WHERE id = ?",
        [(entry_id, match_id) for match_id in match_ids],
    )


def count_entries(connection: Connection, guild_id: int) -> int:
    query = "SELECT count(*) FROM manager_log WHERE guild_id = ?"
    return int(connection.execute(query, (guild_id,)).fetchone()[0])


def entries(connection: Connection, guild_id: int, skipped: int = 0, most: int = -1) -> list[LogEntry]:
    """Newest first."""
    query = "SELECT * FROM manager_log WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return [_entry(*row) for row in connection.execute(query, (guild_id, most, skipped))]


def entries_naming(connection: Connection, user_id: int) -> list[LogEntry]:
    query = "SELECT * FROM manager_log WHERE ? IN (user_id, manager_id) ORDER BY id"
    return [_entry(*row) for row in connection.execute(query, (user_id,))]


def still_voided_by(connection: Connection, guild_id: int, entry_id: int) -> list[int]:
    """The ids of the void matches about which this entry is the last word."""
    rows = connection.execute(
        """SELECT id FROM logged_matches JOIN matches USING (seq)
        WHERE entry_id = ? AND guild_id = ? AND voided
        AND entry_id = (SELECT max(entry_id) FROM logged_matches WHERE seq = matches.seq) ORDER BY seq""",
        (entry_id, guild_id),
    )
    return [match_id for (match_id,) in rows]


def void_reason(connection: Connection, match_id: int) -> str:
    """Empty if the match counts, or no reason is on file."""
    row = connection.execute(
        """SELECT reason FROM matches JOIN logged_matches USING (seq)
        JOIN manager_log ON manager_log.id = entry_id
        WHERE matches.id = ? AND voided ORDER BY entry_id DESC LIMIT 1""",
        (match_id,),
    ).fetchone()
    return row[0] if row else ""


def _entry(entry_id: int, guild_id: int, at: float, deed: str, *rest: Any) -> LogEntry:
    manager_id, manager_name, user_id, user_name, details, reason = rest
    return LogEntry(
        guild_id,
        at,
        Deed(deed),
        Named(manager_id, manager_name),
        None if user_id == 0 else Named(user_id, user_name),
        json.decode(details, type=Details),
        reason,
        entry_id,
    )
