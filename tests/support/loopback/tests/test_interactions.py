import copy

import pytest

from tests.support.loopback.tests.conftest import layout, picture, received, refused


@pytest.fixture
async def board(bot, channel):
    return channel.messages[(await bot.get_channel(channel.id).send(view=layout("board"))).id]


async def test_commands_reach_the_bot_from_every_shard_and_from_dms(world, bot, channel, ann):
    places = [channel, ann.dm, *(world.add_channel(world.add_guild()) for _ in range(2))]
    for place in places:
        assert (await ann.slash(place, "tiny ping", word="hi").answered()).original.text == "hi"
    assert {guild.shard_id for guild in bot.guilds} == {0, 1}
    assert (await ann.slash(channel, "tiny ping", friend=ann).answered()).original.text == "Ann"
    typing = await ann.autocomplete(channel, "tiny ping", word="pu").answered()
    assert [choice["name"] for choice in typing.choices] == ["pung"]


async def test_a_tap_tells_who_where_and_what_the_bot_may_do(world, bot, board, ann):
    world.set_permissions(board.channel, attach_files=False)
    ann.select(board, "pick", "a")
    tap = await received(bot)
    assert (tap.user.id, tap.locale.value, tap.message.id) == (ann.id, "zh-CN", board.id)
    assert tap.data["values"] == ["a"]
    assert tap.app_permissions.send_messages and not tap.app_permissions.attach_files


async def test_a_tap_is_answered_by_an_edit_outside_the_global_limit(world, bot, board, ann):
    changes = []
    world.on_change.append(changes.append)
    made = ann.click(board, "go")
    tap = await received(bot)
    receipt = await tap.response.edit_message(view=layout("new", "a.png"), attachments=[picture("a.png")])
    assert (receipt.resource.id, board.text) == (board.id, "new")
    assert [(each.kind, each.counted, each.answered) for each in changes] == [("edit", False, made)]
    assert made.created <= made.answered_at == changes[0].time


async def test_a_plain_defer_makes_the_tapped_message_the_original(bot, board, ann):
    ann.click(board, "go")
    tap = await received(bot)
    await tap.response.defer(ephemeral=True)
    await tap.edit_original_response(view=layout("a hand"))
    assert (board.text, board.audience) == ("a hand", None)


async def test_an_ephemeral_message_is_one_persons_and_only_its_token_reaches_it(world, bot, channel, ann):
    ann.slash(channel, "tiny wait")
    command = await received(bot)
    await command.response.defer(ephemeral=True)
    await command.followup.send(view=layout("hand"))
    [hand] = ann.sees(channel)
    bo = world.add_user("Bo")
    assert (hand.text, bo.sees(channel)) == ("hand", [])
    with pytest.raises(AssertionError, match="cannot see"):
        bo.click(hand, "go")
    with refused(10008):
        await bot.get_channel(channel.id).get_partial_message(hand.id).edit(view=layout("x"))
    await command.edit_original_response(view=layout("newer"))
    assert (hand.text, hand.audience) == ("newer", ann)
    await command.delete_original_response()
    assert ann.sees(channel) == []


async def test_a_token_reaches_its_follow_ups_and_no_other_message(bot, board, channel, ann):
    ann.slash(channel, "tiny wait")
    command = await received(bot)
    with refused(10015):
        await command.followup.send("too early")
    await command.response.send_message("first")
    second = await command.followup.send("second", ephemeral=True)
    await second.edit(content="changed")
    assert [message.text for message in ann.sees(channel)] == ["board", "first", "changed"]
    await second.delete()
    assert len(ann.sees(channel)) == 2
    with refused(10008):
        await command.followup.edit_message(board.id, view=layout("x"))


async def test_an_answer_after_three_seconds_is_too_late(world, bot, board, ann):
    ann.click(board, "go")
    tap = await received(bot)
    world.age(3.01)
    with refused(10062):
        await tap.response.defer()


async def test_an_interaction_is_answered_once_and_its_token_lasts_a_quarter_hour(
    world, bot, http, board, ann
):
    ann.click(board, "go")
    tap = await received(bot)
    callback = f"/interactions/{tap.id}/{tap.token}/callback"
    assert (await http("POST", callback, {"type": 6})).status == 204
    with refused(40060):
        await tap.response.defer()
    world.age(14 * 60)
    await tap.edit_original_response(view=layout("in time"))
    world.age(61)
    with refused(50027):
        await tap.edit_original_response(view=layout("late"))
    assert not world.interactions


async def test_people_do_only_what_their_screen_offers(bot, board, channel, ann):
    stale = copy.copy(board)
    for complaint, attempt in {
        "disabled": lambda: ann.click(board, "no"),
        "not all among": lambda: ann.select(board, "pick", "z"),
        "not registered": lambda: ann.slash(channel, "tiny ping", colour="red"),
        "needs a subcommand": lambda: ann.slash(channel, "tiny"),
    }.items():
        with pytest.raises(AssertionError, match=complaint):
            attempt()
    view = layout("fewer")
    view.remove_item(view.children[1])
    await bot.get_channel(channel.id).get_partial_message(board.id).edit(view=view)
    with pytest.raises(AssertionError, match="no such go"):
        ann.click(board, "go")
    ann.click(stale, "go")
    assert (await received(bot)).data["custom_id"] == "go"
