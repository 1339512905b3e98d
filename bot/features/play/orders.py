"""Setting standing orders and queued discards."""

from collections.abc import Callable

from bot.features.play.screens.orders_screens import orders_menu
from bot.interactions.call import Call
from bot.interactions.finding import change_by_tap, seat_at
from bot.interactions.router import button
from bot.refusal import Refusal
from bot.tables.playing import moves
from bot.tables.snapshot import Draft
from bot.ui.blocks import Screen
from engine.text.notation import parse_tile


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
    await call.app.tables.change(table_id, edit)
    await call.update(await _menu(call, table_id))


async def _menu(call: Call, table_id: int) -> Screen:
    snapshot = await call.app.tables.look(table_id)
    number = seat_at(snapshot, call)
    if snapshot.hand is None:
        raise Refusal("not-started")
    return orders_menu(call.say, snapshot.table, snapshot.view(number))
