"""The demo's page in a real browser, with the real bot behind it."""

import pytest
from playwright.async_api import expect
from simcord.interactions import command_leaves

from bot.demo.self_play import next_tap
from bot.demo.server import serving
from tests.support.browser import CHROMIUM, DESKTOP, PHONE, visiting

pytestmark = [
    pytest.mark.skipif(CHROMIUM is None, reason="there is no Chromium on the PATH"),
    pytest.mark.settings(emojis=True),
]

MARKUP = "<img src=x onerror=alert(1)>"
# A pointer is held down for this long on the bot's clock, which is less than the time for a claim.
HELD_FOR = 10
# Enough for a fast turn to run out. If a hand is shorter, the next is played too.
LEAST_TAPS = 5
SKIP_AND_REDRAW = '(seconds) => import("/store.js").then((store) => store.ask("skip", { seconds }))'


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_a_visitor_plays_both_games_and_sends_every_command(demo, screen):
    async with serving(demo.session) as address, visiting(address, screen) as you:
        await expect(you.page.locator("#welcome")).to_contain_text("imitates Discord")
        assert not await you.too_wide()
        await play_a_hand(demo, you, "changsha")
        await you.use_controls("text=Back to the opening choice")
        await play_a_hand(demo, you, "yongfeng")
        await you.go_to("channel")
        await send_every_command(demo, you)
        assert not you.errors


async def play_a_hand(demo, you, game):
    """Between each press and its release the clock moves on, and somebody else's table times out."""
    page, guest = you.page, demo.guest
    await demo.send("/mahjong new pace:fast", demo.bamboo)
    await demo.tap("start", demo.bamboo)
    idle_prompt = demo.controls("act", demo.bamboo)[-1][1]
    await you.begin(game)
    table = demo.controls("act", guest)[-1][1].split(":")[2]
    taps = 0
    while taps < LEAST_TAPS or not any(table in identity for _, identity in demo.controls("ready", guest)):
        # The other table goes on to its next hand meanwhile, and is left alone.
        guest.tapped |= {
            (at.id, one["custom_id"]) for at, one in guest.controls() if table not in one["custom_id"]
        }
        _, identity = next_tap(guest)
        button = page.locator(f'.pane[data-kind=dm] [data-id="{identity}"]')
        if taps == 3:
            await page.reload()
            await expect(button).to_be_in_viewport(ratio=1)
            assert not await you.too_wide()
        await button.hover()
        await page.mouse.down()
        assert "error" not in await page.evaluate(SKIP_AND_REDRAW, HELD_FOR)
        await page.mouse.up()
        await you.settle()
        assert demo.heard[-1]["data"]["custom_id"] == identity
        await expect(page.locator(".refusal")).to_have_count(0)
        taps += 1
    assert idle_prompt not in [identity for _, identity in demo.controls("act", demo.bamboo)]
    await expect(page.locator(f'[data-id^="1:ready:{table}"]')).to_be_in_viewport()
    assert not await you.too_wide()
    assert await page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")


async def send_every_command(demo, you):
    (root,) = demo.session.backend.visible_commands(user_id=demo.guest.id, channel_id=demo.channel)
    for path, command in command_leaves(root):
        needed = [one for one in command.get("options", ()) if one.get("required")]
        examples = [f"{one['name']}:{example_of(one)}" for one in needed]
        before = len(demo.heard)
        await you.send(" ".join([f"/{' '.join(path)}", *examples]))
        assert [one["type"] for one in demo.heard[before:]].count(2) == 1, path
        assert not await you.too_wide(), path
        if demo.guest.form:
            await you.click("dialog .close")
        else:
            reply = demo.seen()["channels"][0]["messages"][-1]["id"]
            assert int(reply) > int(demo.heard[before]["id"]), path
            await expect(you.page.locator(f'.message[data-key="{reply}"]')).to_be_in_viewport()


def example_of(option):
    """The bot may refuse it, and that is an answer too."""
    if option.get("choices"):
        return option["choices"][0]["name"]
    return {3: "123m456p789s11122m", 5: "true", 6: "Plum", 7: "mahjong", 8: "Players"}.get(
        option["type"], option.get("min_value", 1)
    )


