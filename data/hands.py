"""The events of each hand, which are kept after its table has gone."""

from sqlite3 import Connection


def save_hand(connection: Connection, table_id: int, number: int, finished: bool, events: bytes) -> None:
    connection.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
        "SET finished = excluded.finished, events = excluded.events",
        (table_id, number, finished, events),
    )


def latest_events(connection: Connection, table_id: int) -> bytes | None:
    query = "SELECT events FROM hands WHERE match_id = ? ORDER BY number DESC LIMIT 1"
    row = connection.execute(query, (table_id,)).fetchone()
    return bytes(row[0]) if row else None
