"""Writing one change of an activity, with all that it opened and told, in one transaction."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import json

from bot.refusal import Refusal
from bot.settings import Settings
from bot.store.activity import ActivityDraft, AnyKind, Snapshot
from data import activities as rows


class Stored(NamedTuple):
    kind: AnyKind
    snapshot: Snapshot[Any]


def save(
    connection: Connection,
    kind: AnyKind,
    before: Snapshot[Any] | None,
    draft: ActivityDraft[Any],
    settings: Settings,
) -> list[Stored]:
    """Gives the activity as it is now stored, and then those that it opened."""
    state = draft.state
    state.outages_until = max(state.outages_until, draft.forgiven_until)
    kind.save(connection, before, draft, settings)
    encoded = json.encode(state)
    row = rows.ActivityRow(
        state.id, kind.name, state.guild, state.channel, kind.is_open(state), kind.wake_at(state), encoded
    )
    if before is None:
        rows.insert_activity(connection, row)
    elif not rows.update_activity(connection, row):
        raise Refusal(kind.missing)
    people = kind.people(state)
    if before is None or people != kind.people(before.state):
        rows.save_people(connection, state.id, people)
    stored = [Stored(kind, kind.snapshot(draft, encoded))]
    for other_kind, other in draft.opened:
        stored += save(connection, other_kind, None, other, settings)
    for activity_id, body in draft.notes:
        rows.add_note(connection, activity_id, draft.now, body)
    return stored


def has_notes(draft: ActivityDraft[Any]) -> bool:
    return bool(draft.notes) or any(has_notes(other) for _, other in draft.opened)
