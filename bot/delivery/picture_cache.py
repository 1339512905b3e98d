"""Draws pictures off the event loop, each of them once."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bot.delivery.render_process import RenderProcess
from bot.ui.blocks import Download, Picture

KEPT = 2000
"""At 200 tables, enough that a board that is edited late finds the picture that the panels were sent."""

_thread = ThreadPoolExecutor(1, "pictures")


class PictureCache:
    def __init__(self) -> None:
        self._pictures: OrderedDict[str, asyncio.Future[bytes]] = OrderedDict()
        self.render_process: RenderProcess | None = None
        self._watchers: dict[asyncio.Future[None], int | None] = {}
        self.waiting = 0
        """Pictures that have been asked for and are not yet drawn."""

    async def content(self, file: Picture | Download, reader: int | None, *, at_once: bool = False) -> bytes:
        """`reader` is the only user who will see it, or None if anybody can."""
        if isinstance(file, Download):
            return file.content
        if (reader is None or file.may_lag) and not at_once and file.key not in self._pictures:
            return await self._in_turn(file, reader)
        return await self._picture(file)

    def hurry(self, reader: int) -> None:
        """They are no longer just watching: their next panel is held up by the picture for their last."""
        for turn, watcher in self._watchers.items():
            if watcher == reader and not turn.done():
                turn.set_result(None)

    async def _in_turn(self, file: Picture, reader: int | None) -> bytes:
        """What only a watcher waits for joins the queue one at a time, so a player's picture is soon next."""
        turn = asyncio.get_running_loop().create_future()
        self._watchers[turn] = reader
        try:
            self._call_watcher()
            await turn
            return await self._picture(file)
        finally:
            del self._watchers[turn]
            self._call_watcher()

    def _call_watcher(self) -> None:
        if (first := next(iter(self._watchers), None)) and not first.done():
            first.set_result(None)

    async def _picture(self, file: Picture) -> bytes:
        drawing = self._pictures.get(file.key)
        if drawing is None or (drawing.done() and drawing.exception()):
            draw = partial(self.render_process.draw, file.draw) if self.render_process else file.draw
            drawing = asyncio.get_running_loop().run_in_executor(_thread, draw)
            self.waiting += 1
            drawing.add_done_callback(self._drawn)
            self._pictures[file.key] = drawing
            if len(self._pictures) > KEPT:
                self._pictures.popitem(last=False)
        return await asyncio.shield(drawing)

    def _drawn(self, _: object) -> None:
        self.waiting -= 1
