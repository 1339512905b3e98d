"""A small file beside the database that remembers erasures, so that restoring a backup undoes none.

An entry is committed with the step that it records, and copied to the file afterwards. The database
keeps the time of its latest entry, so any later entry in the file is one that a restore took from it.
"""

import hashlib
import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple

from msgspec import DecodeError, json

from data.sqlite import files
from data.sqlite.errors import DatabaseRefused
from data.sqlite.facts import load_fact, save_fact

Step = Literal["asked", "withdrawn", "erased"]
_LATEST = "latest-erasure"


class Entry(NamedTuple):
    at_ns: int
    fingerprint: str
    step: Step


def fingerprint(user_id: int) -> str:
    """Recognises an id that a backup holds, without keeping the id."""
    return hashlib.sha256(f"majiang erasure {user_id}".encode()).hexdigest()[:24]


def record(connection: Connection, user_id: int, step: Step) -> None:
    at_ns = max(time.time_ns(), _latest(connection) + 1)
    connection.execute("INSERT INTO unlogged_erasures VALUES (?, ?, ?)", (at_ns, fingerprint(user_id), step))
    save_fact(connection, _LATEST, str(at_ns))


def flush(connection: Connection) -> None:
    """Copies committed entries to the file. Call it between transactions. Raises `DatabaseRefused`."""
    entries = [Entry(*row) for row in connection.execute("SELECT * FROM unlogged_erasures")]
    if entries:
        _write(connection, sorted({*_read(connection), *entries}))
        connection.execute("DELETE FROM unlogged_erasures")


def missed(connection: Connection) -> list[Entry]:
    """The entries that this database has not seen, oldest first."""
    latest = _latest(connection)
    return [entry for entry in _read(connection) if entry.at_ns > latest]


def take_missed(connection: Connection) -> list[Entry]:
    """Counts them as seen, so apply them in the same transaction."""
    if entries := missed(connection):
        save_fact(connection, _LATEST, str(entries[-1].at_ns))
    return entries


def erased_at(connection: Connection, user_id: int) -> float | None:
    """When somebody was last erased, for as long as that is remembered."""
    own = fingerprint(user_id), "erased"
    times = [entry.at_ns for entry in _read(connection) if (entry.fingerprint, entry.step) == own]
    return max(times) / 10**9 if times else None


def forget_before(connection: Connection, moment: datetime) -> None:
    """Drops old entries, but never one that this database has still to apply."""
    entries, until = _read(connection), min(moment.timestamp() * 10**9, _latest(connection))
    kept = [entry for entry in entries if entry.at_ns > until]
    if kept != entries:
        _write(connection, kept)


def _latest(connection: Connection) -> int:
    return int(load_fact(connection, _LATEST) or 0)


def _file(connection: Connection) -> Path:
    """Its name starts differently, so that deleting `majiang.sqlite3*` spares it."""
    database = Path(connection.execute("PRAGMA database_list").fetchone()[2])
    return database.with_name(f"erasures-{database.stem}.json")


def _read(connection: Connection) -> list[Entry]:
    file = _file(connection)
    with files.refusing(f"{file} cannot be read"), suppress(FileNotFoundError):
        try:
            return json.decode(file.read_bytes(), type=list[Entry])
        except DecodeError as error:
            raise DatabaseRefused(f"{file} is damaged: put back a copy of it, or delete it.") from error
    return []


def _write(connection: Connection, entries: list[Entry]) -> None:
    file = _file(connection)
    partial = file.with_suffix(".partial")
    with files.refusing(f"{file} cannot be written"):
        partial.touch(mode=0o600)
        with partial.open("wb") as output:
            output.write(json.encode(entries))
            output.flush()
            os.fsync(output.fileno())
        partial.replace(file)
