"""All of one player's tables: the list, and the next one that waits for them."""

from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from bot.features.play.own_panel import show_panel
from bot.features.play.screens.company_screens import holiday_button
from bot.features.play.screens.status import due, hand_count, status
from bot.interactions.call import Call
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.tables.snapshot import TableSnapshot
from bot.tables.table import Table
from bot.tables.timing.alerts import place_name
from bot.tables.timing.stored import Wait
from bot.ui import terms
from bot.ui.blocks import (
    MOST_CHOICES,
    MOST_TEXT,
    Block,
    Button,
    Choice,
    Colour,
    Menu,
    Row,
    Screen,
    Text,
    custom_id,
)
from bot.ui.names import shorten
from bot.ui.voice import Voice, small
from render.parts.wording import signed

_ROOM = MOST_TEXT - 100


@command("tables")
async def tables(call: Call) -> None:
    await call.reply(await _listing(call))


@button("open-table")
async def open_table(call: Call) -> None:
    # Discord ignores the same pick until the menu is edited.
    if call.is_on_ephemeral:
        await call.update(await _listing(call))
    await show_panel(call, await call.app.tables.look(whole_number(call.value)))


async def _listing(call: Call) -> Screen:
    screen = my_tables(call.say, await call.app.tables.tables_of(call.user_id), call.user_id)
    if call.interaction.guild_id:
        others = Row([Button(call.say("button-open-tables"), custom_id("open-tables"))])
        screen = replace(screen, blocks=[*screen.blocks, others])
    return screen


async def offer_next_table(call: Call, table_id: int) -> None:
    """After a move at a table played over days, once that table wants nothing more."""
    table, user_id, say = (await call.app.tables.look(table_id)).table, call.user_id, call.say
    if not table.timing.over_days or _own_wait(table, user_id):
        return
    snapshots = _by_urgency(await call.app.tables.tables_of(user_id), user_id)
    if waiting := [one for one in snapshots if _own_wait(one.table, user_id)]:
        text = Text.of(say("tables-next", count=len(waiting)), *_entry(say, waiting[0], user_id))
        onward = Button(say("button-next-table"), custom_id("hand", waiting[0].table.id), Colour.BLUE)
        await call.reply(Screen([text, Row([onward])], owner=user_id))


def my_tables(say: Voice, snapshots: Sequence[TableSnapshot], user_id: int) -> Screen:
    if not snapshots:
        return Screen([Text(say("tables-none"))])
    entries, choices = [f"### {say('tables-title')}"], []
    for listed, snapshot in enumerate(_by_urgency(snapshots, user_id)):
        entry, table = "\n".join(_entry(say, snapshot, user_id)), snapshot.table
        if listed == MOST_CHOICES or len("\n".join([*entries, entry])) > _ROOM:
            entries.append(say("tables-more", count=len(snapshots) - listed))
            break
        entries.append(entry)
        if snapshot.hand:
            names, own = say.seat_names(table), table.seat_of(user_id)
            others = say.listing(shorten(name) for number, name in enumerate(names) if number != own)
            choices.append(Choice(terms.title(say, table), str(table.id), note=others))
    blocks: list[Block] = [Text.of(*entries)]
    if choices:
        blocks.append(Menu(say("tables-open"), custom_id("open-table"), choices))
    if any(one.table.timing.over_days for one in snapshots):
        blocks.append(Row([holiday_button(say)]))
    return Screen(blocks, owner=user_id)


def _entry(say: Voice, snapshot: TableSnapshot, user_id: int) -> list[str]:
    table, names = snapshot.table, say.names(snapshot.table)
    heading = (
        f"**{terms.title(say, table)}**"
        + f" · {say('button-daily') if table.daily else place_name(say.words, table)}"
    )
    if snapshot.hand is None:
        return [heading, small(f"{say('tables-lobby')} · {say.listing(names)}")]
    view, own = snapshot.view(None), table.seat_of(user_id)
    scores = [
        say(
            "score-away" if seat.away else "score-holiday" if seat.holiday_until else "score",
            name=say("picture-seat-own") if number == own else names[number],
            points=signed(view.seats[number].score),
        )
        for number, seat in sorted(enumerate(table.seats), key=lambda one: one[0] != own)
    ]
    if wait := _own_wait(table, user_id):
        doing = f"**{say('tables-waiting')}**" + ("" if table.is_untimed else f" {due(say, table, wait)}")
    else:
        doing = status(say, snapshot, brief=True)
    return [heading, small(" · ".join([hand_count(say, snapshot), *scores])), small(doing)]


def _own_wait(table: Table, user_id: int) -> Wait | None:
    return next((seat.wait for _, seat, user in table.people if user.id == user_id), None)


def _by_urgency(snapshots: Sequence[TableSnapshot], user_id: int) -> list[TableSnapshot]:
    return sorted(
        snapshots, key=lambda one: wait.deadline if (wait := _own_wait(one.table, user_id)) else inf
    )
