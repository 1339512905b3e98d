"""Opening a table, and all that happens before it starts."""

import discord
import pytest

from engine.model.clock import HOUR, MINUTE


async def test_the_card_shows_the_terms_and_joining_tries_the_dm_at_once(club):
    east, south = club.people(2)
    table = await club.lobby(east, pace="fast", house_rules="Birds = add4，piao=free")
    for words in ("8 hands · Fast", "**Four birds", "**Each player picks", "East (host)", "*empty*"):
        assert words in table.card.text
    assert "by DM" in (await south.tap(table.card, "Join")).text
    assert (await table.state()).code in south.panel.text and "South" in table.card.text


async def test_the_host_sets_the_pace_length_and_language(club):
    host = club.person("East")
    table = await club.lobby(host)
    menu = await host.tap(table.card, "House rules")
    for topic, value in (("pace", "relaxed"), ("hands", "2"), ("practice", "true"), ("language", "zh-CN")):
        await host.pick(menu, "topic", topic)
        await host.pick(menu, "term", value)
    assert "2 局 · 悠闲" in table.card.text and "练习桌" in table.card.text
    assert "2 hands · Relaxed" in menu.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("birds=add5", "add5"),
        ("flowers=true", "flowers"),
        ("birds", "no value"),
        ("seats=@everyone", "cannot be"),
    ],
)
async def test_an_impossible_option_is_named_and_opens_nothing(club, typed, cause):
    host = club.person("East")
    reply = await host.command("new", house_rules=typed)
    assert cause in reply.text and "@everyone" not in reply.text and reply.is_private
    assert not club.messages()


async def test_house_rules_are_suggested_as_they_are_typed(club):
    found = await club.person("East").suggestions("new", "house_rules", "piao=free six")
    assert list(found.values()) == ["piao=free birds=add6", "piao=free birds=times6"]


async def test_the_card_says_whether_the_match_is_rated(club):
    east, south = club.people(2)
    table = await club.lobby(east, house_rules="seats=2")
    await east.tap(table.card, "Add computer")
    assert "With any computer the match is practice" in table.card.text
    await south.tap(table.card, "Join")
    assert "Rated: this match counts" in table.card.text and "Computer 2" not in table.card.text
    assert "full" in (await club.person("West").tap(table.card, "Join")).text


async def test_a_table_cannot_shrink_below_its_people(club):
    table = await club.lobby(*club.people(3))
    host = table.people[0]
    menu = await host.tap(table.card, "House rules")
    await host.pick(menu, "topic", "seats")
    assert "More people" in (await host.pick(menu, "rule", "2")).text
    assert (await table.state()).size == 4


async def test_each_computer_has_its_own_level(club):
    host = club.person("East")
    table = await club.lobby(host)
    await host.tap(table.card, "Add computer")
    await host.tap(table.card, "Add computer")
    menu = await host.tap(table.card, "Seats")
    await host.pick(menu, f"level:{table.id}:1", "easy")
    await host.pick(menu, f"level:{table.id}:2", "hard")
    await table.start()
    assert [seat.computer for seat in (await table.state()).seats] == [None, "easy", "hard", "normal"]


async def test_an_invite_only_table_seats_only_its_guests(club):
    east, south, west = club.people(3)
    table = await club.lobby(east)
    menu = await east.tap(table.card, "Seats")
    await east.tap(menu, "Make invite-only")
    await east.pick(menu, "invite", south)
    assert "invitation" in (await west.tap(table.card, "Join")).text
    await south.tap(table.card, "Join")
    assert [user.name for _, _, user in (await table.state()).people] == ["East", "South"]


async def test_somebody_who_was_removed_cannot_sit_down_again(club):
    east, south = club.people(2)
    table = await club.lobby(east, south)
    await east.pick(await east.tap(table.card, "Seats"), "remove", f"1 {south.id}")
    assert "South" not in table.card.text and not south.dms
    assert "removed you" in (await south.tap(table.card, "Join")).text


