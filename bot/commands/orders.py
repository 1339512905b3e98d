"""Setting standing orders and queued discards."""

from collections.abc import Callable

from bot.commands.call import Call
from bot.commands.finding import change_by_tap, seat_at
from bot.commands.router import button
from bot.refusal import Refusal
from bot.screens.blocks import Screen
from bot.screens.orders import orders_menu
from bot.tables import moves
from bot.tables.sitting import Draft
from engine.notation import parse_tile


@button("orders")
async def orders(call: Call, table_id: int) -> None:
    await call.update(await _menu(call, table_id))


@button("switches")
async def switches(call: Call, table_id: int) -> None:
    await _change(call, table_id, lambda draft: moves.set_switches(draft, call.visitor, call.values))


@button("claim-tiles")
async def claim_tiles(call: Call, table_id: int) -> None:
    tiles = tuple(map(parse_tile, call.values))
    await _change(call, table_id, lambda draft: moves.set_claim_tiles(draft, call.visitor, tiles))


@button("clear-orders")
async def clear_orders(call: Call, table_id: int) -> None:
    await _change(call, table_id, lambda draft: moves.clear_orders(draft, call.visitor))


@button("orders-mark")
async def mark_in_menu(call: Call, table_id: int, hand: int, after_claim: int) -> None:
    await _change(call, table_id, _marking(call, hand, after_claim))


@button("mark")
async def mark_in_panel(call: Call, table_id: int, hand: int, after_claim: int) -> None:
    await change_by_tap(call, table_id, _marking(call, hand, after_claim), from_panel=True)


def _marking(call: Call, hand: int, after_claim: int) -> Callable[[Draft], None]:
    tile = None if call.value == "none" else parse_tile(call.value)
    return lambda draft: moves.mark(draft, call.visitor, hand, tile, after_claim=bool(after_claim))


async def _change(call: Call, table_id: int, edit: Callable[[Draft], None]) -> None:
    await call.app.hall.change(table_id, edit)
    await call.update(await _menu(call, table_id))


async def _menu(call: Call, table_id: int) -> Screen:
    sitting = await call.app.hall.look(table_id)
    number = seat_at(sitting, call)
    if sitting.hand is None:
        raise Refusal("not-started")
    return orders_menu(call.say, sitting.table, sitting.view(number))
