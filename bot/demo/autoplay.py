"""A whole match through slash commands and DM buttons, with nobody watching."""

from bot.demo.session import Session
from bot.tables.table import Table


async def play_match(session: Session, rules: str) -> Table:
    """Returns the table once the guest has nothing left to tap, which is the match's end if all is well."""
    guest, tables = session.guest, session.stage.bot.services.tables
    await session.play_computers(guest, rules)
    (opened,) = await tables.tables_of(guest.id)
    while await session.answer(guest):
        pass
    return (await tables.look(opened.table.id)).table
