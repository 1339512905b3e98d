"""A restore loses the tries made since the backup, but their players have seen the wall."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from data.daily.deals import SECRET, latest_over, load_deal
from data.daily.tries import EVERYBODY
from data.hands import latest_events
from data.sqlite import files
from data.sqlite.erasure_log import fingerprint


def note_seen_walls(connection: Connection, replaced: Path, now: float) -> None:
    """A wall that the backup lacks will be chosen from a new secret. One that it has must stay."""
    connection.execute("DELETE FROM facts WHERE name = ?", (SECRET,))
    query = "SELECT date, rules FROM daily_deals WHERE date > ?"
    for day, rules in connection.execute(query, (str(latest_over(now)),)).fetchall():
        seen = [(day, rules, one) for one in _who_has_seen(connection, replaced, day, rules)]
        connection.executemany("INSERT OR IGNORE INTO daily_seen VALUES (?, ?, ?)", seen)


def _who_has_seen(connection: Connection, replaced: Path, day: str, rules: str) -> list[str]:
    """Their fingerprints. If the replaced database cannot tell, anybody may have."""
    wall = date.fromisoformat(day), rules
    with suppress(sqlite3.Error), closing(files.connect(replaced)) as later:
        if load_deal(later, *wall) == load_deal(connection, *wall):
            where = "WHERE date = ?1 AND rules = ?2"
            tries = later.execute(f"SELECT user_id, table_id FROM daily_tries {where}", (day, rules))
            moved_on = [
                fingerprint(user_id)
                for user_id, table_id in tries.fetchall()
                if latest_events(later, table_id) != latest_events(connection, table_id)
            ]
            query = (
                f"SELECT fingerprint FROM daily_seen {where} "
                f"UNION SELECT fingerprint FROM daily_spent {where}"
            )
            return moved_on + [one for (one,) in later.execute(query, (day, rules))]
    return [EVERYBODY]
