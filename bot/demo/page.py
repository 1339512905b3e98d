"""The demo as a page on loopback, where one person sits with three computers."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.demo.autoplay import open_table
from bot.demo.past import REGULARS, play_past
from bot.demo.stage import Stage
from render.emoji import draw_emoji

LONGEST_PAUSE = 6.0
"""Only timers this near run, so the clock stands still while the person thinks."""
_GLANCE = 0.1
WELCOME = """\
You are Guest, at a table with three computers. No clock runs while you think.
In the message box, /mahjong learn teaches the game, /mahjong hand brings your
hand back, and /mahjong help lists the rest.
Open this page to play (Ctrl-C stops):"""


async def serve_page(stage: Stage, rules: str, port: int | None, announce: Callable[[str], object]) -> None:
    """Returns when the page is closed from inside."""
    members = [stage.add_member("Guest", manager=True), *map(stage.add_member, REGULARS)]
    you, app = members[0], stage.bot.services
    people = [(member.id, member.name) for member in members]
    await app.database.write(play_past, stage.guild.id, people, stage.now())
    # The page shows one channel, so the panel must come there.
    stage.close_dms(you)
    await open_table(stage, you, game=rules)
    # The page fetches nothing from outside, so it is handed the emojis' images.
    faces = {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", draw_emoji(*face))
        for face, emoji in app.office.emojis.items()
    }
    page = stage.env.preview(stage.channel, viewers=[you], layout="channel", port=port, assets=faces)
    async with page as preview:
        announce(f"{WELCOME}\n{preview.url}")
        ticking = asyncio.create_task(_keep_time(stage, preview))
        try:
            await preview.wait_closed()
        finally:
            ticking.cancel()


async def _keep_time(stage: Stage, preview: simcord.Preview) -> None:
    while True:
        wait = stage.next_timer
        if wait is None or wait > LONGEST_PAUSE:
            await asyncio.sleep(_GLANCE)
            continue
        await asyncio.sleep(wait)
        with suppress(simcord.SetupError):  # The person's own tap is being served.
            await stage.env.advance_time(wait + 0.01)
            await preview.refresh()
