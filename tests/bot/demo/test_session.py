"""The demo's people, their notifications and the clock, below the page."""

import json

import pytest

from bot.demo.people import Refused
from bot.demo.self_play import choose_move, next_tap
from engine.model.clock import HOUR, MINUTE

V2, SILENT = 1 << 15, 1 << 12


def row(*identities):
    return [
        {"type": 1, "components": [{"type": 2, "style": 1, "label": "x", "custom_id": i} for i in identities]}
    ]


async def test_playing_a_second_table_leaves_the_clock_and_the_first_table_alone(demo, monkeypatch):
    # A real timer that runs out moves simcord's clock, as these would behind a slow picture.
    for patience in ("PATIENCE", "MOVE_PATIENCE", "LAST_CHANCE"):
        monkeypatch.setattr(f"bot.interactions.answers.{patience}", 600)
    await demo.do("begin", choice="computers", game="changsha")
    ((panel, _), *_), began = demo.controls("act", demo.guest), demo.seen()["now"]
    first = panel.components
    await demo.do("begin", choice="computers", game="yongfeng")
    for _ in range(3):
        second, identity = demo.controls("act", demo.guest)[-1]
        await demo.do("tap", message=second.id, control=identity)
    assert second is not panel and panel.components == first
    assert demo.seen()["now"] == began
    await demo.do("skip", seconds=2 * MINUTE)
    assert demo.seen()["now"] == began + 2 * MINUTE and panel.components != first


async def test_people_left_alone_join_and_finish_a_hand_even_with_closed_dms(demo):
    await demo.do("change", demo.plum, dms_open=False)
    await demo.send("/mahjong new hands:1")
    for person in demo.session.people.values():
        await demo.do("change", person, plays_alone=True)
    await demo.do("skip", seconds=5)
    taps = [
        (one.get("member", one)["user"]["username"], one["data"].get("custom_id", "")) for one in demo.heard
    ]
    assert [name for name, identity in taps if "join" in identity] == ["Plum", "Orchid", "Bamboo"]
    await demo.do("view", demo.session.people[int((await demo.do("add", name="Onlooker"))["person"])])
    if demo.controls("start", demo.guest):
        await demo.tap("start", demo.guest)
    await demo.do("skip", seconds=HOUR)
    movers = {
        int(one.get("member", one)["user"]["id"])
        for one in demo.heard
        if one["data"].get("custom_id", "").startswith("1:act:")
    }
    assert movers == {demo.guest.id, demo.plum.id, demo.orchid.id, demo.bamboo.id}
    assert demo.controls("rematch", demo.orchid) and not demo.plum.messages(demo.plum.dms)


async def test_a_button_is_answered_once_and_again_if_it_comes_back(demo):
    demo.answer_with({"type": 6})
    card = await demo.post(components=row("1:leave:7", "1:event-here:7"))
    assert await demo.session.answer(demo.plum) and demo.heard[-1]["data"]["custom_id"] == "1:event-here:7"
    for components, is_asked in (
        (row("1:event-here:7"), False),
        (row("1:leave:7"), False),
        (row("1:event-here:7"), True),
    ):
        demo.request("PATCH", f"/channels/{demo.channel}/messages/{card['id']}", components=components)
        assert bool(next_tap(demo.plum)) == is_asked


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [
        ("pass, chow 4m 35m, win", "win"),
        ("pass, chow 4m 35m", "pass"),
        ("discard 8m/0, discard 9m/1, discard 1p/2", "discard 1p/2"),
        ("discard 1z/0, discard 2z/1, discard 2z/2", "discard 1z/0"),
    ],
)
def test_somebody_left_alone_wins_or_throws_their_loneliest_tile(offered, chosen):
    buttons = [{"custom_id": f"1:act:7:1:1:{move}", "style": 2} for move in offered.split(", ")]
    assert choose_move(buttons)["custom_id"].endswith(f":{chosen}")


async def test_a_notification_has_the_text_first_sent_and_only_for_those_called(demo):
    dms, (role,) = (
        demo.plum.dms.id,
        demo.session.backend.guilds[demo.session.stage.guild.id].members[demo.plum.id].role_ids,
    )
    text = [{"type": 10, "content": "Panel"}]
    sent = await demo.post(dms, content="Your turn")
    demo.request("PATCH", f"/channels/{dms}/messages/{sent['id']}", content=None, flags=V2, components=text)
    await demo.post(dms, flags=V2 | SILENT, components=text)
    await demo.post(content=f"<@{demo.plum.id}> unpinged", allowed_mentions={"parse": []})
    await demo.post(content=f"<@&{role}> one more")
    assert [one["text"] for one in demo.seen()["notifications"]] == [f"<@&{role}> one more"]
    await demo.do("view", demo.plum)
    told = [(one["text"], one["silent"]) for one in demo.seen()["notifications"]]
    assert told == [("Your turn", False), ("", True), (f"<@&{role}> one more", False)]
    await demo.do("read", channel=dms, message=demo.plum.dms.last_message_id)
    assert [(one["unread"], one["pings"]) for one in demo.seen()["channels"]] == [(True, 1), (False, 0)]


async def test_the_viewer_is_sent_nothing_that_is_private_to_somebody_else(demo):
    await demo.do("begin", choice="computers", game="changsha")
    await demo.send("/mahjong hand")
    thread = demo.request("POST", f"/channels/{demo.channel}/threads", name="Secret", type=12)["id"]
    demo.request("PUT", f"/channels/{thread}/thread-members/{demo.guest.id}")
    private = ("hand.png", "1:act:", "Secret")
    assert all(part in json.dumps(demo.seen()["channels"]) for part in private)
    await demo.do("view", demo.plum)
    assert not any(part in json.dumps(demo.seen()) for part in private)
    panel, identity = demo.controls("act", demo.guest)[0]
    with pytest.raises(Refused, match="demo-changed"):
        await demo.do("tap", demo.plum, message=panel.id, control=identity)


async def test_the_played_history_fills_the_leaderboard_the_profile_and_the_history(demo):
    await demo.session.fill_history()
    for command in ("leaderboard", "profile", "history"):
        await demo.send(f"/mahjong {command}")
    assert demo.controls("history-open", demo.guest)
    assert all(name in json.dumps(demo.seen()) for name in ("leaderboard.png", "profile.png"))
