"""What is stored about a person: sending it to them, and erasing it."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

from msgspec import json, structs

from data.daily.tries import erase_tries, own_tries
from data.gathering import own_gathering_data
from data.matches.ratings import rating_changes
from data.matches.storage import match_at
from data.moderation.personal import erase_moderation_data, own_moderation_data
from data.preferences import load_person
from data.sqlite import erasure_log
from data.sqlite.scrubbing import log_after_commit, scrub_after_commit
from data.standings.careers import decode_career
from data.standings.collections import own_collection

_FEATS = {"best_hand": "best_hand", "best_tally": "best_chongguan"}
"""A career's feats, and the names that the exported document has for them in every game."""


def personal_data(connection: Connection, user_id: int, own_part: Callable[[str, bytes], object]) -> bytes:
    """A person's own data, as JSON in UTF-8. It names nobody else. `own_part` reads an activity's state."""
    preferences = connection.execute("SELECT state FROM people WHERE user_id = ?", (user_id,)).fetchone()
    activities = connection.execute(
        "SELECT id, kind, guild_id, open, state FROM activity_people JOIN activities ON id = activity_id "
        "WHERE user_id = ?",
        (user_id,),
    ).fetchall()
    members = connection.execute("SELECT id, guild_id, name FROM members WHERE user_id = ?", (user_id,))
    # Ids are text, because many readers of JSON round a number this long.
    document = {
        "user_id": str(user_id),
        "preferences": json.decode(preferences[0]) if preferences else None,
        "finding_players": own_gathering_data(connection, user_id),
        "moderation": own_moderation_data(connection, user_id),
        "erasure_pending": is_erasure_pending(connection, user_id),
        "tables": [
            {"id": str(id), "server_id": str(guild_id), "open": bool(is_open), "seat": own_part(kind, state)}
            for id, kind, guild_id, is_open, state in activities
            if kind == "table"
        ],
        "activities": [
            {"kind": kind, "server_id": str(guild_id), "open": bool(is_open), "yours": own_part(kind, state)}
            for _, kind, guild_id, is_open, state in activities
            if kind != "table"
        ],
        "daily_hands": own_tries(connection, user_id),
        "servers": [
            {
                "server_id": str(guild_id),
                "name": name,
                "statistics": list(_statistics(connection, member_id)),
                "collection": own_collection(connection, member_id),
                "matches": list(_matches(connection, member_id, user_id)),
            }
            for member_id, guild_id, name in members.fetchall()
        ],
    }
    return json.format(json.encode(document), indent=1)


def _statistics(connection: Connection, member_id: int) -> Iterator[dict[str, Any]]:
    rows = connection.execute("SELECT rules, rated, career FROM careers WHERE member_id = ?", (member_id,))
    for rules, rated, packed in rows:
        career = decode_career(packed)
        fields = structs.asdict(career)
        for name, published in _FEATS.items():
            feat = fields.pop(name)
            fields[published] = feat.value if feat else None
        yield {"game": rules, "rated": bool(rated), **fields}


def _matches(connection: Connection, member_id: int, user_id: int) -> Iterator[dict[str, Any]]:
    rows = connection.execute(
        "SELECT seq, position FROM participants WHERE member_id = ? ORDER BY seq", (member_id,)
    )
    for seq, position in rows:
        match = match_at(connection, seq)
        player = match.players[position]
        yield {
            "id": str(match.id),
            "game": match.rules,
            "pace": match.pace,
            "started": datetime.fromtimestamp(round(match.started_at), UTC),
            "ended": datetime.fromtimestamp(round(match.ended_at), UTC),
            "rated": match.rated,
            "voided": match.voided,
            "seat": player.seat + 1,
            "scores": match.scores,
            "place": None if player.substitute else match.places[player.seat],
            "forfeited": player.forfeited,
            "took_over_in_hand": player.first_hand if player.substitute else None,
            "rating": None if player.substitute else rating_changes(connection, match.id).get(user_id),
        }


def is_erasure_pending(connection: Connection, user_id: int) -> bool:
    return connection.execute("SELECT 1 FROM erasures WHERE user_id = ?", (user_id,)).fetchone() is not None


