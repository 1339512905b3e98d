"""Writing one change of a table, all in one transaction."""

from sqlite3 import Connection

from msgspec import json

from bot.refusal import Refusal
from bot.tables.lifecycle import finished_match
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Stage, Table
from bot.tables.waits import next_wake
from data import tables as rows
from data.standings.results import record_match
from engine.model.events import pack


def save(connection: Connection, before: TableSnapshot | None, draft: Draft) -> bytes:
    """Stores the draft, with its match's result if it has just ended, and returns its state."""
    table, hand = draft.table, draft.hand
    if before is None:
        rows.insert_table(connection, _row(table, json.encode(table)))
    if hand and has_new_events(before, draft):
        rows.save_hand(connection, table.id, hand.number, hand.result is not None, pack(hand.events))
    if before and before.table.stage is not Stage.CLOSED and table.stage is Stage.CLOSED and table.match:
        table.ratings = record_match(connection, finished_match(table, draft.now))
    state = json.encode(table)
    if not rows.update_table(connection, _row(table, state)):
        raise Refusal("no-such-table")
    if before is None or _named(before.table) != _named(table):
        rows.save_people(connection, table.id, _named(table))
    return state


def has_new_events(before: TableSnapshot | None, draft: Draft) -> bool:
    old, new = before and before.hand, draft.hand
    return bool(new and (not old or (old.number, len(old.events)) != (new.number, len(new.events))))


def _row(table: Table, state: bytes) -> rows.TableRow:
    is_open = table.stage is not Stage.CLOSED
    return rows.TableRow(table.id, table.guild, table.channel, is_open, next_wake(table), state)


def _named(table: Table) -> dict[int, bool]:
    """Everybody whom the table names, and whether they sit at it."""
    former = [player.user_id for player in table.former if player.user_id]
    others = dict.fromkeys([table.host, *table.invited, *table.removed, *former], False)
    return others | {user.id: True for _, _, user in table.people}
