"""Which table a tap or command means, and which message it came from."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bot.commands.call import Call
from bot.refusal import Refusal
from bot.screens.blocks import MOST_CHOICES
from bot.screens.terms import title
from bot.tables.sitting import Draft, Sitting

T = TypeVar("T")


async def change_by_tap(
    call: Call, table_id: int, edit: Callable[[Draft], T], *, from_panel: bool = False
) -> T:
    """Changes a table, and keeps the tap's token to show the change with."""
    desk, message = await call.app.courier.desk(table_id), call.interaction.message
    assert message
    if from_panel:
        seat_at(await call.app.hall.look(table_id), call)
    runner = desk.offer_token(message.id, call.token()) if call.acknowledged else None
    try:
        return await call.app.hall.change(table_id, edit)
    except Exception:
        if runner and from_panel:
            runner.redo()
        raise
    finally:
        if runner:
            runner.poke()
        elif from_panel and call.acknowledged and call.is_on_ephemeral:
            await desk.adopt(call.user_id, message.id, call.token(), None)
        elif from_panel and call.interaction.guild_id is None and desk.has_replaced(call.user_id, message.id):
            await call.app.wire.dismiss(call.interaction.token, call.token().handle)


def seat_at(sitting: Sitting, call: Call) -> int:
    number = sitting.table.seat_of(call.user_id)
    if number is None:
        raise Refusal("not-seated")
    return number


async def own_table(call: Call, code: str | None, *, started: bool = False) -> Sitting:
    """The caller's table by its code, or else their only one, or their only one in this channel."""
    sittings = await call.app.hall.tables_of(call.user_id)
    if not sittings:
        raise Refusal("no-tables")
    if started and not (sittings := [sitting for sitting in sittings if sitting.hand]):
        raise Refusal("not-started")
    return pick(call, sittings, code)


def pick(call: Call, sittings: Sequence[Sitting], code: str | None) -> Sitting:
    """Never guesses: a move must not land on the wrong table."""
    if code:
        words = set(code.upper().replace("#", " ").split())
        found = [one for one in sittings if words & {one.table.code, str(one.table.id)}]
        if not found:
            raise Refusal("unknown-table", text=code[:40])
    else:
        here = call.interaction.channel_id
        found = [one for one in sittings if here in (one.table.channel, one.table.thread)] or list(sittings)
    if len(found) > 1:
        raise Refusal("which-table", codes=", ".join(one.table.code for one in found[:MOST_CHOICES]))
    return found[0]


async def tables_here(call: Call) -> list[Sitting]:
    channel = call.interaction.channel
    here = await call.app.hall.tables_in(call.guild_id, call.interaction.channel_id)
    if parent := getattr(channel, "parent_id", None):
        above = await call.app.hall.tables_in(call.guild_id, parent)
        here += [sitting for sitting in above if sitting.table.thread == call.interaction.channel_id]
    return here


def table_choices(call: Call, sittings: Iterable[Sitting], typed: str) -> list[tuple[str, str]]:
    titles = [(title(call.say, one.table), str(one.table.id)) for one in sittings]
    return [(label, value) for label, value in titles if typed.strip().casefold() in label.casefold()]


async def suggest_own_tables(call: Call, typed: str) -> list[tuple[str, str]]:
    return table_choices(call, await call.app.hall.tables_of(call.user_id), typed)
