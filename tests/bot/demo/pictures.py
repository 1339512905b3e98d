"""`python -m tests.bot.demo.pictures docs/images` takes the manual's screenshots, from seeded play."""

import argparse
import asyncio
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from bot.demo.actions import Add, Change, View
from bot.demo.server import serving
from bot.demo.session import Session
from engine.model.clock import HOUR
from tests.support.browser import DESKTOP, PHONE, visiting

PLAYERS = {"en": "Lotus", "zh-CN": "荷花"}
TAPS = 8
EVENING = 1_767_225_600 + 20 * HOUR
"""8 pm on 1 January 2026, in UTC."""


async def take(folder, language, database):
    async with Session.open(database, Random(3), start=EVENING) as session:
        player = session.people[int((await Add(name=PLAYERS[language]).run(session))["person"])]
        for person in session.people.values():
            await Change(person=person.id, language=language).run(session)
        await View(person=player.id).run(session)
        await session.play_computers(player, "changsha")
        for _ in range(TAPS):
            await session.answer(player)
        while not any(":discard " in control["custom_id"] for _, control in player.controls()):
            assert await session.answer(player)
        session.welcomed = True
        async with serving(session) as address:
            await shoot(address, PHONE, 2, folder / f"panel.{language}.png")
            if language == "en":
                await shoot(address, DESKTOP, 1, folder / "demo.png")


async def shoot(address, screen, scale, path):
    async with visiting(address, screen, device_scale_factor=scale, timezone_id="UTC") as you:
        picture = Image.open(BytesIO(await you.screenshot()))
    picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bot.demo.pictures", description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for language in PLAYERS:
        with TemporaryDirectory() as scratch:
            asyncio.run(take(folder, language, Path(scratch, "demo.sqlite3")))


if __name__ == "__main__":
    main()
