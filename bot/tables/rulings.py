"""What a table does when a manager steps in, a member has gone, or its channel has."""

from bot.store.rulings import Expel, Move
from bot.tables.gathering import filling, ready_check
from bot.tables.lifecycle import close
from bot.tables.playing import seating
from bot.tables.snapshot import Draft
from bot.tables.table import Ending, Stage


def expel(draft: Draft, ruling: Expel) -> None:
    """In a running match it counts as their leaving."""
    table, user_id = draft.table, ruling.user
    filling.forget(table, user_id)
    if table.seat_of(user_id) is None:
        return
    if not ruling.may_return:
        table.removed.append(user_id)
    if table.stage is Stage.LOBBY:
        ready_check.vacate(draft, user_id)
    elif table.stage is Stage.PLAYING and ruling.even_in_play:
        seating.leave(draft, user_id)


def move(draft: Draft, to: Move) -> None:
    """Delivery posts the card or the board in the new channel, and takes the old one down."""
    table = draft.table
    if table.stage is Stage.CLOSED:
        return
    table.channel, table.parent, table.thread, table.has_no_channel = to.channel, to.parent, None, False
    for seat in table.seats:
        seat.own_thread = None


def lose_channel(draft: Draft) -> None:
    """A match goes on by DM without its board, as long as anybody can be reached that way."""
    table = draft.table
    table.has_no_channel, table.wants_thread, table.thread = True, False, None
    needs_its_card = table.stage is Stage.LOBBY and not table.event
    if needs_its_card or all(seat.dm_closed for _, seat, _ in table.people):
        close(draft, Ending.UNREACHABLE)
