import discord
import pytest

from bot.app.greeting import JUST_JOINED, greet
from bot.interactions.slash import MAHJONG
from bot.words import LANGUAGES, words_in
from data.preferences import Server, update_server


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_names_every_other_command_as_that_language_shows_it(language):
    say = words_in(language)
    names = [say(f"name-{command.name}") for command in MAHJONG.commands]
    assert [name for name in names if f"`{name}`" not in say("help")] == [say("name-help")]


async def test_play_opens_one_table_however_often_it_is_tapped(club):
    ann = club.person("Ann")
    screen = await ann.command("help")
    first, second = await ann.tap(screen, "Play"), await ann.tap(screen, "Play")
    assert "is open" in first.text and second.text == first.text
    (card,) = club.messages()
    await ann.tap(card, "start")
    assert (await ann.view()).hand


async def test_in_a_dm_help_says_where_to_play(club):
    screen = await club.person("Ann").command("help", where="dm")
    assert (
        screen.labels == ["Learn", "Rules", "Play"] and screen.has("alone") and "in a server" in screen.text
    )


async def announce(club, guild):
    """The gateway says that the bot has joined."""
    with club.env._bot_scope():
        club.stage.bot.dispatch("guild_join", club.stage.bot.get_guild(guild.id))
    await club.env.settle()


async def test_a_new_server_is_greeted_once_in_its_language_where_the_bot_may_write(club):
    guild = club.env.create_guild("牌友会", preferred_locale="zh-CN")
    silent = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    notices, chat = guild.create_text_channel("notices", overwrites=silent), guild.create_text_channel("chat")
    await club.env.settle()
    await announce(club, guild)
    assert not club.messages(notices)
    assert ["大家好" in one.text for one in club.messages(chat)] == [True]

    await club.restart()
    await club.wait(JUST_JOINED + 1)
    await announce(club, guild)
    assert len(club.messages(chat)) == 1


async def test_the_system_channel_and_the_managers_language_come_first(club):
    lounge = club.guild.create_text_channel("lounge")
    await club.env.settle()
    await club.run(club.stage.bot.get_guild(club.guild.id).edit(system_channel=discord.Object(lounge.id)))
    await club.app.database.write(update_server, club.guild.id, lambda _: Server(language="zh-TW"))
    await announce(club, club.guild)
    (greeting,) = club.messages(lounge)
    assert "開桌" in greeting.text and not club.messages()

    answer = await club.person("Ann").tap(greeting, "help")
    assert answer.is_private and "New to it?" in answer.text and "開桌" in greeting.text


async def test_a_greeting_that_fails_harms_nothing(club):
    path = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50013, message="Missing Permissions")
    await club.run(greet(club.app, club.stage.bot.get_guild(club.guild.id)))
    assert any(sent.path.endswith(path) for sent in club.env.http_requests) and not club.messages()