def request_erasure(connection: Connection, user_id: int) -> bool:
    """True if the person was erased now, and False if that waits for their tables to end."""
    erase_when_free(connection, user_id, confirm=False)
    _log(connection, user_id, "asked")
    return user_id in finish_erasures(connection, only=user_id)


def erase_when_free(connection: Connection, user_id: int, *, confirm: bool) -> None:
    """Has `finish_erasures` erase somebody once no activity needs them."""
    language = (load_person(connection, user_id).language or "en") if confirm else None
    connection.execute("INSERT OR IGNORE INTO erasures VALUES (?, ?)", (user_id, language))


def promise_confirmation(connection: Connection, user_id: int, language: str) -> bool:
    """Notes that somebody is to be told when their erasure is done. False if none is waiting."""
    update = "UPDATE erasures SET language = ? WHERE user_id = ?"
    return connection.execute(update, (language, user_id)).rowcount > 0


def confirmations_owed(connection: Connection) -> dict[int, str]:
    """By user, the language to tell them in."""
    return dict(connection.execute("SELECT user_id, language FROM erasures WHERE language IS NOT NULL"))


def waiting_for(connection: Connection, activity_id: int | None) -> list[int]:
    """Those who were told that their erasure has to wait and whom this activity names, or any past event."""
    query = """SELECT DISTINCT user_id FROM erasures JOIN activity_people USING (user_id)
        WHERE (activity_id = ? AND language IS NOT NULL) OR activity_id IN (SELECT id FROM past_events)"""
    return [row[0] for row in connection.execute(query, (activity_id,))]


def has_erasures(connection: Connection) -> bool:
    return connection.execute("SELECT 1 FROM erasures").fetchone() is not None


def withdraw_erasure(connection: Connection, user_id: int) -> bool:
    """False if none was waiting."""
    was_waiting = connection.execute("DELETE FROM erasures WHERE user_id = ?", (user_id,)).rowcount > 0
    if was_waiting:
        _log(connection, user_id, "withdrawn")
    return was_waiting


def activities_needing(connection: Connection, user_id: int) -> list[int]:
    """An activity needs all whom it names until it is closed and its last messages are delivered.

    One who has left a lobby is named no more, but their DM is on file until it has been deleted.
    A past event is not deleted with one of its entrants, so it must have forgotten them first.
    """
    rows = connection.execute(
        """SELECT id FROM activity_people JOIN activities ON id = activity_id
        WHERE user_id = :user AND (open OR untold OR id IN (SELECT id FROM past_events))
        UNION SELECT id FROM activities CROSS JOIN messages ON id = activity_id
        WHERE untold AND slot LIKE '%:' || :user""",
        {"user": user_id},
    )
    return [activity_id for (activity_id,) in rows]


def finish_erasures(connection: Connection, only: int | None = None) -> list[int]:
    """Erases all who asked and whom no activity needs any more, and returns their ids."""
    query = "SELECT user_id FROM erasures WHERE user_id = coalesce(?, user_id)"
    waiting = connection.execute(query, (only,)).fetchall()
    erased = [user_id for (user_id,) in waiting if not activities_needing(connection, user_id)]
    for user_id in erased:
        connection.execute(
            "DELETE FROM activities WHERE id IN (SELECT activity_id FROM activity_people WHERE user_id = ?)",
            (user_id,),
        )
        erase_person(connection, user_id)
        _log(connection, user_id, "erased")
    return erased


def erase_person(connection: Connection, user_id: int) -> None:
    """Erases all that is stored about somebody outside activities."""
    erase_tries(connection, user_id)
    erase_moderation_data(connection, user_id)
    for statement in (
        "UPDATE members SET user_id = NULL, name = '' WHERE user_id = ?",
        "DELETE FROM people WHERE user_id = ?",
        "DELETE FROM wishes WHERE user_id = ?",
        "DELETE FROM subscriptions WHERE user_id = ?",
        "DELETE FROM erasures WHERE user_id = ?",
    ):
        connection.execute(statement, (user_id,))
    scrub_after_commit(connection)


def _log(connection: Connection, user_id: int, step: erasure_log.Step) -> None:
    erasure_log.record(connection, user_id, step)
    log_after_commit(connection)
