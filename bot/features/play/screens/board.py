"""The public board. When its hand ends it becomes the settlement."""

from bot.features.play.screens import news
from bot.features.play.screens.company_screens import nudge_button, talk_menu
from bot.features.play.screens.settlement import public_settlement
from bot.features.play.screens.status import hand_heading, status, vote_buttons, vote_line
from bot.tables.gathering.seat_changes import may_change, takes_latecomers
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Table
from bot.ui.blocks import Block, Button, Colour, Row, Screen, Text, custom_id
from bot.ui.pictures import board_picture
from bot.ui.story import latest_notable, paid_so_far, tell
from bot.ui.transcript import indicator_lines, table_lines
from bot.ui.voice import Voice, small
from render.parts.wording import signed


def board(say: Voice, snapshot: TableSnapshot) -> Screen:
    table, view = snapshot.table, snapshot.view(None)
    if view.result or table.ending:
        return public_settlement(say, snapshot)
    names, story = say.names(table), snapshot.story(None)
    scores = " · ".join(
        say("score-away" if seat.away else "score", name=name, points=signed(shown.score))
        for name, seat, shown in zip(names, table.seats, view.seats, strict=True)
    )
    blocks: list[Block] = [Text(hand_heading(say, snapshot))]
    if say.text_mode:
        blocks.append(Text.of(*table_lines(say, view, names)))
    else:
        blocks.append(board_picture(say, view, say.seat_names(table)))
    blocks += [
        Text.of(
            scores,
            *([] if say.text_mode else indicator_lines(say, view)),
            *paid_so_far(say, story, names),
            *(tell(say, move, names) for move in latest_notable(story, 1) if not move.payments),
            f"**{status(say, snapshot, with_deadline=table.timing.notifies)}**",
            vote_line(say, table),
            *news.verdict(say, snapshot, None),
            *news.last_hand(say, table),
            *news.holidays(say, table),
            *map(small, news.remarks(say, snapshot, None)),
        ),
        *([Row(vote_buttons(say, table))] if table.vote else []),
        *talk_menu(say, table),
        Row(
            [
                Button(say("button-hand"), custom_id("hand", table.id), Colour.BLUE),
                *nudge_button(say, table),
                Button(say("button-wall"), custom_id("wall", table.id, snapshot.commitment)),
            ]
        ),
    ]
    seats = _seat_buttons(say, table)
    return Screen([*blocks, Row(seats)] if seats else blocks)


def _seat_buttons(say: Voice, table: Table) -> list[Button]:
    buttons = [
        Button(
            say("button-take-seat", seat=number + 1), custom_id("take-seat", table.id, number), Colour.GREEN
        )
        for number, seat in enumerate(table.seats)
        if seat.vacant
    ]
    if not buttons and takes_latecomers(table):
        buttons.append(Button(say("button-sit-in"), custom_id("sit-in", table.id)))
    if may_change(table):
        buttons.append(Button(say("button-hand-over"), custom_id("hand-over", table.id)))
    return buttons
