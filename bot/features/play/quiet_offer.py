"""Offering quiet hours to somebody who sits down at their first table played over days."""

from msgspec.structs import replace

from bot.features.play.screens.company_screens import quiet_button
from bot.interactions.call import Call
from bot.interactions.preferences import save_person
from bot.tables.table import Table
from bot.ui.blocks import Colour, Row, Screen, Text


async def offer_quiet_hours(call: Call, table: Table) -> None:
    person = call.visitor.person
    if table.timing.over_days and not (person.quiet_hours or person.quiet_offered):
        await save_person(call, lambda person: replace(person, quiet_offered=True))
        await call.reply(Screen([Text(call.say("quiet-offer")), Row([quiet_button(call.say, Colour.BLUE)])]))
