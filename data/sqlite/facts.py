"""Small facts about the bot itself."""

from sqlite3 import Connection

RESTORED = "restored"
"""A fact that tells the next start of a restore. It holds the name of the database that was replaced."""


def load_fact(connection: Connection, name: str) -> str | None:
    row = connection.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def save_fact(connection: Connection, name: str, value: str) -> None:
    connection.execute("REPLACE INTO facts VALUES (?, ?)", (name, value))
