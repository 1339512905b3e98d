"""What bars, hiding and the log hold about one person: showing it to them, and erasing it."""

from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

from data.moderation.log import entries_naming
from data.sqlite.erasure_log import fingerprint


def own_moderation_data(connection: Connection, user_id: int) -> dict[str, Any]:
    """It names nobody else, so a manager gets none of the reasons that they gave about others."""
    bars = connection.execute(
        "SELECT guild_id, until, reason FROM bars WHERE fingerprint = ?", (fingerprint(user_id),)
    )
    hidden = connection.execute("SELECT guild_id, reason FROM hidden WHERE user_id = ?", (user_id,))
    log = []
    for entry in entries_naming(connection, user_id):
        is_about_them = entry.person is not None and entry.person.id == user_id
        log.append(
            {
                "server_id": str(entry.guild_id),
                "time": _time(entry.at),
                "act": entry.deed,
                "by_you": entry.manager.id == user_id,
                "reason": entry.reason if is_about_them else None,
            }
        )
    return {
        "bars": [
            {"server_id": str(guild_id), "until": until and _time(until), "reason": reason}
            for guild_id, until, reason in bars
        ],
        "hidden": [{"server_id": str(guild_id), "reason": reason} for guild_id, reason in hidden],
        "log": log,
    }


def erase_moderation_data(connection: Connection, user_id: int) -> None:
    """Call it while their matches are still known as theirs: the reason for voiding one may name them."""
    for statement in (
        "UPDATE bars SET user_id = NULL, name = '', reason = '' WHERE user_id = ?",
        "DELETE FROM hidden WHERE user_id = ?",
        "UPDATE manager_log SET manager_id = NULL, manager_name = '' WHERE manager_id = ?",
        "UPDATE manager_log SET user_id = NULL, user_name = '', reason = '' WHERE user_id = ?",
        """UPDATE manager_log SET reason = '' WHERE id IN (
            SELECT entry_id FROM members JOIN participants ON member_id = members.id
            JOIN logged_matches USING (seq) WHERE members.user_id = ?
        )""",
    ):
        connection.execute(statement, (user_id,))


def _time(moment: float) -> datetime:
    return datetime.fromtimestamp(round(moment), UTC)
