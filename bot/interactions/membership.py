"""Only members act in a server: a DM outlives its reader's membership, so a tap in one is checked."""

from contextlib import suppress

from msgspec.structs import replace

from bot.delivery.limiter import Urgency
from bot.delivery.members import FOR_A_TAP, Access
from bot.delivery.roll_call import drop_absent
from bot.interactions.call import Call, name_of
from bot.refusal import Refusal
from bot.store.bars import check_not_barred
from bot.store.saving import Stored
from bot.tables.table import Visitor

ACTIVITY_ARGUMENTS = ("table_id", "event_id")
"""A button whose handler's first argument has one of these names is checked before the handler runs."""
_WAYS_OUT = {"leave", "quit", "event-leave"}
_POSTED_FROM_A_MATCH = {"propose", "talk", "nudge", "last-hand", "let-in", "seat-join"}
"""All else on a running match's panel is play, and must not wait for a request."""
_REFUSALS = {
    Access.GONE: "not-a-member",
    Access.NOT_THIS_CHANNEL: "not-in-channel",
    Access.TIMED_OUT: "timed-out",
    Access.UNKNOWN: "membership-unknown",
}


async def check_tap(call: Call, verb: str, activity_id: int) -> None:
    """What has closed can only be read, or opened again by a handler that calls `check_may_play`."""
    if call.interaction.guild_id is not None or verb in _WAYS_OUT:
        return
    stored = None
    with suppress(Refusal):  # The handler has better words for one that is missing.
        stored = await call.app.store.find(activity_id)
    if stored is None or not stored.kind.is_open(stored.snapshot.state):
        return
    if verb in _POSTED_FROM_A_MATCH or not stored.kind.is_in_play(stored.snapshot.state):
        await _check_member(call, stored)


async def check_may_play(call: Call, activity_id: int) -> None:
    stored = await call.app.store.find(activity_id)
    await _check_member(call, stored)
    await call.app.database.read(check_not_barred, stored.snapshot.state.guild, [call.user_id], call.now)


def as_member(call: Call, guild_id: int) -> Visitor:
    """The caller under the name that they have in that server: a DM does not tell it."""
    if call.interaction.guild_id == guild_id:
        return call.visitor
    member = call.app.members.last_seen(guild_id, call.user_id)
    return replace(call.visitor, name=name_of(member)) if member else call.visitor


async def drop_if_absent(call: Call, activity_id: int, user_id: int) -> None:
    """For a tap that would seat somebody else."""
    await drop_absent(call.app.context, await call.app.store.find(activity_id), [user_id], Urgency.PROMPT)


async def drop_absent_players(call: Call, activity_id: int) -> bool:
    """For a tap that may start a match. True if somebody who had joined it has gone since."""
    stored = await call.app.store.find(activity_id)
    kind, state = stored.kind, stored.snapshot.state
    if not (state.guild and kind.is_open(state)) or kind.is_in_play(state):
        return False
    others = [user for user, takes_part in kind.people(state).items() if takes_part and user != call.user_id]
    return await drop_absent(call.app.context, stored, others, Urgency.PROMPT)


async def _check_member(call: Call, stored: Stored) -> None:
    state = stored.snapshot.state
    if state.guild in (0, call.interaction.guild_id):
        return
    access = await call.app.members.access(state.guild, state.channel, call.user_id, FOR_A_TAP)
    if access is Access.GONE:
        await drop_absent(call.app.context, stored, [call.user_id], Urgency.PROMPT)
    if access in _REFUSALS:
        raise Refusal(_REFUSALS[access])
