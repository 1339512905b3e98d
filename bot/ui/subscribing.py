"""The offer to hear of tables like this one."""

from bot.tables.table import Table
from bot.ui.blocks import Button, custom_id
from bot.ui.voice import Voice


def subscribe_button(say: Voice, table: Table) -> Button:
    """Its id says all that is needed, so it works long after the table is gone."""
    identity = custom_id("subscribe", table.guild, table.rules, int(table.timing.over_days))
    return Button(say("button-subscribe"), identity)