@pytest.mark.parametrize("verb", ["add-computer", "terms-form", "time", "seats", "cancel", "invite-only"])
async def test_only_the_host_runs_the_lobby(club, verb):
    east, south = club.people(2)
    table = await club.lobby(east, south)
    before = await table.state()
    reply = await south.forge(table.card, f"1:{verb}:{table.id}" + ":1" * (verb == "invite-only"))
    assert "Only the table's host" in reply.text and await table.state() == before


async def test_a_cancelled_lobby_takes_its_buttons_and_dms_with_it(club):
    east, south = club.people(2)
    table = await club.lobby(east, south)
    card = table.card
    await east.tap(await east.tap(card, "Seats"), "Cancel table")
    assert "cancelled" in card.text and not card.controls and not south.dms
    assert "closed" in (await club.person("West").forge(card, f"1:join:{table.id}")).text


async def test_the_others_can_start_when_the_host_has_vanished(club):
    east, south = club.people(2)
    table = await club.lobby(east, south)
    assert "The host starts" in (await south.tap(table.card, "Start")).text
    await club.wait(5 * MINUTE)
    await south.tap(table.card, "Start")
    assert "hand 1 of 4" in table.board.text


async def test_a_host_who_leaves_hands_the_table_on(club):
    east, south = club.people(2)
    table = await club.lobby(east, south)
    await east.command("leave")
    assert "South (host)" in table.card.text and "East" not in table.card.text


@pytest.mark.settings(tables_per_channel=1)
async def test_a_lobby_that_nobody_starts_expires_and_frees_its_channel(club):
    east, south = club.people(2)
    card = (await club.lobby(east)).card
    assert "as many tables as it may (1)" in (await south.command("new")).text
    await club.wait(HOUR + 1)
    assert "Nobody started" in card.text and not card.controls
    assert "is open" in (await south.command("new")).text


@pytest.mark.settings(tables_per_user=1, tables_per_server=2)
async def test_the_limits_on_tables_are_stated(club):
    east, south, west = club.people(3)
    await club.lobby(east)
    other = await club.lobby(south)
    assert "one player may be (1)" in (await east.command("new")).text
    assert "one player may be (1)" in (await east.tap(other.card, "Join")).text
    assert "server has as many tables as it may (2)" in (await west.command("new")).text


async def test_missing_permissions_are_named(club):
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    channel = club.guild.create_text_channel("plain", overwrites={club.guild.default_role: denied})
    bot = club.env.backend.get_guild(club.guild.id).members[club.env.backend.bot_user.id]
    bot.role_ids.clear()
    reply = await club.person("East").command("new", where=channel)
    assert "Embed Links, Attach Files" in reply.text


@pytest.mark.parametrize("name", ["now", "board"])
async def test_commands_that_need_a_server_say_so_in_a_dm(club, name):
    assert "only in a server" in (await club.person("East").command(name, where="dm")).text


async def test_a_buried_card_or_board_is_posted_again_and_the_old_one_goes(club):
    host = club.person("East")
    table = await club.lobby(host)
    old = table.card
    await host.command("board")
    assert club.messages() == [table.card] != [old]
    await table.start()
    old = table.board
    await club.person("Onlooker").command("board")
    assert table.board == club.messages()[-1] and old not in club.messages()


async def test_a_rematch_gathers_the_same_people_on_the_same_terms(club):
    east, south = club.people(2)
    table = await club.table(
        east, south, hands=1, house_rules="seats=2 birds=none", hands_dealt=["123m456p789s22255s"]
    )
    await east.plays("win")
    await south.tap(south.panel, "Rematch")
    await east.tap(table.board, "Rematch")
    (again,) = await club.tables.tables_of(east.id)
    assert [user.name for _, _, user in again.table.people] == ["South", "East"]
    assert (again.table.options, again.table.length) == ((await table.state()).options, 1)
    assert "no seat" in (await club.person("West").tap(table.board, "Rematch")).text
