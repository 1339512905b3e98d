"""People as a server's results know them: a key, and the name last seen."""

from sqlite3 import Connection


def find_member(connection: Connection, guild_id: int, user_id: int | None) -> int | None:
    row = connection.execute(
        "SELECT id FROM members WHERE user_id = ? AND guild_id = ?", (user_id, guild_id)
    ).fetchone()
    return row[0] if row else None


def enrol(connection: Connection, guild_id: int, user_id: int, name: str) -> int:
    """The person's key in that server, made if they have none."""
    member_id = find_member(connection, guild_id, user_id)
    if member_id is None:
        insert = "INSERT INTO members (guild_id, user_id, name) VALUES (?, ?, ?) RETURNING id"
        return int(connection.execute(insert, (guild_id, user_id, name)).fetchone()[0])
    rename(connection, guild_id, user_id, name)
    return member_id


def latest_players(connection: Connection, guild_id: int, most: int) -> dict[int, str]:
    """Names by user, of those in the server's latest rated matches."""
    rows = connection.execute(
        """SELECT user_id, name FROM (
            SELECT seq FROM matches WHERE guild_id = :guild AND rated = 1 ORDER BY seq DESC LIMIT 10 * :most
        ) CROSS JOIN participants USING (seq) JOIN members ON members.id = member_id
        WHERE user_id IS NOT NULL GROUP BY user_id ORDER BY max(seq) DESC LIMIT :most""",
        {"guild": guild_id, "most": most},
    )
    return dict(rows)


def rename(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    """Shows all of a person's results in a server under this name. Stores nothing of one who has none."""
    connection.execute(
        "UPDATE members SET name = :name WHERE user_id = :user AND guild_id = :guild AND name != :name",
        {"name": name, "user": user_id, "guild": guild_id},
    )
