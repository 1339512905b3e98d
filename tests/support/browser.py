"""The demo's page in Chromium, as tests and screenshots use it."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 800}}

_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_TOO_WIDE = """() => [...document.querySelectorAll("body *")]
    .filter((one) => !one.closest("#places *"))  // The tabs scroll sideways by design.
    .map((one) => [one, one.getBoundingClientRect()])
    .filter(([, box]) => box.left < -1 || box.right > innerWidth + 1)
    .map(([one]) => one.outerHTML.slice(0, 120))"""


@asynccontextmanager
async def visiting(address, screen=PHONE, **options):
    """`options` are Playwright's for a new page, such as `locale` and `device_scale_factor`."""
    # Chromium's sandbox cannot start as root.
    is_root = os.name == "posix" and os.geteuid() == 0
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=_OFFLINE, chromium_sandbox=not is_root
        )
        visitor = Visitor(await browser.new_page(**screen, **options))
        await visitor.page.goto(address)
        await visitor.settle()
        yield visitor
        await browser.close()


class Visitor:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", self.errors.append)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    @property
    def messages(self):
        """Of the channels in view."""
        return self.page.locator(".pane:visible .message")

    def control(self, verb):
        """The last live button or menu in view with this verb in its id."""
        return self.messages.locator(f':is([data-id^="1:{verb}:"], [data-id="1:{verb}"]):enabled').last

    async def settle(self):
        await self.page.wait_for_selector("body:not([aria-busy=true]) .place", state="attached")

    async def click(self, target):
        """A locator or a selector."""
        await (self.page.locator(target) if isinstance(target, str) else target).click()
        await self.settle()

    async def begin(self, choice):
        """`learn`, `friends`, `look` or a game's name."""
        await self.click(f"[data-choice={choice}]")

    async def go_to(self, kind):
        """`channel`, `dm`, or `thread` for the newest one."""
        await self.click(self.page.locator(f".place[data-kind={kind}]").first)

    async def send(self, line):
        await self.page.locator(".composer input").first.fill(line)
        await self.click(self.page.locator(".composer .send").first)

    async def tap(self, verb):
        await self.click(self.control(verb))

    async def use_controls(self, target):
        """Clicks something among the people and the clock, which a phone keeps in a drawer."""
        if await self.page.is_hidden("#controls"):
            await self.click("#menu-button button")
        await self.click(self.page.locator("#controls").locator(target))
        if await self.page.is_visible("#controls .close"):
            await self.click("#controls .close")

    async def become(self, name):
        await self.use_controls(f'.person:has(.name:text-is("{name}"))')

    async def skip(self, seconds):
        await self.use_controls(f'[data-skip="{seconds}"]')

    async def too_wide(self):
        assert await self.page.evaluate("innerWidth") == self.page.viewport_size["width"]
        return await self.page.evaluate(_TOO_WIDE)

    async def screenshot(self, path=None):
        await self.page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        return await self.page.screenshot(path=path, animations="disabled")
