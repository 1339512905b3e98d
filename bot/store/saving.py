"""Writing one change of an activity, with all that it opened and told, in one transaction."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import json

from bot.refusal import Refusal
from bot.settings import Settings
from bot.store.activity import ActivityDraft, AnyKind, Snapshot
from bot.store.bars import barred_among, check_not_barred
from bot.store.rulings import Expel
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
    *,
    is_opened_by_other: bool = False,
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
    earlier = kind.people(before.state) if before else {}
    if people != earlier:
        rows.save_people(connection, state.id, people)
        newcomers = [user for user in people if kind.is_played and people[user] and not earlier.get(user)]
        if is_opened_by_other:
            # Refusing would hold up the activity that opened it, and everybody else in that.
            for barred in barred_among(connection, state.guild, newcomers, draft.now):
                draft.tell(state.id, Expel(barred.user_id))
        else:
            check_not_barred(connection, state.guild, newcomers, draft.now)
    stored = [Stored(kind, kind.snapshot(draft, encoded))]
    for other_kind, other in draft.opened:
        stored += save(connection, other_kind, None, other, settings, is_opened_by_other=True)
    for activity_id, body in draft.notes:
        rows.add_note(connection, activity_id, draft.now, body)
    return stored


def has_notes(draft: ActivityDraft[Any]) -> bool:
    return bool(draft.notes) or any(has_notes(other) for _, other in draft.opened)
