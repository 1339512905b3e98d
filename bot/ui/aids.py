"""The terms of a table that are about help for its players: ready hints, and more time for a seat."""

from bot.tables.table import MORE_TIME, Table
from bot.ui.blocks import Choice
from bot.ui.voice import Voice

AID_TERMS = ("ready_hints", "more_time")


def aid_lines(say: Voice, table: Table) -> list[str]:
    """Only what differs from the usual, in bold as such house rules are."""
    lines = [] if table.ready_hints else [say("term-ready_hints-false")]
    for name, seat in zip(say.names(table), table.seats, strict=True):
        if (pace := table.timing_of(seat)) != table.timing:
            lines.append(say("more-time", name=name, turn=say.span(pace.turn), claim=say.span(pace.claim)))
    return [f"- **{line}**" for line in lines]


def aid_choices(say: Voice, table: Table, term: str) -> list[Choice]:
    if term == "ready_hints":
        return [
            Choice(say("term-ready_hints-true"), "true", table.ready_hints),
            Choice(say("term-ready_hints-false"), "false", not table.ready_hints),
        ]
    names, note = say.seat_names(table), say("term-more_time-note", times=MORE_TIME)
    people = [
        Choice(names[number], str(user.id), seat.more_time, note) for number, seat, user in table.people
    ]
    return [Choice(say("term-more_time-none"), "none", not any(one.chosen for one in people)), *people]
