"""What the first start after `majiang restore` needs to know."""

import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from data.privacy import erase_when_free
from data.sqlite import erasure_log, files
from data.sqlite.facts import RESTORED, load_fact


class Undone(NamedTuple):
    """An activity as the replaced database had it."""

    id: int
    kind: str
    is_open: bool
    state: bytes
    messages: list[bytes]


def is_restored(connection: Connection) -> bool:
    return load_fact(connection, RESTORED) is not None


def is_behind(connection: Connection) -> bool:
    """True also for a backup that was copied into place by hand, if it lacks an erasure."""
    return is_restored(connection) or bool(erasure_log.missed(connection))


def finish_restoring(connection: Connection) -> None:
    connection.execute("DELETE FROM facts WHERE name = ?", (RESTORED,))


def reopen_messages(connection: Connection) -> list[int]:
    """Marks the messages of every open activity as out of date, and gives those activities."""
    return [row[0] for row in connection.execute("UPDATE activities SET untold = 1 WHERE open RETURNING id")]


def replaced_file(connection: Connection, database: Path) -> Path:
    """Where the restore put the database that it replaced, if there was one."""
    return database.resolve().parent / (load_fact(connection, RESTORED) or "")


def undone_activities(replaced: Path) -> list[Undone]:
    """Empty if the database that was replaced is lost or damaged."""
    try:
        with closing(files.connect(replaced)) as later:
            found = later.execute("SELECT id, kind, open, state FROM activities").fetchall()
            query = "SELECT state FROM messages WHERE activity_id = ?"
            return [Undone._make((*row, [one for (one,) in later.execute(query, row[:1])])) for row in found]
    except sqlite3.Error:
        return []


def repeat_erasures(connection: Connection) -> list[int]:
    """Applies the requests that were made and called off since the backup. Gives those who were erased."""
    missed = erasure_log.take_missed(connection)
    if not missed:
        return []
    known = connection.execute(
        """SELECT user_id FROM members WHERE user_id IS NOT NULL UNION SELECT user_id FROM people
        UNION SELECT user_id FROM activity_people UNION SELECT user_id FROM erasures"""
    )
    users = {erasure_log.fingerprint(user_id): user_id for (user_id,) in known}
    steps = [(users[entry.fingerprint], entry.step) for entry in missed if entry.fingerprint in users]
    for user_id, step in steps:
        connection.execute("DELETE FROM erasures WHERE user_id = ?", (user_id,))
        if step == "asked":
            erase_when_free(connection, user_id, confirm=True)
    return list({user_id for user_id, step in steps if step == "erased"})
