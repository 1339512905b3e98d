"""All that a table does by itself to find and keep its players, as `kind.py` asks for it."""

from collections.abc import Sequence
from sqlite3 import Connection

from msgspec.structs import replace

from bot.store.activity import Span, time_lost
from bot.tables.gathering import appointments, pings, ready_check, seat_changes
from bot.tables.snapshot import Draft
from bot.tables.table import Stage, Table
from data.gathering import load_wishes, update_wishes


def before_play(draft: Draft) -> None:
    appointments.advance(draft)
    ready_check.advance(draft)


def after_play(draft: Draft) -> Table | None:
    """Gives a table that is now to be opened."""
    ready_check.drop_spent(draft.table)
    seat_changes.drop_lapsed(draft)
    return appointments.next_weeks_table(draft)


def wake_times(table: Table) -> list[float]:
    if table.stage is not Stage.LOBBY:
        return [change.until for change in table.gathering.seat_changes]
    return ready_check.wake_times(table) + appointments.wake_times(table)


def forgive(draft: Draft, outages: Sequence[Span]) -> None:
    ready_check.forgive(draft, time_lost(draft.table, outages))


def people(table: Table) -> list[int]:
    """Those whom it names although they have no seat."""
    return [*table.gathering.call.readers, *(change.newcomer for change in table.gathering.seat_changes)]


def own_part(table: Table, user_id: int) -> object:
    for change in table.gathering.seat_changes:
        if change.newcomer == user_id:
            return {"offered_a_seat": change.is_offer, "name": change.name, "language": change.locale}
    return {"pinged_by_its_call": True} if user_id in table.gathering.call.readers else None


def forget(table: Table, user_id: int) -> None:
    table.gathering.call.readers = [reader for reader in table.gathering.call.readers if reader != user_id]
    table.gathering.seat_changes = [one for one in table.gathering.seat_changes if one.newcomer != user_id]


def save(connection: Connection, before: Table | None, draft: Draft) -> None:
    table = draft.table
    ready_check.clear(connection, draft)
    pings.send(connection, draft)
    pings.end_offers(before, draft)
    if before is None or before.match or not table.match:
        return
    ready_check.check_all_free(connection, before, table)
    if not table.gathering.is_arranged:
        wishes = load_wishes(connection, table.host)
        if wishes.last_rules.get(table.rules) != table.options:
            last_rules = wishes.last_rules | {table.rules: table.options}
            update_wishes(connection, table.host, lambda wishes: replace(wishes, last_rules=last_rules))