async def test_a_phone_in_chinese_picks_commands_switches_people_and_fills_in_a_modal(demo):
    async with serving(demo.session, thinking_time=0) as address, visiting(address, locale="zh-CN") as you:
        page = you.page
        await expect(page.locator("#welcome")).to_contain_text("学打麻将")
        await you.begin("look")
        await you.click(page.locator(".slash").first)
        for label in ("/麻将 开桌", "节奏:"):
            await you.click(page.get_by_role("option", name=label).first)
        await you.click(page.get_by_role("option").last)
        await expect(page.locator(".send").first).to_be_in_viewport(ratio=1)
        await page.keyboard.press("Enter")
        await you.use_controls('[aria-label^="Plum"]')
        await expect(you.messages.filter(has=page.locator('[data-id^="1:join:"]'))).to_contain_text("Plum")
        await you.tap("start")
        await expect(page.locator(".place[data-kind=thread].unread")).to_have_count(1)

        await demo.post(demo.guest.dms.id, content="轮到你了")
        await you.click(page.locator(".toast", has_text="轮到你了"))
        await expect(you.messages.last).to_contain_text("轮到你了")

        await demo.do("add", name=MARKUP)
        await you.become(MARKUP)
        await you.go_to("channel")
        await you.send(f"{MARKUP} **bold** \\*plain\\* [link](javascript:alert(1)) <t:0:R> {'w' * 200}")
        await expect(you.messages.last.locator("header b")).to_have_text(MARKUP)
        await expect(you.messages.last.locator(".text")).to_contain_text(f"{MARKUP} bold *plain* [link](")
        await expect(you.messages.last.locator(".text :is(img, a, em)")).to_have_count(0)
        assert not await you.too_wide()

        await fill_in_a_modal(demo, you)
        await turn_long_pages(demo, you)
        assert not you.errors


async def fill_in_a_modal(demo, you):
    options = [{"label": "One", "value": "1", "default": True}, {"label": "Two", "value": "2"}]
    controls = [
        {"type": 4, "custom_id": "name", "style": 1, "value": "Friday"},
        {"type": 3, "custom_id": "menu", "options": options},
        {"type": 21, "custom_id": "radio", "options": options},
        {"type": 22, "custom_id": "boxes", "options": options, "max_values": 2},
        {"type": 5, "custom_id": "who"},
    ]
    labels = [{"type": 18, "label": one["custom_id"], "component": one} for one in controls]
    demo.answer_with(
        {"type": 9, "data": {"title": "Club night", "custom_id": "1:form", "components": labels}},
        {"type": 7, "data": {"content": "Saved", "components": []}},
    )
    button = {"type": 2, "style": 1, "label": "Form", "custom_id": "1:form"}
    await demo.post(components=[{"type": 1, "components": [button]}])
    await you.tap("form")
    page = you.page
    await page.fill("[data-id=name] input", "Saturday")
    await demo.do("skip", seconds=60)  # A redrawing leaves what has been typed.
    await page.click("[data-id=radio] >> text=Two")
    await page.click("[data-id=boxes] >> text=Two")
    await page.select_option("[data-id=who] select", label="Plum")
    assert not await you.too_wide()
    await you.click("dialog footer button")
    sent = [one["component"] for one in demo.heard[-1]["data"]["components"]]
    values = [one.get("value") or one["values"] for one in sent]
    assert values == ["Saturday", ["1"], "2", ["1", "2"], [str(demo.plum.id)]]
    await expect(page.locator("dialog")).to_have_count(0)
    await expect(you.messages.last).to_contain_text("Saved")


async def turn_long_pages(demo, you):
    """A reply taller than the screen is read from its top, and so is its next page."""
    button = {"type": 2, "style": 1, "label": "Next", "custom_id": "1:page"}
    rows = [{"type": 1, "components": [button]}]
    demo.answer_with(
        *(
            {
                "type": kind,
                "data": {"content": f"Page {kind}" + "\nmore" * 60, "flags": 64, "components": rows},
            }
            for kind in (4, 7)
        )
    )
    await demo.post(components=rows)
    for heading in ("Page 4", "Page 7"):
        await you.tap("page")
        await expect(you.page.get_by_text(heading)).to_be_in_viewport()
