"""What the bot asks to be allowed, and nothing more."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.delivery.members import FOR_A_TAP
from bot.delivery.transport import Undelivered
from bot.interactions.call import Call, may_write
from bot.refusal import Markup, Refusal
from bot.tables.table import Table
from data.preferences import Server

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    create_public_threads=True,
    create_private_threads=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=INVITE, scopes=("bot", "applications.commands")
    )


def check_permissions(call: Call) -> None:
    """Names whatever a table in this channel would lack. The caller must be free to write here too."""
    call.refuse_if_read_only()
    in_thread = isinstance(call.interaction.channel, discord.Thread)
    check_allowed_in(call, call.interaction.app_permissions, in_thread=in_thread)


async def check_may_post_at(call: Call, table_id: int, refusal: str = "read-only-at-table") -> None:
    """For a tap that may come from elsewhere, such as a DM, and posts in a table's channel."""
    table = (await call.app.tables.look(table_id)).table
    if table.channel == call.interaction.channel_id:
        call.refuse_if_read_only()
        return
    # The bot is not told of archived threads. A thread has the permissions of the channel that it is in.
    place = call.interaction.client.get_channel(table.parent or table.channel)
    if not isinstance(place, discord.abc.GuildChannel):
        raise Refusal("channel-gone")
    member = await call.app.members.find(place.guild, call.user_id, FOR_A_TAP)
    if member is None:
        raise Refusal("membership-unknown")
    granted = place.permissions_for(member)
    may_post = may_write(granted, in_thread=table.parent is not None)
    if may_post and not granted.manage_threads and (thread := await private_thread_of(call, table)):
        with _if_discord_says():
            may_post = await call.app.members.is_in(thread, call.user_id)
    if not may_post:
        raise Refusal(refusal, channel=Markup(f"<#{table.channel}>"))


async def private_thread_of(call: Call, table: Table) -> discord.Thread | None:
    """The table's channel, if it is one."""
    if table.parent is None:
        return None
    with _if_discord_says():
        return await call.app.members.private_thread(table.channel)


@contextmanager
def _if_discord_says() -> Iterator[None]:
    try:
        yield
    except Undelivered:
        raise Refusal("membership-unknown") from None


def check_allowed_in(
    call: Call, granted: discord.Permissions, *, in_thread: bool = False, refusal: str = "permissions"
) -> None:
    needed = (
        "view_channel",
        "send_messages_in_threads" if in_thread else "send_messages",
        "embed_links",
        "attach_files",
    )
    if missing := [name for name in needed if not getattr(granted, name)]:
        raise Refusal(refusal, missing=call.say.listing(call.say(f"permission-{name}") for name in missing))


def may_open_thread(call: Call) -> bool:
    allowed = call.interaction.app_permissions
    in_text_channel = getattr(call.interaction.channel, "type", None) is discord.ChannelType.text
    return in_text_channel and allowed.create_public_threads and allowed.send_messages_in_threads


def check_allowed(server: Server, places: set[int | None]) -> None:
    if server.channels and not places.intersection(server.channels):
        raise Refusal("wrong-channel", channels=Markup(" ".join(f"<#{one}>" for one in server.channels)))
