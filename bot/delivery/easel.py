"""Draws pictures off the event loop, each of them once."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bot.delivery.painter import Painter
from bot.screens.blocks import Download, Picture

KEPT = 2000
"""At 200 tables, enough that a board that is edited late finds the picture that the panels were sent."""

_thread = ThreadPoolExecutor(1, "pictures")


class Easel:
    def __init__(self) -> None:
        self._pictures: OrderedDict[str, asyncio.Future[bytes]] = OrderedDict()
        self.painter: Painter | None = None
        self._watchers = asyncio.Lock()
        self.waiting = 0
        """Pictures that have been asked for and are not yet drawn."""

    async def content(self, file: Picture | Download, *, is_public: bool) -> bytes:
        if isinstance(file, Download):
            return file.content
        if (is_public or file.may_lag) and file.key not in self._pictures:
            # What only a watcher waits for joins the queue one at a time, so a player's picture is soon next.
            async with self._watchers:
                return await self._picture(file)
        return await self._picture(file)

    async def _picture(self, file: Picture) -> bytes:
        drawing = self._pictures.get(file.key)
        if drawing is None or (drawing.done() and drawing.exception()):
            draw = partial(self.painter.draw, file.draw) if self.painter else file.draw
            drawing = asyncio.get_running_loop().run_in_executor(_thread, draw)
            self.waiting += 1
            drawing.add_done_callback(self._drawn)
            self._pictures[file.key] = drawing
            if len(self._pictures) > KEPT:
                self._pictures.popitem(last=False)
        return await asyncio.shield(drawing)

    def _drawn(self, _: object) -> None:
        self.waiting -= 1
