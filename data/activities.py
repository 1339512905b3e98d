"""Activities of every kind, with their people, messages and notes. Only the bot reads their states."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple


class ActivityRow(NamedTuple):
    id: int
    kind: str
    guild_id: int
    channel_id: int
    open: bool
    wake_at: float | None
    state: bytes


class Due(NamedTuple):
    activities: list[int]
    with_notes: set[int]
    next_at: float | None


def insert_activity(connection: Connection, row: ActivityRow) -> None:
    connection.execute(
        "INSERT INTO activities (id, kind, guild_id, channel_id, open, wake_at, state, untold) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, 1)",
        row,
    )


def update_activity(connection: Connection, row: ActivityRow) -> bool:
    """False if it has been deleted."""
    cursor = connection.execute(
        "UPDATE activities SET channel_id = ?, open = ?, wake_at = ?, state = ?, untold = 1 WHERE id = ?",
        (row.channel_id, row.open, row.wake_at, row.state, row.id),
    )
    return cursor.rowcount > 0


def load_activity(connection: Connection, activity_id: int) -> tuple[str, bytes] | None:
    """Its kind and its state."""
    row = connection.execute("SELECT kind, state FROM activities WHERE id = ?", (activity_id,)).fetchone()
    return (row[0], row[1]) if row else None


def channel_of(connection: Connection, activity_id: int) -> int:
    """0 if it is no longer stored."""
    row = connection.execute("SELECT channel_id FROM activities WHERE id = ?", (activity_id,)).fetchone()
    return row[0] if row else 0


def delete_activity(connection: Connection, activity_id: int) -> None:
    connection.execute("DELETE FROM activities WHERE id = ?", (activity_id,))


def shelve_activity(connection: Connection, activity_id: int) -> None:
    """Keeps one that cannot be read, but out of everybody's way."""
    connection.execute(
        "UPDATE activities SET open = 0, wake_at = NULL, untold = 0 WHERE id = ?", (activity_id,)
    )
    connection.execute("DELETE FROM notes WHERE activity_id = ?", (activity_id,))


def put_off(connection: Connection, activity_id: int, now: float, until: float) -> None:
    """Whatever is due now for this activity is next tried at `until`."""
    values = (until, activity_id, now)
    connection.execute("UPDATE activities SET wake_at = ? WHERE id = ? AND wake_at <= ?", values)
    connection.execute("UPDATE notes SET due_at = ? WHERE activity_id = ? AND due_at <= ?", values)


def save_people(connection: Connection, activity_id: int, takes_part: Mapping[int, bool]) -> None:
    connection.execute("DELETE FROM activity_people WHERE activity_id = ?", (activity_id,))
    connection.executemany(
        "INSERT INTO activity_people VALUES (?, ?, ?)",
        [(user, activity_id, part) for user, part in takes_part.items()],
    )


def due_activities(connection: Connection, since: float, now: float) -> Due:
    """Those with a note waiting, and then those that fell due after `since`."""
    told = [row[0] for row in connection.execute("SELECT activity_id FROM notes WHERE due_at <= ?", (now,))]
    query = "SELECT id FROM activities WHERE wake_at > ? AND wake_at <= ? ORDER BY wake_at"
    due = [row[0] for row in connection.execute(query, (since, now))]
    (next_at,) = connection.execute(
        "SELECT min(wake_at) FROM activities WHERE wake_at > ?", (now,)
    ).fetchone()
    return Due(list(dict.fromkeys(told + due)), set(told), next_at)


def untold_activities(connection: Connection) -> list[int]:
    """Those whose messages may be behind their state, the open ones first."""
    return [row[0] for row in connection.execute("SELECT id FROM activities WHERE untold ORDER BY open DESC")]


def activities_of(connection: Connection, kind: str, user_id: int) -> list[int]:
    """The open ones in which somebody takes part."""
    rows = connection.execute(
        "SELECT id FROM activity_people JOIN activities ON id = activity_id "
        "WHERE user_id = ? AND takes_part AND open AND kind = ?",
        (user_id, kind),
    )
    return [row[0] for row in rows]


def activities_in(
    connection: Connection, kind: str, guild_id: int, channel_id: int | None = None
) -> list[int]:
    """The open ones of a server, or of one of its channels."""
    rows = connection.execute(
        "SELECT id FROM activities "
        "WHERE guild_id = ? AND kind = ? AND open = 1 AND channel_id = coalesce(?, channel_id)",
        (guild_id, kind, channel_id),
    )
    return [row[0] for row in rows]


def open_activities_of(connection: Connection, guild_id: int, user_id: int) -> list[int]:
    """Of every kind: those of a server that name somebody."""
    rows = connection.execute(
        "SELECT id FROM activity_people JOIN activities ON id = activity_id "
        "WHERE user_id = ? AND guild_id = ? AND open = 1",
        (user_id, guild_id),
    )
    return [row[0] for row in rows]


def activities_naming(connection: Connection, user_id: int) -> list[int]:
    """Of every kind, open or closed."""
    rows = connection.execute("SELECT activity_id FROM activity_people WHERE user_id = ?", (user_id,))
    return [row[0] for row in rows]


def add_note(connection: Connection, activity_id: int, now: float, body: bytes) -> None:
    """A note to an activity that no longer exists is dropped."""
    connection.execute(
        "INSERT INTO notes (activity_id, due_at, body) SELECT id, ?, ? FROM activities WHERE id = ?",
        (now, body, activity_id),
    )


def load_notes(connection: Connection, activity_id: int) -> list[tuple[int, bytes]]:
    """Each one's `seq` and body, oldest first."""
    query = "SELECT seq, body FROM notes WHERE activity_id = ? ORDER BY seq"
    return connection.execute(query, (activity_id,)).fetchall()


def delete_note(connection: Connection, seq: int) -> None:
    connection.execute("DELETE FROM notes WHERE seq = ?", (seq,))


def load_messages(connection: Connection, activity_id: int) -> dict[str, bytes]:
    return dict(connection.execute("SELECT slot, state FROM messages WHERE activity_id = ?", (activity_id,)))


def save_messages(connection: Connection, activity_id: int, states: Mapping[str, bytes]) -> None:
    """Replaces all of an activity's messages, and counts it as untold until `mark_told`."""
    if connection.execute("UPDATE activities SET untold = 1 WHERE id = ?", (activity_id,)).rowcount:
        connection.execute("DELETE FROM messages WHERE activity_id = ?", (activity_id,))
        connection.executemany(
            "INSERT INTO messages VALUES (?, ?, ?)", [(activity_id, *item) for item in states.items()]
        )


def mark_told(connection: Connection, activity_id: int, state: bytes) -> None:
    """Notes that the messages show `state`, unless the activity has moved on from it."""
    connection.execute("UPDATE activities SET untold = 0 WHERE id = ? AND state = ?", (activity_id, state))
