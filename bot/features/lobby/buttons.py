"""The lobby card's buttons, and the host's menus."""

from collections.abc import Callable

from bot.features.lobby import card as screens
from bot.features.play.own_panel import show_panel
from bot.interactions.call import Call
from bot.interactions.finding import change_by_tap
from bot.interactions.permissions import may_open_thread
from bot.interactions.router import button, whole_number
from bot.refusal import Refusal
from bot.tables import lobby
from bot.tables.snapshot import Draft
from bot.tables.table import Table
from bot.ui.blocks import saying
from bot.ui.terms import picked_value


@button("join")
async def join(call: Call, table_id: int) -> None:
    if (await call.app.tables.look(table_id)).table.guild != call.guild_id:
        raise Refusal("no-such-table")
    await call.app.tables.check_room_for(call.user_id)
    await change_by_tap(call, table_id, lambda draft: lobby.join(draft, call.visitor))
    await call.tell("lobby-joined")


@button("add-computer")
async def add_computer(call: Call, table_id: int) -> None:
    await change_by_tap(call, table_id, lambda draft: lobby.add_computer(draft, call.user_id))


@button("start")
async def start(call: Call, table_id: int) -> None:
    may_thread = may_open_thread(call)
    await change_by_tap(call, table_id, lambda draft: lobby.start(draft, call.user_id, may_thread=may_thread))
    snapshot = await call.app.tables.look(table_id)
    if any(seat.dm_closed for _, seat, user in snapshot.table.people if user.id == call.user_id):
        await show_panel(call, snapshot)


@button("house-rules")
async def house_rules(call: Call, table_id: int) -> None:
    await call.reply(screens.rules_menu(call.say, await _as_host(call, table_id), ""))


@button("topic")
async def topic(call: Call, table_id: int) -> None:
    await call.update(screens.rules_menu(call.say, await _as_host(call, table_id), call.value))


@button("rule")
async def rule(call: Call, table_id: int, name: str) -> None:
    def choose(draft: Draft) -> None:
        rules = {rule.name: rule for rule in draft.table.game.house_rules}
        if name not in rules:
            raise Refusal("unknown-button")
        lobby.set_options(draft, call.user_id, {name: picked_value(rules[name], call.values)})

    await call.update(screens.rules_menu(call.say, await _as_host(call, table_id, choose), name))


@button("term")
async def term(call: Call, table_id: int, name: str) -> None:
    table = await _as_host(
        call, table_id, lambda draft: lobby.set_term(draft, call.user_id, name, call.value)
    )
    await call.update(screens.rules_menu(call.say, table, name))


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


@button("invite")
async def invite(call: Call, table_id: int) -> None:
    guests = [whole_number(value) for value in call.values]
    await _change_seats(call, table_id, lambda draft: lobby.invite(draft, call.user_id, guests))


@button("cancel")
async def cancel(call: Call, table_id: int) -> None:
    await call.app.tables.change(table_id, lambda draft: lobby.cancel(draft, call.user_id))
    await call.update(saying(call.say("lobby-cancelled")))


async def _change_seats(call: Call, table_id: int, edit: Callable[[Draft], None]) -> None:
    await call.update(screens.seats_menu(call.say, await _as_host(call, table_id, edit)))


async def _as_host(call: Call, table_id: int, edit: Callable[[Draft], None] | None = None) -> Table:
    def checked(draft: Draft) -> Table:
        table = lobby.hosted(draft, call.user_id)
        if edit:
            edit(draft)
        return table

    return await change_by_tap(call, table_id, checked)
