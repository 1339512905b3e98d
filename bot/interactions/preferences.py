"""Changing a person's own settings."""

from collections.abc import Callable

from bot.interactions.call import Call
from bot.tables.playing import seating
from data.preferences import Person, update_person


async def save_person(call: Call, edit: Callable[[Person], Person]) -> None:
    """Stores the change, and hands it to each of the caller's tables."""
    call.meet(await call.app.database.write(update_person, call.user_id, edit))
    for snapshot in await call.app.tables.tables_of(call.user_id):
        await call.app.tables.change(snapshot.table.id, lambda draft: seating.refresh(draft, call.visitor))
