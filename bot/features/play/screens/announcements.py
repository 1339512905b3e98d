"""Results, told in the channel above a table's own thread."""

from collections.abc import Callable
from functools import partial

from bot.delivery.plan import Audience, Wanted
from bot.features.play.screens.closing import closing_lines, closing_picture
from bot.features.play.screens.news import hand_outcome
from bot.tables.reach import RESULT_SLOT
from bot.tables.table import Table
from bot.ui.blocks import Screen, Text
from bot.ui.terms import title
from bot.ui.voice import Voice, small
from render.parts.wording import signed


def announcements(say: Voice, table: Table) -> dict[str, Wanted]:
    # An event's card has its tables' results, and would be buried by them.
    if table.event or not (table.thread and table.match and table.hand_ends):
        return {}

    def wanted(build: Callable[[Voice, Table], Screen]) -> Wanted:
        screen, in_words = partial(build, say, table), partial(build, say.in_words(), table)
        return Wanted(Audience.CHANNEL, table.channel, screen, keep=True, once=True, fallback=in_words)

    if table.ending:
        return {f"{RESULT_SLOT}-match": wanted(_match_result)}
    return {f"{RESULT_SLOT}-{table.hand_ends[-1].number}": wanted(_hand_result)}


def _heading(say: Voice, table: Table) -> list[str]:
    end = table.hand_ends[-1]
    outcome = say("announced-hand", hand=end.number, outcome=hand_outcome(say, end, say.names(table)))
    return [f"**{title(say, table)}** · <#{table.thread}>", outcome]


def _hand_result(say: Voice, table: Table) -> Screen:
    scores = zip(say.names(table), table.hand_ends[-1].scores, strict=True)
    totals = " · ".join(say("score", name=name, points=signed(points)) for name, points in scores)
    return Screen([Text.of(*_heading(say, table), small(totals))])


def _match_result(say: Voice, table: Table) -> Screen:
    return Screen(
        [Text.of(*_heading(say, table)), *closing_picture(say, table), Text.of(*closing_lines(say, table))]
    )
