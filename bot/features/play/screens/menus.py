"""A player's private menus about their tables."""

from bot.features.play.screens.company_screens import holiday_button, talk_controls
from bot.features.play.screens.orders_screens import orders_in_words
from bot.features.play.screens.status import motion_in_words, vote_buttons, vote_line, whereabouts
from bot.features.play.take_back import take_back_blocks
from bot.tables.playing.endless import planned_hands
from bot.tables.playing.seating import leaving_ends_match
from bot.tables.playing.votes import motions
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Table
from bot.ui import terms
from bot.ui.aids import aid_lines
from bot.ui.blocks import Block, Button, Choice, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.confirmation import confirmation
from bot.ui.story import paid_so_far
from bot.ui.voice import Voice, small


def table_menu(say: Voice, snapshot: TableSnapshot, number: int) -> Screen:
    table = snapshot.table
    seat, names = table.seats[number], say.seat_names(table)
    assert seat.user
    paid = paid_so_far(say, snapshot.story(number), say.names(table)) if snapshot.hand else []
    blocks: list[Block] = [
        *([] if table.daily else talk_controls(say, table)),
        Text.of(
            f"### {terms.title(say, table)}",
            *terms.house_rules(say, table.game, table.options, every=True),
            *aid_lines(say, table),
        ),
        Text.of(
            *paid,
            say("daily-about") if table.daily else orders_in_words(say, seat.orders),
            vote_line(say, table),
        ),
    ]
    choices = [
        Choice(
            motion_in_words(say, motion, "" if about is None else names[about]),
            motion if about is None else f"{motion} {about}",
        )
        for motion, about in motions(table)
    ]
    if table.vote:
        blocks.append(Row(vote_buttons(say, table)))
    elif choices:
        blocks.append(Menu(say("vote-propose"), custom_id("propose", table.id), choices))
    leave = Button(say("button-leave"), custom_id("leave", table.id))
    if table.daily:
        return Screen([*blocks, Row([leave])], owner=seat.user.id)
    blocks += _over_the_match(say, table, seat.user.id)
    buttons = [Button(say("button-orders"), custom_id("orders", table.id), Colour.BLUE), leave]
    if seat.dm_closed:
        buttons.append(Button(say("button-try-dms"), custom_id("try-dms", table.id)))
    return Screen([*blocks, Row(buttons), *take_back_blocks(say, snapshot, number)], owner=seat.user.id)


def leaving(say: Voice, table: Table, user_id: int) -> Screen:
    usual = "leave-warning" if table.practice else "leave-warning-rated"
    is_last = len(table.people) == 1 or table.present == [table.seat_of(user_id)]
    ending = "leave-warning-last" if is_last else "leave-warning-stopped"
    ending = "daily-leave-warning" if table.daily else ending
    warning = say(ending if leaving_ends_match(table, user_id) else usual)
    return confirmation(
        say, warning, say("button-quit"), custom_id("quit", table.id), [small(whereabouts(say, table))]
    )


def _over_the_match(say: Voice, table: Table, user_id: int) -> list[Block]:
    more = []
    if table.match and table.match.played:
        more.append(Button(say("button-past-hands"), custom_id("past-match", table.id, user_id, 0)))
    if table.timing.over_days:
        more.append(holiday_button(say))
    if not planned_hands(table):
        more.append(Button(say("button-last-hand"), custom_id("last-hand-ask", table.id)))
    return [Row(row) for row in (more[:2], more[2:]) if row]
