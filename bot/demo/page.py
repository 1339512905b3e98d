"""The demo as a page on loopback, where one person sits with three computers."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import discord
import simcord

from bot.demo.autoplay import live_controls, open_table
from bot.demo.past import REGULARS, play_past
from bot.demo.stage import Stage
from bot.ui.blocks import custom_id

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
    await play_until_asked(stage)
    async with stage.env.preview(stage.channel, viewers=[you], layout="channel", port=port) as preview:
        announce(f"{WELCOME}\n{preview.url}")
        ticking = asyncio.create_task(_keep_going(stage, preview, you))
        try:
            await preview.wait_closed()
        finally:
            ticking.cancel()


async def play_until_asked(stage: Stage) -> None:
    """A page that loads while computers are moving is refused its size, and stays too wide for a phone."""
    while (wait := _pause(stage)) is not None:
        await stage.env.advance_time(wait + 0.01)


async def bring_hand_down(you: simcord.MemberActor, newest: discord.Message) -> None:
    """Each hand's board is posted below the panel, which a DM would not be. This taps its My hand."""
    for control in live_controls(newest):
        if control["custom_id"].startswith(custom_id("hand", "")):
            await you.click(newest, custom_id=control["custom_id"])


def _pause(stage: Stage) -> float | None:
    wait = stage.next_timer
    return None if wait is None or wait > LONGEST_PAUSE else wait


async def _keep_going(stage: Stage, preview: simcord.Preview, you: simcord.MemberActor) -> None:
    seen = stage.channel.history()[-1].id
    while True:
        wait = _pause(stage)
        await asyncio.sleep(_GLANCE if wait is None else wait)
        with suppress(simcord.SetupError):  # The person's own tap is being served.
            newest = stage.channel.history()[-1]
            is_new = newest.id > seen
            if is_new:
                await bring_hand_down(you, newest)
                seen = newest.id
            if wait is not None:
                await stage.env.advance_time(wait + 0.01)
            if is_new or wait is not None:
                await preview.refresh()
