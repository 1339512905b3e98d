"""From the board: a latecomer asks for a computer's seat, and a player hands theirs over."""

from bot.features.lobby.seating import check_free, picked_people
from bot.features.play.own_panel import show_panel
from bot.interactions.call import Call
from bot.interactions.finding import seat_at
from bot.interactions.membership import as_member, drop_if_absent
from bot.interactions.router import button
from bot.refusal import Refusal
from bot.tables.gathering import seat_changes
from bot.ui.blocks import Button, Picker, Row, Screen, Text, custom_id, saying
from data.preferences import load_person


@button("sit-in")
async def sit_in(call: Call, table_id: int) -> None:
    table = (await call.app.tables.look(table_id)).table
    if table.guild != call.guild_id:
        raise Refusal("no-such-table")
    await call.refuse_if_barred()
    await check_free(call, table, call.user_id)
    await call.app.tables.change(table_id, lambda draft: seat_changes.ask(draft, call.visitor))
    await call.tell("seat-asked")


@button("let-in")
async def let_in(call: Call, table_id: int, newcomer: int, aye: int) -> None:
    tables = call.app.tables
    if not aye:
        await tables.change(table_id, lambda draft: seat_changes.turn_away(draft, call.user_id, newcomer))
        await call.tell("seat-turned-away")
        return
    try:
        await check_free(call, (await tables.look(table_id)).table, newcomer)
    except Refusal:
        raise Refusal("seat-change-lapsed") from None
    await drop_if_absent(call, table_id, newcomer)
    person = await call.app.database.read(load_person, newcomer)
    await tables.change(table_id, lambda draft: seat_changes.let_in(draft, call.user_id, newcomer, person))
    await call.tell("seat-let-in")


@button("hand-over")
async def choose_successor(call: Call, table_id: int) -> None:
    """Only in the server does Discord's picker list its people, so this is on the board and not the panel."""
    snapshot = await call.app.tables.look(table_id)
    seat_at(snapshot, call)
    about = call.say("hand-over-practice" if snapshot.table.practice else "hand-over-rated")
    picker = Picker(call.say("hand-over-pick"), custom_id("hand-over-to", table_id), most=1)
    await call.reply(Screen([Text(about), picker]))


@button("hand-over-to")
async def offer(call: Call, table_id: int) -> None:
    if len(picked := picked_people(call)) != 1:
        raise Refusal("cannot-have-seat")
    await call.app.tables.change(table_id, lambda draft: seat_changes.offer(draft, call.visitor, picked[0]))
    keep = Button(call.say("button-keep-seat"), custom_id("keep-seat", table_id))
    await call.update(Screen([Text(call.say("hand-over-offered", who=f"<@{picked[0]}>")), Row([keep])]))


@button("keep-seat")
async def keep_seat(call: Call, table_id: int) -> None:
    await call.app.tables.change(table_id, lambda draft: seat_changes.withdraw(draft, call.user_id))
    await call.update(saying(call.say("hand-over-withdrawn")))


@button("seat-join")
async def accept(call: Call, table_id: int) -> None:
    table = (await call.app.tables.look(table_id)).table
    await check_free(call, table, call.user_id)
    visitor = as_member(call, table.guild)
    await call.app.tables.change(table_id, lambda draft: seat_changes.accept(draft, visitor))
    if call.interaction.guild_id and visitor.person.dm_closed_at:
        await show_panel(call, await call.app.tables.look(table_id))
    else:
        await call.tell("lobby-joined")
