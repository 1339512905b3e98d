"""The lobby card, and the host's private menus."""

from bot.features.lobby import ready_screens
from bot.markup import relative, timestamp
from bot.tables.gathering.appointments import REMIND_BEFORE
from bot.tables.lobby import LEVELS
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Table
from bot.ui import terms
from bot.ui.aids import aid_lines
from bot.ui.blocks import Block, Button, Choice, Colour, Menu, Picker, Row, Screen, Text, custom_id
from bot.ui.voice import Voice, small
from engine.model.clock import MINUTE

_REFUSALS = {50001: "card-no-access", 50013: "card-no-permission"}


def card(say: Voice, snapshot: TableSnapshot) -> Screen:
    table = snapshot.table
    heading = f"### {terms.title(say, table)}"
    if table.ending and not table.match:
        is_missed = table.gathering.appointment and table.gathering.appointment.is_missed
        return Screen([Text.of(heading, say("lobby-missed" if is_missed else f"lobby-{table.ending}"))])
    agreed = [terms.summary(say, table), *terms.house_rules(say, table.game, table.options)]
    agreed += aid_lines(say, table)
    promise = small(say("fair-first", commitment=snapshot.next_commitment))
    if table.match:
        started = (
            say("lobby-in-thread", thread=f"<#{table.thread}>") if table.thread else say("lobby-started")
        )
        return Screen([Text.of(heading, *agreed), Text(started)])

    def button(verb: str, colour: Colour = Colour.GREY) -> Button:
        return Button(say(f"button-{verb}"), custom_id(verb, table.id), colour)

    gathering, is_full = table.gathering, len(table.people) == table.size
    blocks: list[Block] = [
        Text.of(heading, *appointment_lines(say, table), *agreed),
        Text.of(*_seats(say, table), say("lobby-invite-only") if table.invite_only else None),
    ]
    if gathering.check and gathering.check.awaited:
        blocks += [Text(small(ready_screens.deadline(say, table))), ready_screens.buttons(say, table)]
    if gathering.is_arranged:
        return Screen([*blocks, Text(promise)])
    blocks.append(Text.of(small(_rating(say, table)), small(_start(say, table)), promise))
    if not gathering.check or not gathering.check.awaited:
        blocks.append(Row([button("join", Colour.BLUE), button("leave"), button("add-computer")]))
    elif not is_full:
        blocks.append(Row([button("join", Colour.BLUE), button("add-computer")]))
    return Screen(
        [
            *blocks,
            Row([*([] if is_full else [button("call-players"), button("invite-pick")]), button("time")]),
            Row(
                [
                    button("house-rules"),
                    button("seats"),
                    button("start", Colour.GREY if gathering.check else Colour.GREEN),
                ]
            ),
        ]
    )


def appointment_lines(say: Voice, table: Table) -> list[str]:
    appointment = table.gathering.appointment
    if appointment is None or appointment.is_due:
        return []
    when = say("time-at", when=timestamp(appointment.at, "F"), left=relative(appointment.at))
    return [f"**{when}**", *([say("time-every-week")] if appointment.weekly else [])]


def waiting_room(say: Voice, table: Table, user_id: int) -> Screen:
    """The DM that a player is sent on joining, which shows at once whether DMs reach them."""
    if table.refused_with is not None:
        return Screen([Text(why_refused(say, table))], owner=user_id)
    seated = say("lobby-seated", title=terms.full_title(say, table), channel=f"<#{table.channel}>")
    text = Text.of(seated, *appointment_lines(say, table), small(_start(say, table)))
    return Screen([text, Row([Button(say("button-leave"), custom_id("leave", table.id))])], owner=user_id)


def why_refused(say: Voice, table: Table) -> str:
    """Of a lobby that closed because Discord would not take its card."""
    code = table.refused_with or 0
    return say(_REFUSALS.get(code, "card-refused"), channel=f"<#{table.channel}>", error=str(code))


def seats_menu(say: Voice, table: Table) -> Screen:
    names = say.seat_names(table)
    blocks: list[Block] = [Text.of(f"### {say('button-seats')}", *_seats(say, table))]
    for number, seat in enumerate(table.seats):
        if seat.computer:
            levels = [
                Choice(
                    say("labelled", label=names[number], text=say(f"level-{level}")),
                    level,
                    level == seat.computer,
                    say(f"level-{level}-note"),
                )
                for level in LEVELS
            ]
            blocks.append(Menu(names[number], custom_id("level", table.id, number), levels))
    others = [
        Choice(f"{number + 1}. {names[number]}", f"{number} {seat.user.id if seat.user else 0}")
        for number, seat in enumerate(table.seats)
        if not seat.user or seat.user.id != table.host
    ]
    if others:
        blocks.append(Menu(say("seats-remove"), custom_id("remove", table.id), others))
    if table.invite_only or table.removed:
        blocks.append(Picker(say("seats-invite"), custom_id("invite", table.id), table.invited))
    door = say("button-open-to-all" if table.invite_only else "button-invite-only")
    buttons = [
        Button(door, custom_id("invite-only", table.id, int(not table.invite_only))),
        Button(say("button-cancel-table"), custom_id("cancel", table.id), Colour.RED),
    ]
    by_itself = table.gathering.starts_itself
    start = say("button-start-by-hand" if by_itself else "button-start-when-full")
    switch = Button(start, custom_id("starts-itself", table.id, int(not by_itself)))
    return Screen([*blocks, Text(small(_start(say, table))), Row([switch]), Row(buttons)])


def _seats(say: Voice, table: Table) -> list[str]:
    lines = []
    for name, seat in zip(say.names(table), table.seats, strict=True):
        if seat.computer:
            lines.append(say("seat-computer", name=name, level=say(f"level-{seat.computer}")))
        elif seat.user:
            is_host = seat.user.id == table.host and not table.gathering.is_arranged
            line = say("seat-host", name=name) if is_host else name
            is_awaited = table.gathering.check and seat.user.id in table.gathering.check.awaited
            lines.append(say("ready-awaited", name=line) if is_awaited else line)
    lines += [say("seat-empty")] * (table.size - len(lines))
    return [f"**{number}** {line}" for number, line in enumerate(lines, 1)]


def _start(say: Voice, table: Table) -> str:
    if table.gathering.is_for_later:
        return say("lobby-starts-later", minutes=REMIND_BEFORE // MINUTE)
    if table.gathering.check and len(table.seats) == table.size:
        return say("lobby-starts-when-here")
    return say("lobby-starts-itself" if table.gathering.starts_itself else "lobby-starts-by-hand")


def _rating(say: Voice, table: Table) -> str:
    if table.is_too_small_to_rate:
        return say("lobby-too-small", seats=table.fewest_rated_seats)
    if table.practice:
        return say("lobby-practice")
    return say("lobby-rated" if len(table.people) == table.size else "lobby-practice-unless-full")
