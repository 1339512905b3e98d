"""The one way in which a tap or command seats somebody in a lobby, and what they are then told."""

from typing import cast

from bot.features.lobby import ready_screens
from bot.features.play.own_panel import show_panel
from bot.features.play.quiet_offer import offer_quiet_hours
from bot.interactions.call import Call
from bot.interactions.membership import as_member, drop_absent_players
from bot.interactions.router import whole_number
from bot.refusal import Refusal
from bot.tables import lobby
from bot.tables.gathering import ready_check
from bot.tables.table import Stage, Table
from bot.ui.blocks import Block, Button, Colour, Json, Row, Screen, Text, custom_id
from bot.ui.terms import title


async def sit_down(call: Call, table_id: int) -> None:
    """From a DM, only somebody who was invited can."""
    table = (await call.app.tables.look(table_id)).table
    if call.user_id not in table.invited and table.guild != call.guild_id:
        raise Refusal("no-such-table")
    await call.app.tables.check_room_for(call.user_id)
    visitor = as_member(call, table.guild)
    await drop_absent_players(call, table_id)
    await call.app.tables.change(table_id, lambda draft: lobby.join(draft, visitor))


async def tell_seated(call: Call, table_id: int, *, from_afar: bool = False) -> None:
    """`from_afar`: they did not tap the table's own card, and may not know which it is."""
    table = (await call.app.tables.look(table_id)).table
    if not await show_if_started(call, table_id):
        await _tell_waiting(call, table, from_afar)
    await offer_quiet_hours(call, table)


async def _tell_waiting(call: Call, table: Table, from_afar: bool) -> None:
    say = call.say
    if table.gathering.check and call.user_id in table.gathering.check.awaited:
        await call.reply(ready_screens.called(say, table, call.user_id, in_channel=False))
    elif from_afar:
        where = say("now-seated", title=title(say, table), channel=f"<#{table.channel}>")
        count = say("open-seats", seated=len(table.people), size=table.size)
        await call.reply(Screen([Text.of(f"{where} · {count}", say("lobby-joined")), *finding(call, table)]))
    else:
        await call.tell("lobby-joined")


def finding(call: Call, table: Table) -> list[Block]:
    """The next steps for somebody whose lobby has empty seats."""
    if table.stage is not Stage.LOBBY or len(table.people) == table.size:
        return []
    buttons = [
        Button(call.say("button-call-players"), custom_id("call-players", table.id), Colour.BLUE),
        Button(call.say("button-open-tables"), custom_id("open-tables")),
    ]
    return [Row(buttons)]


async def show_if_started(call: Call, table_id: int) -> bool:
    """Deals at once if the caller's tap was the last one needed. Without DMs, they get their panel here."""
    check = (await call.app.tables.look(table_id)).table.gathering.check
    if check and check.is_cleared:
        await call.app.store.wake(table_id)
    snapshot = await call.app.tables.look(table_id)
    is_unreached = snapshot.hand is not None and call.user_id in snapshot.table.gathering.unreached
    if is_unreached:
        await show_panel(call, snapshot)
    return is_unreached


async def check_free(call: Call, table: Table, user_id: int) -> None:
    """For a seat in a match that is already running."""
    await call.app.tables.check_room_for(user_id)
    if other := await call.app.database.read(ready_check.playing_elsewhere, user_id, table):
        raise Refusal("own-live-table", code=other.code)


def picked_people(call: Call) -> list[int]:
    """Discord's picker lists bots too, which are left out."""
    users = cast(Json, call.interaction.data or {}).get("resolved", {}).get("users", {})
    return [whole_number(value) for value in call.values if not users.get(value, {}).get("bot")]
