"""What the channel says to players whom DMs do not reach."""

from bot.tables.table import Table
from bot.ui.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.ui.voice import Voice


def notice(say: Voice, table: Table, key: str, user_id: int | None = None) -> Screen:
    text = Text(say(key, code=table.code, who=f"<@{user_id}>"))
    hand = Row([Button(say("button-hand"), custom_id("hand", table.id), Colour.BLUE)])
    return Screen([text, hand], pings=[user_id] if user_id else [])
