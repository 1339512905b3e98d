"""The panel where a player asked for it, seen by them alone."""

from bot.features.play.screens.panel import panel
from bot.interactions.call import Call
from bot.interactions.finding import seat_at
from bot.refusal import Refusal
from bot.tables.snapshot import TableSnapshot


async def show_panel(call: Call, snapshot: TableSnapshot) -> None:
    """Sends the caller their panel as an ephemeral message, which is then kept up to date."""
    number, table = seat_at(snapshot, call), snapshot.table
    if snapshot.hand is None:
        raise Refusal("not-started")
    shown = await call.reply(panel(call.say, snapshot, number))
    messages = await call.app.delivery.messages(table.id)
    messages.adopt(call.user_id, shown.message, call.token(str(shown.message)), shown)
