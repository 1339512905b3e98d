"""What people see while a table waits for them to tap *I'm here*."""

from bot.markup import relative
from bot.tables.table import Table
from bot.ui.blocks import Button, Colour, Row, Screen, Text, custom_id
from bot.ui.terms import full_title
from bot.ui.voice import Voice, small


def call_words(say: Voice, table: Table) -> str:
    """A locked phone shows these."""
    is_by_time = table.gathering.appointment is not None or table.gathering.is_arranged
    key = "ready-event" if table.event else "ready-time" if is_by_time else "ready-full"
    return say(key, title=full_title(say, table))


def called(say: Voice, table: Table, user_id: int, *, in_channel: bool) -> Screen:
    words = call_words(say, table)
    if in_channel:
        return Screen(
            [Text(f"<@{user_id}> {words}"), Text(small(deadline(say, table))), buttons(say, table)],
            pings=[user_id],
        )
    where = small(f"<#{table.channel}>")
    return Screen([Text.of(words, deadline(say, table), where), buttons(say, table)], owner=user_id)


def called_off(say: Voice, table: Table, user_id: int) -> Screen:
    """An event's table has no card of its own that could say so."""
    text = say("ready-called-off", title=full_title(say, table), channel=f"<#{table.channel}>")
    return Screen([Text(text)], owner=user_id)


def deadline(say: Voice, table: Table) -> str:
    assert table.gathering.check
    # At a club night the seat goes to the next in the queue, and not to a computer.
    is_from_queue = table.event is not None and table.event.fewest > 1
    key = "ready-deadline-arranged" if table.gathering.is_arranged and not is_from_queue else "ready-deadline"
    return say(key, when=relative(table.gathering.check.until))


def buttons(say: Voice, table: Table) -> Row:
    return Row(
        [
            Button(say("button-here"), custom_id("here", table.id), Colour.GREEN),
            Button(say("button-cannot-play"), custom_id("leave", table.id)),
        ]
    )


def playing_elsewhere(say: Voice, table: Table, other: Table) -> Screen:
    return Screen(
        [
            Text(say("ready-elsewhere", code=other.code)),
            Row(
                [
                    Button(say("button-leave-other", code=other.code), custom_id("leave", other.id)),
                    Button(say("button-here"), custom_id("here", table.id), Colour.GREEN),
                ]
            ),
        ]
    )
