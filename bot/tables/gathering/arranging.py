"""A table whose people and terms something else has chosen, such as an event."""

from collections.abc import Collection
from typing import Any

from bot.store.activity import ActivityDraft
from bot.tables.gathering import ready_check
from bot.tables.kind import TABLES
from bot.tables.snapshot import Draft
from bot.tables.table import Table


def open_arranged(
    draft: ActivityDraft[Any],
    table: Table,
    *,
    here: Collection[int] = (),
    patience: float = ready_check.PATIENCE,
    in_thread: bool = False,
) -> Draft:
    """Opens a table whose seats are all filled, and calls those who are not `here`.

    After `patience` seconds computers replace those who have not answered. If none has, it closes.
    """
    table.gathering.is_arranged, table.gathering.may_thread = True, in_thread
    opened = draft.open(TABLES, table)
    ready_check.call(opened, patience, here=here)
    return opened
