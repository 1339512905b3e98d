"""Keeping somebody off a server's boards. Their matches still count for everybody else."""

from sqlite3 import Connection

from data.matches.members import find_member
from data.standings.totals import recount_members


def hide(connection: Connection, guild_id: int, user_id: int, name: str, reason: str) -> None:
    connection.execute("REPLACE INTO hidden VALUES (?, ?, ?, ?)", (guild_id, user_id, name, reason))
    _recount(connection, guild_id, user_id)


def show(connection: Connection, guild_id: int, user_id: int) -> None:
    connection.execute("DELETE FROM hidden WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))
    _recount(connection, guild_id, user_id)


def why_hidden(connection: Connection, guild_id: int, user_id: int | None) -> str | None:
    query = "SELECT reason FROM hidden WHERE guild_id = ? AND user_id = ?"
    row = connection.execute(query, (guild_id, user_id)).fetchone()
    return row[0] if row else None


def hidden_people(connection: Connection, guild_id: int) -> dict[int, str]:
    """Their names, by user."""
    return dict(connection.execute("SELECT user_id, name FROM hidden WHERE guild_id = ?", (guild_id,)))


def _recount(connection: Connection, guild_id: int, user_id: int) -> None:
    if (member_id := find_member(connection, guild_id, user_id)) is None:
        return
    seasons = connection.execute(
        """SELECT DISTINCT results.rules, season FROM results JOIN matches USING (seq)
        WHERE member_id = ? AND results.rated""",
        (member_id,),
    )
    for rules, season in seasons.fetchall():
        recount_members(connection, guild_id, rules, season, [member_id])
