"""What Discord itself would let happen, or would refuse, where no other test would notice."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

from tests.bot.features.admin.managing import do, log
from tests.bot.features.events.playing import Held
from tests.bot.past import won_by_first
from tests.support.club import PRIVATE_THREAD


async def test_no_call_for_players_lets_strangers_into_a_private_thread(club):
    host, stranger = club.people(2)
    await stranger.forge(await stranger.command("help"), f"1:subscribe:{club.guild.id}:changsha:0")
    made = club.env.backend.create_thread(club.channel.id, "Just us", host.id, type=PRIVATE_THREAD)
    thread = ChannelHandle(club.env, club.guild, made)
    await club.env.settle()
    opened = await host.command("new", where=thread)
    assert "private thread" in (await host.tap(opened, "Call players")).text
    assert [one.has("start") for one in club.messages(thread)] == [True]


async def test_nobody_posts_through_the_bot_where_they_may_not_write(club):
    ann, bob = club.people(2)
    overwrites = {bob.member: discord.PermissionOverwrite(send_messages=False)}
    news = club.guild.create_text_channel("news", overwrites=overwrites)
    await club.env.settle()
    posted = await ann.tap(await ann.command("puzzle", kind="waits", where=news), "Post")
    refused = await bob.tap(await bob.tap(posted, "Try it"), "Post")
    assert "cannot post" in refused.text and club.messages(news) == [posted]
    for identity in ("1:open:changsha", "1:play-now:changsha"):
        assert "cannot post" in (await bob.forge(posted, identity)).text
    assert club.messages(news) == [posted]


async def test_no_reasons_make_the_log_too_long_to_open(club):
    boss, person = club.person("@" * 32, manager=True), club.person("@" * 32)
    for deed in ("bar", "unbar", "bar", "unbar", "bar"):
        await do(boss, person, deed, "@" * 200)
    assert (await log(boss)).has("admin-log-export")


async def test_an_organiser_who_closed_a_form_can_have_the_menu_drawn_again(club):
    cup = await Held.make(club, 0)
    menu = await cup.maker.tap(cup.card, "event-organise")
    await cup.maker.pick(menu, "event-do", "adjust")
    assert await cup.maker.tap(menu, "Refresh") is None
    assert club.env.http_requests[-1].json["type"] == 7 and menu.has("event-do")


async def test_a_rematch_is_not_opened_where_its_host_may_no_longer_write(club):
    east, south = club.people(2)
    table = await club.table(
        east, south, hands=1, house_rules="seats=2 birds=none", hands_dealt=["123m456p789s22255s"]
    )
    await east.plays("win")
    club.env.backend.set_overwrite(
        club.channel.id, Overwrite(south.id, 1, deny=discord.Permissions.send_messages.flag)
    )
    await club.env.settle()
    for message in (table.board, south.panel):
        assert "cannot post" in (await south.tap(message, "Rematch")).text
    assert not await club.tables.tables_of(south.id)
    # After a restart nothing is known of the member.
    await club.restart()
    assert "cannot post" in (await south.tap(south.panel, "Rematch")).text


async def test_an_archived_thread_has_the_permissions_of_its_channel(club):
    (east, south), backend, parent = club.people(2), club.env.backend, club.channel
    club.channel = ChannelHandle(club.env, club.guild, backend.create_thread(parent.id, "Ours", east.id))
    await club.env.settle()
    await won_by_first(club, east, south, house_rules="seats=2")
    denied = discord.Permissions.send_messages_in_threads.flag
    backend.set_overwrite(parent.id, Overwrite(south.id, 1, deny=denied))
    await club.run(club.stage.bot.get_channel(club.channel.id).edit(archived=True))
    assert club.stage.bot.get_channel(club.channel.id) is None
    assert "cannot post" in (await south.tap(south.panel, "Rematch")).text
    await east.tap(east.panel, "Rematch")
    assert await club.tables.tables_of(east.id)


@pytest.mark.parametrize("archived", [False, True])
async def test_somebody_put_out_of_a_private_thread_opens_no_table_in_it(club, archived):
    (east, south), backend = club.people(2), club.env.backend
    thread = backend.create_thread(club.channel.id, "Just us", east.id, type=PRIVATE_THREAD)
    for member in (east.id, south.id, backend.bot_user.id):
        backend.add_thread_member(thread.id, member)
    club.channel = ChannelHandle(club.env, club.guild, thread)
    await club.env.settle()
    await won_by_first(club, east, south, house_rules="seats=2")
    backend.remove_thread_member(thread.id, south.id)
    await club.run(club.stage.bot.get_channel(thread.id).edit(archived=archived))
    assert "cannot post" in (await south.tap(south.panel, "Rematch")).text
    await east.tap(east.panel, "Rematch")
    (again,) = await club.tables.tables_of(east.id)
    assert "private thread" in (await east.forge(east.panel, f"1:call-players:{again.table.id}")).text


async def test_somebody_who_may_only_read_calls_and_invites_nobody(club):
    east, south, west = club.people(3)
    table = await club.lobby(east, south)
    picker = await south.tap(table.card, "Invite")
    club.env.backend.set_overwrite(
        club.channel.id, Overwrite(south.id, 1, deny=discord.Permissions.send_messages.flag)
    )
    await club.env.settle()
    assert "cannot post" in (await south.tap(table.card, "Call players")).text
    assert "cannot post" in (await south.pick(picker, "invite-more", west)).text
    assert club.messages() == [table.card]
