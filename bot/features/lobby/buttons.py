"""The lobby card's buttons, and the host's menus."""

from collections.abc import Callable

from bot.features.lobby import card as screens
from bot.features.lobby import ready_screens
from bot.features.lobby.seating import picked_people, show_if_started, sit_down, tell_seated
from bot.features.play.own_panel import show_panel
from bot.interactions.call import Call
from bot.interactions.finding import change_by_tap
from bot.interactions.membership import drop_absent_players
from bot.interactions.permissions import check_may_post_at, may_open_thread
from bot.interactions.router import button, whole_number
from bot.refusal import Refusal
from bot.tables import lobby
from bot.tables.gathering import ready_check
from bot.tables.snapshot import Draft
from bot.tables.table import Stage, Table
from bot.ui.blocks import saying


@button("join")
async def join(call: Call, table_id: int) -> None:
    await sit_down(call, table_id)
    await tell_seated(call, table_id)


@button("here")
async def here(call: Call, table_id: int) -> None:
    table = (await call.app.tables.look(table_id)).table
    other = await call.app.database.read(ready_check.playing_elsewhere, call.user_id, table)
    if other and table.stage is Stage.LOBBY:
        await call.reply(ready_screens.playing_elsewhere(call.say, table, other))
        return
    await change_by_tap(call, table_id, lambda draft: ready_check.answer(draft, call.user_id))
    # In a DM the call itself changes, to show what happens next.
    if not await show_if_started(call, table_id) and call.interaction.guild_id:
        table = (await call.app.tables.look(table_id)).table
        await call.tell("lobby-joined" if table.match else "ready-noted")


@button("add-computer")
async def add_computer(call: Call, table_id: int) -> None:
    await change_by_tap(call, table_id, lambda draft: lobby.add_computer(draft, call.user_id))


@button("start")
async def start(call: Call, table_id: int) -> None:
    if await drop_absent_players(call, table_id):
        raise Refusal("player-gone")
    may_thread = may_open_thread(call)
    await change_by_tap(call, table_id, lambda draft: lobby.start(draft, call.user_id, may_thread=may_thread))
    snapshot = await call.app.tables.look(table_id)
    if any(seat.dm_closed for _, seat, user in snapshot.table.people if user.id == call.user_id):
        await show_panel(call, snapshot)


@button("seats")
async def seats(call: Call, table_id: int) -> None:
    await call.reply(screens.seats_menu(call.say, await _as_host(call, table_id)))


@button("level")
async def level(call: Call, table_id: int, number: int) -> None:
    await _change_seats(
        call, table_id, lambda draft: lobby.set_level(draft, call.user_id, number, call.value)
    )


@button("remove")
async def remove(call: Call, table_id: int) -> None:
    number, holder = map(whole_number, call.value.partition(" ")[::2])
    await _change_seats(call, table_id, lambda draft: lobby.remove(draft, call.user_id, number, holder))


@button("invite-only")
async def invite_only(call: Call, table_id: int, on: int) -> None:
    await _change_seats(call, table_id, lambda draft: lobby.set_invite_only(draft, call.user_id, bool(on)))


@button("starts-itself")
async def starts_itself(call: Call, table_id: int, on: int) -> None:
    await _change_seats(call, table_id, lambda draft: lobby.set_starts_itself(draft, call.user_id, bool(on)))


@button("invite")
async def invite(call: Call, table_id: int) -> None:
    await check_may_post_at(call, table_id)
    guests = picked_people(call)
    await _change_seats(call, table_id, lambda draft: lobby.invite(draft, call.visitor, guests))


@button("cancel")
async def cancel(call: Call, table_id: int) -> None:
    await call.app.tables.change(table_id, lambda draft: lobby.cancel(draft, call.user_id))
    await call.update(saying(call.say("lobby-cancelled")))


async def _change_seats(call: Call, table_id: int, edit: Callable[[Draft], None]) -> None:
    await call.update(screens.seats_menu(call.say, await _as_host(call, table_id, edit)))


async def _as_host(call: Call, table_id: int, edit: Callable[[Draft], None] | None = None) -> Table:
    return await change_by_tap(call, table_id, lambda draft: lobby.edit_as_host(draft, call.user_id, edit))
