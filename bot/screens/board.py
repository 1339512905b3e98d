"""The public board. When its hand ends it becomes the settlement."""

from bot.screens import terms
from bot.screens.blocks import Block, Button, Colour, Row, Screen, Text, custom_id
from bot.screens.pictures import board_picture
from bot.screens.settlement import public_settlement
from bot.screens.status import status, vote_buttons, vote_line
from bot.screens.story import notable, paid_so_far, tell
from bot.screens.transcript import indicator_lines, table_lines
from bot.screens.voice import Voice, small
from bot.tables.sitting import Sitting
from render.wording import signed


def board(say: Voice, sitting: Sitting) -> Screen:
    table, view = sitting.table, sitting.view(None)
    if view.result or table.ending:
        return public_settlement(say, sitting)
    names, story = say.names(table), sitting.story(None)
    heading = say("hand-heading", title=terms.title(say, table), hand=view.number, hands=table.length)
    scores = " · ".join(
        say("score-away" if seat.away else "score", name=name, points=signed(shown.score))
        for name, seat, shown in zip(names, table.seats, view.seats, strict=True)
    )
    blocks: list[Block] = [Text(f"**{heading}**")]
    if say.text_mode:
        blocks.append(Text.of(*table_lines(say, view, names)))
    else:
        blocks.append(board_picture(say, view, say.seat_names(table)))
    blocks += [
        Text.of(
            scores,
            *([] if say.text_mode else indicator_lines(say, view)),
            *paid_so_far(say, story, names),
            *(tell(say, move, names) for _, move in notable(story)[-1:] if not move.payments),
            f"**{status(say, sitting, with_deadline=table.timing.notifies)}**",
            vote_line(say, table),
            small(say("fair-commitment", commitment=sitting.commitment)),
        ),
        Row(
            [Button(say("button-hand"), custom_id("hand", table.id), Colour.BLUE), *vote_buttons(say, table)]
        ),
    ]
    vacancies = [
        Button(
            say("button-take-seat", seat=number + 1), custom_id("take-seat", table.id, number), Colour.GREEN
        )
        for number, seat in enumerate(table.seats)
        if seat.vacant
    ]
    return Screen([*blocks, Row(vacancies)] if vacancies else blocks)
