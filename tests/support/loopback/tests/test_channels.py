import io
import zlib

import discord
import pytest
from PIL import Image

from tests.support.loopback.tests.conftest import layout, picture, refused


async def test_a_message_is_created_edited_and_deleted_before_the_hook(world, bot, channel, ann):
    changes = []
    world.on_change.append(changes.append)
    content = b"\r\n--\r\n\r\n" * 5000
    sent = await bot.get_channel(channel.id).send(view=layout("one", "a.png"), file=picture("a.png", content))
    [message] = ann.sees(channel)
    [file] = message.attachments
    assert (file.name, file.size, file.crc32) == ("a.png", len(content), zlib.crc32(content))
    assert file.description == "About a.png"
    await sent.edit(view=layout("two"), attachments=[])
    assert (message.text, message.attachments) == ("two", [])
    await sent.delete()
    assert ann.sees(channel) == []
    assert [(each.kind, each.counted) for each in changes] == [
        ("create", True),
        ("edit", True),
        ("delete", True),
    ]
    assert changes[0].route == "POST /channels/{channel_id}/messages"
    assert changes[0].uploaded > len(content) > changes[1].uploaded
    with refused(10008):
        await sent.edit(view=layout("three"))


async def test_an_edit_keeps_the_files_that_it_lists_by_id(bot, channel):
    class Kept(discord.Object):
        def to_dict(self):
            return {"id": str(self.id)}

    view = layout("x", "a.png", "b.png")
    sent = await bot.get_channel(channel.id).send(view=view, files=[picture("a.png"), picture("b.png")])
    assert sent.attachments == []
    a, b = (Kept(gallery.items[0].media.attachment_id) for gallery in sent.components[1:3])
    await sent.edit(view=view, attachments=[a, picture("b.png", b"new")])
    kept, new = channel.messages[sent.id].attachments
    assert (kept.id, new.size) == (a.id, 3)
    with refused(50035):
        await sent.edit(view=view, attachments=[a, b])


async def test_a_request_past_a_limit_is_refused_noted_and_changes_nothing(world, bot, http, channel):
    sent = await bot.get_channel(channel.id).send(view=layout("one"))
    with refused(50035):
        await sent.edit(view=layout("two", "missing.png"))
    await http("PATCH", f"/channels/{channel.id}/messages/{sent.id}", {"flags": 0})
    await http("GET", "/voice/regions")
    assert channel.messages[sent.id].text == "one"
    for expected, complaint in zip(
        ("missing.png", "taken off", "no such route"), world.complaints, strict=True
    ):
        assert expected in complaint
    world.complaints.clear()


async def test_a_nonce_stops_a_repeat_for_a_few_minutes(world, bot, channel):
    send = bot.get_channel(channel.id).send
    first, again = await send("one", nonce="n"), await send("two", nonce="n")
    assert (again.id, again.content, len(channel.messages)) == (first.id, "one", 1)
    world.age(600)
    assert (await send("three", nonce="n")).id != first.id


async def test_a_mention_pings_only_if_it_is_allowed(bot, channel, ann):
    for allowed in (
        None,
        discord.AllowedMentions.none(),
        discord.AllowedMentions(everyone=False, users=[ann]),
    ):
        await bot.get_channel(channel.id).send(f"<@{ann.id}> <@1> @here", allowed_mentions=allowed)
    assert [message.pinged for message in ann.sees(channel)] == [{ann.id, 1, "here"}, set(), {ann.id}]


async def test_closed_dms_open_but_take_no_message(world, bot, ann):
    dm = await bot.create_dm(ann)
    await dm.send("hello")
    assert [message.text for message in ann.sees(ann.dm)] == ["hello"]
    assert world.add_user("Bo").sees(ann.dm) == []
    ann.dms_closed = True
    with refused(50007):
        await dm.send("hello")


async def test_an_archived_thread_refuses_edits_until_it_is_reopened(world, bot, channel):
    made = await bot.get_channel(channel.id).create_thread(name="t", type=discord.ChannelType.public_thread)
    [thread] = channel.threads
    sent = await made.send("one")
    for reopen in (lambda: made.edit(archived=False), lambda: made.send("wake")):
        world.set_thread(thread, archived=True)
        with refused(50083):
            await sent.edit(content="two")
        await reopen()
        await sent.edit(content="two")
    world.set_thread(thread, archived=True, locked=True)
    with refused(160005):
        await made.send("three")
    with refused(160005):
        await made.edit(archived=False)


@pytest.mark.parametrize(
    ("permission", "code"),
    [
        ("view_channel", 50001),
        ("create_public_threads", 50013),
        ("send_messages", 50013),
        ("send_messages_in_threads", 50013),
        ("attach_files", 50013),
    ],
)
async def test_each_permission_is_needed(world, bot, channel, permission, code):
    cached = bot.get_channel(channel.id)
    world.set_permissions(channel, **{permission: False})
    await world.until(lambda: not getattr(cached.permissions_for(cached.guild.me), permission))
    with refused(code):
        await cached.send("one")
        thread = await cached.create_thread(name="t", type=discord.ChannelType.public_thread)
        await thread.send(file=picture("a.png"))


async def test_a_deleted_channel_takes_its_threads_with_it(world, bot, channel):
    thread = world.add_thread(channel)
    world.delete_channel(channel)
    await world.until(lambda: not bot.get_channel(channel.id))
    with refused(10003):
        await bot.get_partial_messageable(thread.id).send("one")


async def test_a_kicked_bot_reaches_neither_the_server_nor_its_people(world, bot, channel, ann):
    await ann.slash(channel, "tiny ping").answered()
    world.kick_bot(channel.guild)
    await world.until(lambda: not bot.guilds)
    with refused(50001):
        await bot.get_partial_messageable(channel.id).send("one")
    with refused(50278):
        await bot.get_partial_messageable(ann.dm.id).send("one")


async def test_an_application_emoji_works_on_buttons_until_it_is_deleted(bot, channel):
    image = io.BytesIO()
    Image.new("P", (128, 128)).save(image, "PNG")
    emoji = await bot.create_application_emoji(name="tile_1m", image=image.getvalue())
    assert await bot.fetch_application_emojis() == [emoji]
    view = discord.ui.View().add_item(discord.ui.Button(emoji=emoji))
    view.stop()
    await bot.get_channel(channel.id).send(view=view)
    await emoji.delete()
    with refused(50035):
        await bot.get_channel(channel.id).send(view=view)


async def test_registered_commands_can_be_read_back(bot):
    [command] = await bot.tree.fetch_commands()
    assert [option.name for option in command.options] == ["ping", "wait"]
