"""Reaching the event that a tap names, as anybody or as one of its organisers."""

from collections.abc import Callable

from bot.events.event import Event, EventDraft
from bot.events.kind import EVENTS
from bot.features.events.card import card
from bot.interactions.call import Call
from bot.interactions.managers import is_manager
from bot.refusal import Refusal


async def look(call: Call, event_id: int) -> Event:
    event = (await call.app.store.look(EVENTS, event_id)).state
    # In a DM, a closed table's panel leads its players to the standings.
    is_own_dm = call.interaction.guild_id is None and event.key_of(call.user_id) is not None
    if not is_own_dm and event.guild != call.guild_id:
        raise Refusal("no-such-activity")
    return event


async def change(call: Call, event_id: int, edit: Callable[[EventDraft], object]) -> Event:
    await look(call, event_id)
    await call.app.store.change(EVENTS, event_id, edit)
    return await look(call, event_id)


async def refresh_own_card(call: Call, event: Event) -> None:
    """Only the channel's card keeps itself current, and not the copy that one person asked for."""
    if call.is_on_ephemeral:
        await call.update(card(call.say, event))


async def organised(call: Call, event_id: int, edit: Callable[[EventDraft], object] | None = None) -> Event:
    event = await look(call, event_id)
    if not is_manager(call):
        if call.user_id != event.maker:
            raise Refusal("event-organisers-only")
        await call.refuse_if_barred()
    return await _change_with_tables(call, event_id, edit) if edit else event


async def _change_with_tables(call: Call, event_id: int, edit: Callable[[EventDraft], object]) -> Event:
    """Gives the event once its tables have done as they were told, so that the menu shows what came of it."""
    store = call.app.store
    if tables := await store.change_and_tell(EVENTS, event_id, edit):
        await store.apply_notes_now([*tables, event_id])
    return await look(call, event_id)
