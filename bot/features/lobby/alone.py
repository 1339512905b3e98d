"""A practice table in a DM: one person against computers, with no channel and no lobby."""

from typing import Any

from bot.delivery.plan import dm_slot
from bot.features.learning.help_screens import ANY_GAME
from bot.features.play.own_panel import show_panel
from bot.interactions.call import Call
from bot.interactions.router import button
from bot.tables.lifecycle import begin
from bot.tables.opening import new_table
from bot.tables.solo import solo_terms
from bot.tables.table import Seat, Table
from engine.games import DEFAULT_GAME, GAMES, find_game
from engine.model.clock import ALL_PACES, UNTIMED

PANEL_PATIENCE = 5.0


async def open_alone(
    call: Call, rules: str, options: dict[str, Any], pace: str | None = None, hands: int | None = None
) -> None:
    game, tables, pace = GAMES[rules], call.app.tables, pace or UNTIMED
    length = ALL_PACES[pace].hands if hands is None else hands
    terms = solo_terms(call.visitor, rules, game.write_options(game.read_options(options)), pace, length)
    table = new_table(terms, [Seat(call.visitor)], call.now, tables.random)
    tables.check_not_busy()
    await tables.check_room_for(call.user_id)
    # Said first, so that in a DM the panel comes below it, under the thumb.
    await call.tell("alone-opened")
    await tables.open(table, begin)
    await (await call.app.delivery.messages(table.id)).rested(dm_slot(call.user_id), PANEL_PATIENCE)
    snapshot = await tables.look(table.id)
    if snapshot.table.seats[0].dm_closed:
        await show_panel(call, snapshot)


@button("alone")
async def practise(call: Call, rules: str) -> None:
    game = None if rules == ANY_GAME else find_game(rules).name
    if not await _show_running(call, game):
        await open_alone(call, game or DEFAULT_GAME, {})


async def again_alone(call: Call, old: Table) -> None:
    if not await _show_running(call, old.rules):
        await open_alone(call, old.rules, old.options, old.pace, old.length)


async def _show_running(call: Call, rules: str | None) -> bool:
    """So that a second tap on a button shows the table that the first one opened."""
    for snapshot in await call.app.tables.tables_of(call.user_id):
        table = snapshot.table
        if table.is_solo and not table.daily and rules in (None, table.rules):
            await show_panel(call, snapshot)
            return True
    return False
