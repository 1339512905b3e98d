"""Draws pictures off the event loop, each of them once."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor

from bot.screens.blocks import Download, Picture

KEPT = 300

_painter = ThreadPoolExecutor(1, "pictures")


class Easel:
    def __init__(self) -> None:
        self._pictures: OrderedDict[str, asyncio.Future[bytes]] = OrderedDict()

    async def content(self, file: Picture | Download) -> bytes:
        if isinstance(file, Download):
            return file.content
        drawing = self._pictures.get(file.key)
        if drawing is None or (drawing.done() and drawing.exception()):
            drawing = asyncio.get_running_loop().run_in_executor(_painter, file.draw)
            self._pictures[file.key] = drawing
            if len(self._pictures) > KEPT:
                self._pictures.popitem(last=False)
        return await asyncio.shield(drawing)
