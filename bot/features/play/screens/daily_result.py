"""What the panel of a daily hand becomes at its end."""

from collections.abc import Sequence

from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Ending
from bot.ui.blocks import Block, Button, Colour, Row, Screen, Text, custom_id
from bot.ui.daily import daily_title, summary_lines
from bot.ui.pictures import settlement_pictures
from bot.ui.sums import result_lines
from bot.ui.voice import Voice, small


def daily_result(say: Voice, snapshot: TableSnapshot, number: int) -> Screen:
    table, view = snapshot.table, snapshot.view(None)
    assert table.daily and table.daily.summary and view.result
    settlement: Sequence[Block]
    if say.text_mode:
        settlement = [Text.of(*result_lines(say, view.result, say.names(table), with_tiles=True))]
    else:
        settlement = settlement_pictures(say, view, say.seat_names(table), number)
    heading = Text.of(
        f"### {daily_title(say, table.rules, table.daily.date)}",
        *summary_lines(say, table.daily.summary, say("daily-you")),
        None if table.ending is Ending.FINISHED else small(say("daily-given-up")),
    )
    buttons = [
        Button(
            say("button-share"), custom_id("daily-share", table.rules, str(table.daily.date)), Colour.GREEN
        ),
        Button(say("button-review"), custom_id("review", table.id, 1)),
        Button(say("button-daily-today"), custom_id("daily")),
    ]
    return Screen([heading, *settlement, Row(buttons)], owner=table.host)
