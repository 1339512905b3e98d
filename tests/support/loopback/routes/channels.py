"""DMs, threads, and messages reached through their channel."""

from tests.support.loopback.places import PRIVATE_THREAD, TEXT, THREAD
from tests.support.loopback.refusals import Refusal, require
from tests.support.loopback.routes import writing

_OLD_SECONDS = 3600


def open_dm(world, call):
    """This works for closed DMs too: only a message finds them out."""
    user = world.users.get(int(call.payload["recipient_id"]))
    if not user:
        raise Refusal(10013)
    return user.dm.to_json()


def get_channel(world, call):
    return _channel(world, call).to_json()


def edit_channel(world, call):
    thread = _channel(world, call)
    # The bot manages nothing but the threads that it made, and cannot unlock even those.
    if thread.type != THREAD or call.payload.get("locked"):
        raise Refusal(50013)
    if thread.locked:
        raise Refusal(160005)
    archived = call.payload.get("archived", thread.archived)
    if archived and thread.archived:
        raise Refusal(50083)
    thread.name = call.payload.get("name", thread.name)
    world.set_thread(thread, archived=archived)
    return thread.to_json()


def create_thread(world, call):
    channel = _channel(world, call)
    if channel.type != TEXT:
        raise Refusal(50024)
    require(1 <= len(call.payload["name"]) <= 100, "a thread's name has 1-100 characters")
    # Without a type, Discord makes a private thread.
    is_private, may = call.payload.get("type", PRIVATE_THREAD) == PRIVATE_THREAD, channel.permissions
    if not (may.create_private_threads if is_private else may.create_public_threads):
        raise Refusal(50013)
    thread = world.add_thread(channel, call.payload["name"])
    thread.members = set() if is_private else None
    return thread.to_json()


def create_message(world, call):
    channel = _channel(world, call)
    if user := channel.recipient:
        if user.dms_closed:
            raise Refusal(50007)
        if user.guilds and not any(guild.has_bot for guild in user.guilds):
            raise Refusal(50278)
    may = channel.permissions
    if not (may.send_messages_in_threads if channel.type == THREAD else may.send_messages):
        raise Refusal(50013)
    _check_may_attach(channel, call)
    nonce = call.payload.get("nonce")
    # A nonce belongs to its author, not to a channel: used in two channels, it still gives the first message.
    message = world.nonces.get(str(nonce)) if call.payload.get("enforce_nonce") else None
    if not message:
        message = writing.create(world, call, channel, call.payload)
        if nonce is not None:
            world.nonces[str(nonce)] = message
            world.nonces.move_to_end(str(nonce))
        world.tell("create", call, message)
    return message.to_json() | {"nonce": nonce}


def list_messages(world, call):
    """Newest first. Without Read Message History the list is empty."""
    channel = _channel(world, call)
    before = int(call.query.get("before", 2**63))
    listed = [one for one in channel.messages.values() if not one.only_for and one.id < before]
    if not channel.permissions.read_message_history:
        return []
    return [one.to_json() for one in listed[::-1][: int(call.query.get("limit", 50))]]


def edit_message(world, call):
    message = _message(world, call)
    _check_may_attach(message.channel, call)
    if call.time - message.created > _OLD_SECONDS:
        world.limiter.admit_old_edit(message.channel, call.time)
    writing.edit(world, call, message, call.payload)
    world.tell("edit", call, message)
    return message.to_json()


def delete_message(world, call):
    writing.delete(world, call, _message(world, call))


def _channel(world, call):
    channel = world.channels.get(int(call.path["channel_id"]))
    if not channel:
        raise Refusal(10003)
    if channel.guild and not (channel.guild.has_bot and channel.permissions.view_channel):
        raise Refusal(50001)
    return channel


def _message(world, call):
    message = _channel(world, call).messages.get(int(call.path["message_id"]))
    if not message or message.only_for:
        raise Refusal(10008)
    return message


def _check_may_attach(channel, call):
    if call.uploads and not channel.permissions.attach_files:
        raise Refusal(50013)


ROUTES = {
    "POST /users/@me/channels": open_dm,
    "GET /channels/{channel_id}": get_channel,
    "PATCH /channels/{channel_id}": edit_channel,
    "POST /channels/{channel_id}/threads": create_thread,
    "GET /channels/{channel_id}/messages": list_messages,
    "POST /channels/{channel_id}/messages": create_message,
    "PATCH /channels/{channel_id}/messages/{message_id}": edit_message,
    "DELETE /channels/{channel_id}/messages/{message_id}": delete_message,
}
