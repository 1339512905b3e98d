"""Creating, editing and deleting a message, by whichever route."""

from tests.support.limits import EPHEMERAL
from tests.support.loopback.messages import LOADING, Message
from tests.support.loopback.refusals import Refusal


def create(world, call, channel, payload, user=None, *, is_loading=False):
    """`user` is whose interaction this answers: no other message can be ephemeral."""
    if channel.id not in world.channels:
        raise Refusal(10003)
    flags = payload.get("flags") or 0
    message = Message(world.new_id(), channel, call.time, user if flags & EPHEMERAL else None)
    if channel.locked and not message.only_for:
        raise Refusal(160005)
    if is_loading:
        message.flags = flags & EPHEMERAL | LOADING
    else:
        message.write(payload, call.uploads, world)
        message.ping(payload.get("allowed_mentions"))
    channel.messages[message.id] = message
    if message.only_for:
        user.receive_ephemeral(message)
    elif channel.archived:
        world.set_thread(channel, archived=False)
    return message


def edit(world, call, message, payload):
    _check_reachable(message)
    message.write(payload, call.uploads, world)
    message.edits += 1


def delete(world, call, message):
    _check_reachable(message)
    world.delete_message(message)
    world.tell("delete", call, message)


def _check_reachable(message):
    if message.deleted:
        raise Refusal(10008)
    if message.channel.archived and not message.only_for:
        raise Refusal(50083)
