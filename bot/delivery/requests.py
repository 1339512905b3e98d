"""Takes the steps that go to Discord."""

import secrets

from bot.delivery.context import DeliveryContext
from bot.delivery.failures import Failure, diagnose
from bot.delivery.machine.steps import (
    Address,
    Defer,
    Delete,
    Dismiss,
    Edit,
    LastEdit,
    OpenThread,
    Replace,
    Request,
    Search,
    Send,
)
from bot.delivery.plan import Audience, Wanted
from bot.delivery.post import EVERYBODY, Sending, Shown, Token
from bot.delivery.transport import Undelivered
from bot.delivery.wire import Parcel


async def pack(context: DeliveryContext, step: Edit | Send) -> Parcel:
    """Draws the step's pictures, and checks that its screen may go to its reader."""
    reader = step.wanted.reader if step.wanted else None
    if isinstance(step, Edit):
        return await context.wire.pack(step.screen, reader, step.kept)
    return await context.wire.pack(step.screen, reader, at_once=step.is_repeat)


async def perform(context: DeliveryContext, step: Request) -> object:
    """Gives what `results.succeeded` needs to know. Raises Undelivered."""
    wire = context.wire
    match step:
        case Address(wanted):
            return await _address(context, wanted)
        case Send():
            return await _send(context, step)
        case Search(sending):
            return await wire.find(sending)
        case Edit(channel, message, None):
            return await wire.edit(channel, message, await pack(context, step))
        case Edit(token=Token(secret), is_answer=True) if answer := context.first_answers.get(secret):
            return await answer.edit_tapped(await pack(context, step))
        case Defer(token):
            # If its handler has stopped waiting, the tap has been answered.
            return (answer := context.first_answers.get(token.secret)) and answer.begin_deferral()
        case Edit(token=Token(secret, handle)):
            return await wire.edit_by_token(secret, handle, await pack(context, step))
        case LastEdit(token, wanted, screen):
            return await wire.edit_by_token(
                token.secret, token.handle, await wire.pack(screen, wanted.reader)
            )
        case Replace(_, token, wanted):
            return await wire.follow_up(
                token.secret, await wire.pack(wanted.screen, wanted.reader), private=True
            )
        case Dismiss(token):
            return await wire.dismiss(token.secret, token.handle)
        case Delete(channel, message):
            await wire.delete(channel, message)
            return None
        case OpenThread(wanted, thread):
            return await wire.open_thread(wanted.address, thread.name, private=thread.is_private)
    raise ValueError(f"{type(step).__name__} is no request to Discord")


async def _address(context: DeliveryContext, wanted: Wanted) -> tuple[Sending, Token | None]:
    channel, token = wanted.address, None
    if wanted.audience is Audience.DM:
        channel = await context.dms.channel_of(wanted.address, wanted.urgency)
    now = context.runtime.now()
    if wanted.may_follow_up and context.is_full_house:
        token = context.follow_ups.token_for(channel, now)
    reader = wanted.reader or EVERYBODY
    return Sending(channel, secrets.token_hex(12), token is not None, now, wanted.call, reader), token


async def _send(context: DeliveryContext, step: Send) -> Shown:
    sending, parcel = step.sending, await pack(context, step)
    if step.token:
        return await context.follow_ups.send(step.token, parcel, sending)
    try:
        return await context.wire.send(sending, parcel)
    except Undelivered as error:
        if sending.reader and diagnose(error) in (Failure.DENIED, Failure.CHANNEL_GONE):
            await context.dms.note_refusal(sending.reader, diagnose(error))
        raise
