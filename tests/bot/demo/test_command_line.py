"""Commands typed in full or picked, in English or Chinese."""

import pytest

from bot.demo.people import Refused


def given(demo):
    (command,) = demo.heard[-1]["data"]["options"]
    return command["name"], {one["name"]: one["value"] for one in command["options"]}


async def suggestions(demo, line):
    found = await demo.do("suggest", channel=demo.channel, line=line)
    return {one["label"]: one["line"] for one in found["suggestions"]}


async def test_a_line_is_read_in_any_language(demo):
    for line in (
        "/mahjong new game:yongfeng hands:2",
        " /Mahjong  NEW hands: 2 game: Yongfeng chongguan ",
        "／麻将 开桌 种类：永丰冲关 局数:2",
        "/mahjong 開桌 yongfeng hands:2 pace:",
    ):
        await demo.send(line)
        assert given(demo) == ("new", {"game": "yongfeng", "hands": 2}), line
    await demo.send("/mahjong settings text_mode:true")
    assert given(demo) == ("settings", {"text_mode": True})
    await demo.send("/mahjong profile @plum")
    assert list(given(demo)[1].values()) == [str(demo.plum.id)]
    await demo.do("send", channel=demo.guest.dms.id, line="/mahjong help")
    assert given(demo)[0] == "help" and "guild_id" not in demo.heard[-1]


async def test_a_wrong_line_is_refused_with_its_cause_and_never_posted_as_chat(demo):
    for line, cause in {
        "/mahjong nwe": "demo-no-command",
        "/mahjong admin": "demo-no-command",
        "/mahjong play": "demo-option-needed",
        "/mahjong new game:riichi": "demo-option-choices",
        "/mahjong new hands:99": "demo-option-number",
        "/mahjong new hands:two": "demo-option-number",
        "/mahjong new hands:1 hands:2": "demo-option-twice",
        f"/mahjong play {'m' * 1500}": "demo-option-length",
        "/mahjong help me": "demo-no-option",
    }.items():
        with pytest.raises(Refused, match=cause):
            await demo.send(line)
    assert not demo.heard and not demo.seen()["channels"][0]["messages"]


async def test_commands_options_and_values_are_suggested_in_the_viewers_language(demo):
    assert await suggestions(demo, "/learn") == {"/mahjong learn": "/mahjong learn "}
    assert (await suggestions(demo, "/mahjong new ga"))["game:"] == "/mahjong new game:"
    assert "game:" not in (rest := await suggestions(demo, "/mahjong new game:changsha ")) and "pace:" in rest
    await demo.do("change", language="zh-CN")
    assert await suggestions(demo, "/麻将 开桌 种类:yong") == {"永丰冲关": "/麻将 开桌 种类:永丰冲关 "}


async def test_a_picked_autocomplete_label_sends_the_bots_value(demo):
    await demo.do("begin", choice="computers", game="changsha")
    await demo.do("change", language="zh-CN")
    label, line = (await suggestions(demo, "/mahjong play move:")).popitem()
    await demo.send(line)
    assert not label.isascii() and " @" in given(demo)[1]["move"] and demo.heard[-1]["locale"] == "zh-CN"
