"""Which table a tap or command means, and which message it came from."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bot.delivery.activity_sync import ActivitySync
from bot.interactions.call import Call
from bot.refusal import Refusal
from bot.tables.snapshot import Draft, TableSnapshot
from bot.ui.blocks import MOST_CHOICES
from bot.ui.terms import title

T = TypeVar("T")


async def change_by_tap(
    call: Call, table_id: int, edit: Callable[[Draft], T], *, from_panel: bool = False
) -> T:
    """Changes a table. From a panel, the tap is answered with the panel's edit, and its token is kept.

    Any other tap, and one that is refused, keeps its first answer for the reply.
    """
    if not from_panel:
        return await call.app.tables.change(table_id, edit)
    seat_at(await call.app.tables.look(table_id), call)
    messages, tapped = await call.app.delivery.messages(table_id), call.interaction.message
    assert tapped
    if slot := messages.slot_of(tapped.id):
        return await _change_on_panel(call, edit, messages, slot)
    try:
        return await call.app.tables.change(table_id, edit)
    finally:
        if call.is_on_ephemeral:
            await call.acknowledge()
            if call.acknowledged:
                messages.adopt(call.user_id, tapped.id, call.token(), None)
        elif call.interaction.guild_id is None and messages.has_replaced(call.user_id, tapped.id):
            await call.acknowledge()
            await call.app.wire.dismiss(call.interaction.token, call.token().handle)


async def _change_on_panel(call: Call, edit: Callable[[Draft], T], messages: ActivitySync, slot: str) -> T:
    def edit_and_hurry(draft: Draft) -> T:
        outcome = edit(draft)
        call.answers.defer_soon()
        return outcome

    try:
        outcome = await call.app.tables.change(messages.id, edit_and_hurry)
    except Exception:
        messages.refresh(slot, in_doubt=True)
        raise
    earlier, token = messages.token_in(slot), call.token()
    with messages.answering(slot, token, call.answers):
        await call.answers.given()
    if earlier and not call.acknowledged and messages.token_in(slot) is token:
        messages.give_token(slot, earlier)
    return outcome


def seat_at(snapshot: TableSnapshot, call: Call) -> int:
    number = snapshot.table.seat_of(call.user_id)
    if number is None:
        raise Refusal("not-seated")
    return number


async def own_table(call: Call, code: str | None, *, started: bool = False) -> TableSnapshot:
    """The caller's table by its code, or else their only one, or their only one in this channel."""
    snapshots = await call.app.tables.tables_of(call.user_id)
    if not snapshots:
        raise Refusal("no-tables")
    if started and not (snapshots := [snapshot for snapshot in snapshots if snapshot.hand]):
        raise Refusal("not-started")
    return pick(call, snapshots, code)


def pick(call: Call, snapshots: Sequence[TableSnapshot], code: str | None) -> TableSnapshot:
    """Never guesses: a move must not land on the wrong table."""
    if code:
        words = set(code.upper().replace("#", " ").split())
        found = [one for one in snapshots if words & {one.table.code, str(one.table.id)}]
        if not found:
            raise Refusal("unknown-table", text=code[:40])
    else:
        here = call.interaction.channel_id
        found = [one for one in snapshots if here in (one.table.channel, one.table.thread)] or list(snapshots)
    if len(found) > 1:
        raise Refusal("which-table", codes=", ".join(one.table.code for one in found[:MOST_CHOICES]))
    return found[0]


async def tables_here(call: Call) -> list[TableSnapshot]:
    channel = call.interaction.channel
    here = await call.app.tables.tables_in(call.guild_id, call.interaction.channel_id)
    if parent := getattr(channel, "parent_id", None):
        above = await call.app.tables.tables_in(call.guild_id, parent)
        here += [snapshot for snapshot in above if snapshot.table.thread == call.interaction.channel_id]
    return here


def table_choices(call: Call, snapshots: Iterable[TableSnapshot], typed: str) -> list[tuple[str, str]]:
    titles = [(title(call.say, one.table), str(one.table.id)) for one in snapshots]
    return [(label, value) for label, value in titles if typed.strip().casefold() in label.casefold()]


async def suggest_own_tables(call: Call, typed: str) -> list[tuple[str, str]]:
    return table_choices(call, await call.app.tables.tables_of(call.user_id), typed)
