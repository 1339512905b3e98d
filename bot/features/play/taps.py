"""A player's panel: opening it, and the moves made on it."""

from bot.delivery.plan import dm_slot
from bot.features.play.own_panel import show_panel
from bot.features.play.own_tables import offer_next_table
from bot.interactions.call import Call
from bot.interactions.finding import change_by_tap, own_table, seat_at, suggest_own_tables
from bot.interactions.router import button
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.tables.playing import moves, seating
from engine.errors import Unreadable
from engine.text.typed_moves import parse_action


@command("hand", suggest={"table": suggest_own_tables})
async def hand_command(call: Call, table: str | None = None) -> None:
    snapshot = await own_table(call, table, started=True)
    await show_panel(call, snapshot)
    # Whoever asks may have deleted their DM, which only an edit would find out.
    messages = await call.app.delivery.messages(snapshot.table.id)
    messages.refresh(dm_slot(call.user_id), in_doubt=True)


@button("hand")
async def my_hand(call: Call, table_id: int) -> None:
    await change_by_tap(call, table_id, lambda draft: seating.refresh(draft, call.visitor))
    await show_panel(call, await call.app.tables.look(table_id))


@button("refresh")
async def refresh(call: Call, table_id: int) -> None:
    await change_by_tap(call, table_id, lambda draft: seating.refresh(draft, call.visitor), from_panel=True)


@button("back")
async def back(call: Call, table_id: int) -> None:
    await change_by_tap(call, table_id, lambda draft: seating.visit(draft, call.visitor), from_panel=True)


@button("act")
async def act(call: Call, table_id: int, hand: int, prompt: int, action: str) -> None:
    # Two cells may hold the same tile, and ids must differ, so a tile's id ends in its cell.
    await _play(call, table_id, (hand, prompt), action.partition("/")[0], sure=False)


@button("pick")
async def pick(call: Call, table_id: int, hand: int, prompt: int) -> None:
    await _play(call, table_id, (hand, prompt), call.value, sure=False)


@button("sure")
async def sure(call: Call, table_id: int, hand: int, prompt: int, action: str) -> None:
    await _play(call, table_id, (hand, prompt), action, sure=True)


@button("ready")
async def ready(call: Call, table_id: int, hand: int) -> None:
    await change_by_tap(
        call,
        table_id,
        lambda draft: moves.get_ready(draft, call.visitor, hand, watching=True),
        from_panel=True,
    )


@button("next")
async def next_hand(call: Call, table_id: int, hand: int) -> None:
    """The same as `ready`, on the settlement in the channel."""
    await change_by_tap(
        call, table_id, lambda draft: moves.get_ready(draft, call.visitor, hand, watching=False)
    )
    snapshot = await call.app.tables.look(table_id)
    if snapshot.table.seats[seat_at(snapshot, call)].dm_closed:
        await show_panel(call, snapshot)
    else:
        await call.tell("next-noted")


async def _play(call: Call, table_id: int, at: tuple[int, int], text: str, *, sure: bool) -> None:
    try:
        action = parse_action(text)
    except Unreadable:
        raise Refusal("unknown-button") from None
    await change_by_tap(
        call, table_id, lambda draft: moves.play(draft, call.visitor, at, action, sure=sure), from_panel=True
    )
    await offer_next_table(call, table_id)
