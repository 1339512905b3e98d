"""About a table rather than its tiles: finding the board, leaving, voting and taking a seat."""

from bot.features.play.screens import menus
from bot.features.play.screens.news import verdict
from bot.interactions.call import Call
from bot.interactions.finding import (
    change_by_tap,
    own_table,
    pick,
    seat_at,
    suggest_own_tables,
    table_choices,
    tables_here,
)
from bot.interactions.permissions import check_allowed, check_permissions
from bot.interactions.router import button, whole_number
from bot.interactions.slash import command
from bot.refusal import Refusal
from bot.store.rulings import Move
from bot.tables import lobby, rulings
from bot.tables.playing import seating, votes
from bot.tables.snapshot import Draft, TableSnapshot
from bot.tables.table import Stage
from bot.ui.blocks import Screen, saying


async def suggest_tables_here(call: Call, typed: str) -> list[tuple[str, str]]:
    return table_choices(call, await _boards_for_here(call), typed)


async def _boards_for_here(call: Call) -> list[TableSnapshot]:
    """This channel's tables, and those of the caller's that have lost their own channel."""
    own = [one for one in await call.app.tables.tables_of(call.user_id) if one.table.guild == call.guild_id]
    return [*await tables_here(call), *(one for one in own if one.table.has_no_channel)]


@command("board", suggest={"table": suggest_tables_here})
async def board(call: Call, table: str | None = None) -> None:
    here = await _boards_for_here(call)
    if not here:
        raise Refusal("no-table-here")
    own = [snapshot for snapshot in here if snapshot.table.seat_of(call.user_id) is not None]
    found = pick(call, here if table else own or here, table).table
    to = Move(call.interaction.channel_id or 0, getattr(call.interaction.channel, "parent_id", None))
    if found.has_no_channel:
        check_allowed(await call.load_server(), {to.channel, to.parent})
        check_permissions(call)

    def post_again(draft: Draft) -> int:
        if draft.table.has_no_channel:
            rulings.move(draft, to)
        elif draft.hand:
            draft.table.board_posts += 1
        else:
            draft.table.lobby_posts += 1
        return draft.table.place

    place = await call.app.tables.change(found.id, post_again)
    await call.tell("board-posted", channel=f"<#{place}>")


@command("leave", suggest={"table": suggest_own_tables})
async def leave_command(call: Call, table: str | None = None) -> None:
    found = (await own_table(call, table)).table
    if found.stage is Stage.LOBBY:
        await call.app.tables.change(found.id, lambda draft: lobby.leave(draft, call.user_id))
        await call.tell("leave-done", code=found.code)
    else:
        await call.reply(menus.leaving(call.say, found, call.user_id))


@button("leave")
async def leave(call: Call, table_id: int) -> None:
    snapshot = await call.app.tables.look(table_id)
    seat_at(snapshot, call)
    if snapshot.table.stage is Stage.PLAYING:
        await call.update(menus.leaving(call.say, snapshot.table, call.user_id))
    else:
        await change_by_tap(call, table_id, lambda draft: lobby.leave(draft, call.user_id))
        # In a DM there is no card to show it.
        if call.interaction.guild_id is None:
            await call.tell("leave-done", code=snapshot.table.code)


@button("quit")
async def quit_match(call: Call, table_id: int) -> None:
    code = (await call.app.tables.look(table_id)).table.code
    await call.app.tables.change(table_id, lambda draft: seating.leave(draft, call.user_id))
    await call.update(saying(call.say("leave-done", code=code)))


@button("more")
async def more(call: Call, table_id: int) -> None:
    snapshot = await call.app.tables.look(table_id)
    await call.reply(menus.table_menu(call.say, snapshot, seat_at(snapshot, call)))


@button("try-dms")
async def try_dms(call: Call, table_id: int) -> None:
    await call.app.dms.try_again(call.user_id)
    for snapshot in await call.app.tables.tables_of(call.user_id):
        await call.app.tables.change(
            snapshot.table.id, lambda draft: seating.set_dm_closed(draft, call.user_id, False)
        )
    await call.update(saying(call.say("dms-tried")))


@button("propose")
async def propose(call: Call, table_id: int) -> None:
    motion, _, about = call.value.partition(" ")
    seat = whole_number(about) if about else None
    await call.app.tables.change(table_id, lambda draft: votes.propose(draft, call.visitor, motion, seat))
    await call.update(await _how_the_vote_stands(call, table_id, "vote-called"))


@button("vote")
async def vote(call: Call, table_id: int, number: int, aye: int) -> None:
    await change_by_tap(call, table_id, lambda draft: votes.cast(draft, call.visitor, number, bool(aye)))
    await call.reply(await _how_the_vote_stands(call, table_id, "vote-counted"))


async def _how_the_vote_stands(call: Call, table_id: int, if_open: str) -> Screen:
    outcome = verdict(call.say, await call.app.tables.look(table_id), None)
    return saying(outcome[0] if outcome else call.say(if_open))


@button("take-seat")
async def take_seat(call: Call, table_id: int, number: int) -> None:
    if (await call.app.tables.look(table_id)).table.guild != call.guild_id:
        raise Refusal("no-such-table")
    await call.app.tables.check_room_for(call.user_id)
    await change_by_tap(call, table_id, lambda draft: seating.take_seat(draft, call.visitor, number))
    await call.tell("lobby-joined")
