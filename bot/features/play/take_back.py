"""The button that takes a move back, in the ⋯ menu."""

from bot.interactions.call import Call
from bot.interactions.router import button
from bot.tables.playing import taking_back
from bot.tables.snapshot import TableSnapshot
from bot.ui.blocks import Block, Button, Row, Screen, Text, custom_id
from bot.ui.voice import Voice, small


def take_back_blocks(say: Voice, snapshot: TableSnapshot, number: int) -> list[Block]:
    """Nothing, unless this player has a move that they may take back."""
    table, hand = snapshot.table, snapshot.hand
    if not (hand and (moves := taking_back.moves_to_take_back(table, hand, number))):
        return []
    identity = custom_id("take-back", table.id, hand.number, len(moves))
    return [Text(small(say("take-back-about"))), Row([Button(say("button-take-back"), identity)])]


@button("take-back")
async def take_back(call: Call, table_id: int, hand: int, moves: int) -> None:
    tables = call.app.tables
    await tables.change(table_id, lambda draft: taking_back.take_back(draft, call.visitor, (hand, moves)))
    snapshot = await tables.look(table_id)
    number = snapshot.table.seat_of(call.user_id)
    further = [] if number is None else take_back_blocks(call.say, snapshot, number)
    await call.update(Screen([Text(call.say("take-back-done")), *further], call.user_id))
