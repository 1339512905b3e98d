"""The panel where a player asked for it, seen by them alone."""

from bot.commands.call import Call
from bot.commands.finding import seat_at
from bot.refusal import Refusal
from bot.screens.panel import panel
from bot.screens.voice import Voice
from bot.tables.sitting import Sitting


async def show_panel(call: Call, sitting: Sitting) -> None:
    """Sends the caller their panel as an ephemeral message, which is then kept up to date."""
    number, table = seat_at(sitting, call), sitting.table
    if sitting.hand is None:
        raise Refusal("not-started")
    shown = await call.reply(
        panel(call.say, Voice.for_everybody(table.language, call.app.emojis), sitting, number)
    )
    desk = await call.app.courier.desk(table.id)
    await desk.adopt(call.user_id, shown.message, call.token(str(shown.message)), shown)
