"""Before a message notifies anybody: those who have gone are taken out of its activity."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.delivery.context import DeliveryContext
from bot.delivery.limiter import Urgency
from bot.delivery.members import FOR_A_MATCH, FOR_A_MESSAGE, Access
from bot.delivery.plan import Wanted
from bot.refusal import Refusal
from bot.store.outbox import Outbox
from bot.store.rulings import Expel
from bot.store.saving import Stored
from data.activities import open_activities_of
from data.gathering import set_interests
from data.sqlite.database import StorageFailed


async def before_posting(context: DeliveryContext, stored: Stored, wanted: Wanted) -> None:
    kind, state = stored.kind, stored.snapshot.state
    if not (state.guild and kind.is_open(state)):
        return
    if wanted.reader is None:
        await drop_absent(context, stored, wanted.screen.pings, wanted.urgency)
    elif not kind.is_in_play(state):
        await drop_absent(context, stored, [wanted.reader], wanted.urgency)
    elif not context.members.knows(state.guild, wanted.reader, FOR_A_MATCH):
        # No turn waits for this.
        context.runtime.spawn(drop_absent_quietly(context, stored, [wanted.reader], Urgency.CHORE))


async def drop_absent(
    context: DeliveryContext, stored: Stored, users: Sequence[int], urgency: Urgency
) -> bool:
    """True if any was absent. Nobody loses a seat because Discord gave no answer."""
    state = stored.snapshot.state
    ask = partial(context.members.access, state.guild, state.channel, within=FOR_A_MESSAGE, urgency=urgency)
    answers = await asyncio.gather(*map(ask, users))
    absent = {
        user_id: access
        for user_id, access in zip(users, answers, strict=True)
        if access in (Access.GONE, Access.NOT_THIS_CHANNEL)
    }

    def take_out(outbox: Outbox) -> None:
        for user_id, access in absent.items():
            if access is Access.GONE:
                expel_everywhere(outbox, state.guild, Expel(user_id, even_in_play=True))
                set_interests(outbox.connection, state.guild, user_id, [])
            # It may only mention them, without naming them as one of its people.
            outbox.tell(state.id, Expel(user_id))

    if absent:
        await context.store.write(take_out)
    return bool(absent)


def expel_everywhere(outbox: Outbox, guild_id: int, ruling: Expel) -> None:
    for activity_id in open_activities_of(outbox.connection, guild_id, ruling.user):
        outbox.tell(activity_id, ruling)


async def drop_absent_quietly(
    context: DeliveryContext, stored: Stored, users: Sequence[int], urgency: Urgency
) -> None:
    """For the background, where nobody could be told of a failure."""
    with suppress(Refusal, StorageFailed):
        await drop_absent(context, stored, users, urgency)
