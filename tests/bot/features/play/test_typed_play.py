"""Typed moves, text mode, alt text and languages."""

import pytest

from bot.tables.table import Visitor
from bot.ui.voice import Voice
from bot.words import language_of
from data.preferences import Person
from engine.model.view import Deed
from tests.support import limits


@pytest.mark.parametrize(
    ("discard", "claim", "told"),
    [
        ("5m", "pung", "punged"),
        ("打五万", "碰", "punged"),
        ("５Ｍ", "吃 34m", "chowed"),
        ("5 characters", "胡", "wins"),
    ],
)
async def test_moves_can_be_typed(club, discard, claim, told):
    east, south = club.people(2)
    table = await club.table(east, south, house_rules="seats=2", hands_dealt=["5m", "3455m456p789s222s"])
    assert "Discard 5 characters" in (await east.command("play", move=discard)).text
    reply = await south.command("play", move=claim)
    if claim != "胡":
        assert "Skip the win?" in reply.text
        await south.tap(reply, "sure")
    assert f"South {told}" in table.board.text


@pytest.mark.parametrize(
    ("typed", "cause"), [("banana **x**", "banana"), ("pung", "pung"), ("123m", "one tile"), ("1z", "1z")]
)
async def test_a_move_that_cannot_be_made_says_why(club, typed, cause):
    table = await club.table(club.person("East"), hands_dealt=["123m"])
    reply = await table.people[0].command("play", move=typed)
    assert cause in reply.text and "**x**" not in reply.text
    assert Deed.DISCARDED not in [move.deed for move in await table.story()]


@pytest.mark.parametrize(
    ("game", "hand", "moves"),
    [("yongfeng", "12z", ("1z", "2z")), ("changsha", "123m456p789s22255s", ("1m", "2m"))],
)
async def test_typing_it_again_confirms_throwing_a_jing_or_giving_up_a_win(club, game, hand, moves):
    east = club.person("East")
    wall = {"turned": "1z5z"} if game == "yongfeng" else {}
    table = await club.table(east, game=game, hands_dealt=[hand], wall=wall)
    for move in moves:
        assert "Type it again" in (await east.command("play", move=move)).text
    assert Deed.DISCARDED not in [move.deed for move in await table.story()]
    await club.restart()
    assert "Discard" in (await east.command("play", move=moves[1])).text
    assert Deed.DISCARDED in [move.deed for move in await table.story()]


async def test_suggestions_are_the_legal_moves_and_go_stale_with_their_prompt(club):
    east, south, *others = club.people()
    table = await club.table(east, south, *others, hands_dealt=["33m", "12m"])
    assert await south.suggestions("play", "move") == {}
    (value,) = (await east.suggestions("play", "move", "三万")).values()
    await east.command("play", move=value)
    assert set(await south.suggestions("play", "move")) == {"Pass", "Chow 123 chr"}
    while "Your turn" not in east.panel.text:
        await table.step()
    assert "moved on" in (await east.command("play", move=value)).text


@pytest.mark.parametrize("game", ["changsha", "yongfeng"])
async def test_text_mode_gives_the_whole_table_and_no_picture(club, game):
    east = club.person("East")
    table = await club.table(east, game=game, hands=1, hands_dealt=["19m"])
    await east.command("settings", text_mode=True)
    assert "**Your hand:** 1 character" in east.panel.text and "tiles left" in east.panel.text
    assert "9 characters" in east.panel.labels
    await east.plays("9m")
    while not (await table.state()).ending:
        assert not east.panel.files and "**Your hand:**" in east.panel.text
        await table.step()
    assert not east.panel.files and east.panel.text.count("Hand: ") == 4 and table.board.files


@pytest.mark.parametrize("game", ["changsha", "yongfeng"])
async def test_nothing_that_others_are_sent_depends_on_a_concealed_kong(club, game):
    shown = []
    for kong in ("9999m", "1111m"):
        east, south = club.people(2)
        await south.command("settings", text_mode=True)
        others = ["258m369p147s28p28s", "258m147p369s28p28s", "258m1479p1369s37m"]
        wall = {"back": "5s"} | ({"turned": "1z5z"} if game == "yongfeng" else {})
        lobby = await club.lobby(
            east, south, game=game, house_rules="opening=none" if game == "changsha" else "piao=none"
        )
        table = await lobby.start(f"{kong}346m346p457s7m", *others, **wall)
        await east.plays(f"replacement {kong[0]}m")
        state = await table.snapshot()
        seen = repr([(one.text, one.controls, one.files) for one in (table.board, south.panel)])
        for varies in (state.commitment, str(table.id), state.table.code):
            seen = seen.replace(varies, "")
        assert "made a concealed kong" in seen
        shown.append(seen)
    assert shown[0] == shown[1]


async def test_every_picture_has_alt_text_that_names_no_tile(club):
    east = club.person("East")
    table = await club.table(east, hands_dealt=["123m456p789s22255s"])
    pictures = [
        part for part in east.panel.components + table.board.components if part["type"] == limits.GALLERY
    ]
    await east.plays("win")
    pictures += [part for part in table.board.components if part["type"] == limits.GALLERY]
    texts = [part["items"][0]["description"] for part in pictures]
    assert len(texts) == 4 and all(text and not any(map(str.isdigit, text)) for text in texts)


async def test_private_words_follow_the_player_and_public_ones_the_table(club):
    east, south = club.person("East", locale="zh-CN"), club.person("South", locale="fr")
    table = await club.table(east, south, house_rules="opening=none", hands_dealt=["9999m"])
    assert "轮到你出牌" in east.panel.text and "补张 九万" in east.panel.labels
    assert "East to play" in south.panel.text and "East to play" in table.board.text
    simplified = east.panel.files
    assert simplified["board.png"] != table.board.files["board.png"]

    menu = await east.command("settings")
    await east.pick(menu, "setting:language", "zh-TW")
    await east.pick(menu, "setting:marks", "True")
    assert "個人設定" in menu.text and "輪到你出牌" in east.panel.text
    assert east.panel.files["board.png"] != simplified["board.png"]
    assert east.panel.files["hand.png"] != simplified["hand.png"]


@pytest.mark.parametrize(
    ("locale", "marks"), [("en-US", True), ("fr", True), ("zh-CN", False), ("zh-TW", False)]
)
def test_corner_marks_are_on_by_default_outside_chinese(locale, marks):
    assert Voice.for_person(Visitor(1, "East", locale, Person()), {}).marks is marks
    assert Voice.for_everybody(language_of(locale), {}).marks is marks


@pytest.mark.settings(emojis=True)
async def test_tiles_are_emojis_on_buttons_and_in_text_once_uploaded(club):
    east = club.person("East")
    table = await club.table(east, hands_dealt=["1m"])
    assert sum("emoji" in part for part in east.panel.controls) == 14
    await east.plays("1m")
    assert " threw <:" in table.board.text
