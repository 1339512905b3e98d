"""A player's private menus about their tables."""

from collections.abc import Sequence

from bot.features.play.orders_screens import orders_in_words
from bot.features.play.status import due, motion_in_words, status, vote_buttons, vote_line, whereabouts
from bot.features.play.take_back import take_back_blocks
from bot.tables.clocks import Wait
from bot.tables.seating import leaving_ends_match
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Table
from bot.tables.votes import motions
from bot.ui import terms
from bot.ui.aids import aid_lines
from bot.ui.blocks import Block, Button, Choice, Colour, Menu, Row, Screen, Text, custom_id
from bot.ui.story import paid_so_far
from bot.ui.voice import Voice, small

MOST_LISTED = 20


def table_menu(say: Voice, snapshot: TableSnapshot, number: int) -> Screen:
    table = snapshot.table
    seat, names = table.seats[number], say.seat_names(table)
    assert seat.user
    paid = paid_so_far(say, snapshot.story(number), say.names(table)) if snapshot.hand else []
    blocks: list[Block] = [
        Text.of(
            f"### {terms.title(say, table)}",
            *terms.house_rules(say, table.game, table.options, every=True),
            *aid_lines(say, table),
        ),
        Text.of(*paid, orders_in_words(say, seat.orders), vote_line(say, table)),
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
    buttons = [
        Button(say("button-orders"), custom_id("orders", table.id), Colour.BLUE),
        Button(say("button-leave"), custom_id("leave", table.id)),
    ]
    if seat.dm_closed:
        buttons.append(Button(say("button-try-dms"), custom_id("try-dms", table.id)))
    return Screen([*blocks, Row(buttons), *take_back_blocks(say, snapshot, number)], owner=seat.user.id)


def leaving(say: Voice, table: Table, user_id: int) -> Screen:
    usual = "leave-warning" if table.practice else "leave-warning-rated"
    is_last = len(table.people) == 1 or table.present == [table.seat_of(user_id)]
    ending = "leave-warning-last" if is_last else "leave-warning-stopped"
    warning = say(ending if leaving_ends_match(table, user_id) else usual)
    return Screen(
        [
            Text.of(small(whereabouts(say, table)), warning),
            Row([Button(say("button-quit"), custom_id("quit", table.id), Colour.RED)]),
        ]
    )


def my_tables(say: Voice, snapshots: Sequence[TableSnapshot], user_id: int) -> Screen:
    """Those that wait on the player come first, the most pressing at the top."""
    if not snapshots:
        return Screen([Text(say("tables-none"))])

    def own_wait(snapshot: TableSnapshot) -> Wait | None:
        return next((seat.wait for _, seat, user in snapshot.table.people if user.id == user_id), None)

    def urgency(snapshot: TableSnapshot) -> float:
        return wait.deadline if (wait := own_wait(snapshot)) else float("inf")

    lines, choices = [f"### {say('tables-title')}"], []
    for snapshot in sorted(snapshots, key=urgency)[:MOST_LISTED]:
        table = snapshot.table
        if wait := own_wait(snapshot):
            doing = f"**{say('tables-waiting')}** {due(say, table, wait)}"
        else:
            doing = status(say, snapshot) if snapshot.hand else say("tables-lobby")
        lines += [f"{terms.title(say, table)} · <#{table.place}>", small(doing)]
        if snapshot.hand:
            choices.append(Choice(terms.title(say, table), str(table.id)))
    if len(snapshots) > MOST_LISTED:
        lines.append(say("tables-more", count=len(snapshots) - MOST_LISTED))
    menu = [Menu(say("tables-open"), custom_id("open-table"), choices)] if choices else []
    return Screen([Text.of(*lines), *menu], owner=user_id)
