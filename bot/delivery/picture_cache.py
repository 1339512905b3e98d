"""Draws pictures off the event loop, each of them once."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple

from bot.delivery.render_process import PictureUnavailable, RenderProcess
from bot.ui.blocks import Download, Picture
from render.raster.canvas import Canvas
from render.raster.sprites import forget_lettering

__all__ = ["PictureCache", "PictureUnavailable"]

log = logging.getLogger(__name__)

KEPT = 1000
"""At 200 tables, enough that a picture is still there when its request has waited for its turn."""
KEPT_SECONDS = 600.0
"""At most. Pictures show names, and docs/privacy.md promises that an erased name goes in this time."""
PATIENCE = 5.0
"""If pictures are waiting and none is finished for so many seconds, drawing has hung."""
START_PATIENCE = 30.0
"""For a new process's first picture, which waits for its imports."""
RESTART_PAUSE = 5.0
WATCHERS_AT_ONCE = 3

_thread = ThreadPoolExecutor(1, "pictures")


class _Kept(NamedTuple):
    drawing: asyncio.Future[bytes]
    asked_at: float


class PictureCache:
    def __init__(self) -> None:
        self._pictures: OrderedDict[str, _Kept] = OrderedDict()
        self.render_process: RenderProcess | None = None
        self._watchers: dict[asyncio.Future[None], int | None] = {}
        self._unfinished: set[asyncio.Future[bytes]] = set()
        self._watchdog: asyncio.TimerHandle | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._recovery: asyncio.Task[None] | None = None
        self._forgetting: asyncio.Task[bytes] | None = None
        self._is_closed = False
        self.waiting = 0
        """Pictures that have been asked for and are not yet drawn."""

    @property
    def is_working(self) -> bool:
        """False from when drawing hangs or its process ends, until a new process has drawn a picture."""
        return self._recovery is None

    async def content(self, file: Picture | Download, reader: int | None, *, at_once: bool = False) -> bytes:
        """`reader` is the only user who will see it, or None if anybody can. Raises PictureUnavailable."""
        if isinstance(file, Download):
            return file.content
        if _can_wait(file, reader) and not at_once and file.key not in self._pictures:
            return await self._in_turn(file, reader)
        return await self._picture(file)

    def begin(self, files: Iterable[Picture | Download], reader: int | None) -> None:
        """Asks for a player's pictures all at once, so that the child draws them without a pause between."""
        for file in files:
            is_new = self.is_working and file.key not in self._pictures
            if is_new and isinstance(file, Picture) and not _can_wait(file, reader):
                self._keep(file)

    async def close(self) -> None:
        """Ends the child, and starts no other."""
        self._is_closed = True
        if self._recovery:
            self._recovery.cancel()
        if self.render_process:
            await self.render_process.close()

    def hurry(self, reader: int) -> None:
        """They are no longer just watching: their next panel is held up by the picture for their last."""
        for turn, watcher in self._watchers.items():
            if watcher == reader and not turn.done():
                turn.set_result(None)

    async def _in_turn(self, file: Picture, reader: int | None) -> bytes:
        """What only a watcher waits for joins the queue a few at a time, so a player's is soon next."""
        turn = asyncio.get_running_loop().create_future()
        self._watchers[turn] = reader
        try:
            self._call_watchers()
            await turn
            return await self._picture(file)
        finally:
            del self._watchers[turn]
            self._call_watchers()

    def _call_watchers(self) -> None:
        for turn in islice(self._watchers, WATCHERS_AT_ONCE):
            if not turn.done():
                turn.set_result(None)

    async def _picture(self, file: Picture) -> bytes:
        kept = self._pictures.get(file.key)
        if kept is None or _has_failed(kept.drawing):
            if not self.is_working:
                raise PictureUnavailable
            kept = self._keep(file)
        # Others may be waiting for the same drawing, and `wait` does not cancel it with this caller.
        if not kept.drawing.done():
            await asyncio.wait([kept.drawing])
        if kept.drawing.cancelled():
            raise PictureUnavailable
        return kept.drawing.result()

    def _keep(self, file: Picture) -> _Kept:
        loop = asyncio.get_running_loop()
        kept = self._pictures[file.key] = _Kept(asyncio.create_task(self._draw(file.draw)), loop.time())
        if len(self._pictures) > KEPT:
            self._pictures.popitem(last=False)
        self.waiting += 1
        self._unfinished.add(kept.drawing)
        kept.drawing.add_done_callback(self._finished)
        self._watchdog = self._watchdog or loop.call_later(PATIENCE, self._give_up)
        self._expiry = self._expiry or loop.call_later(KEPT_SECONDS / 2, self._expire)
        return kept

    async def _draw(self, work: Callable[[], bytes]) -> bytes:
        """What the child cannot draw is drawn here."""
        png = await self.render_process.draw(work) if self.render_process else None
        return png or await asyncio.get_running_loop().run_in_executor(_thread, work)

    def _finished(self, drawing: asyncio.Future[bytes]) -> None:
        self.waiting -= 1
        self._unfinished.discard(drawing)
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = drawing.get_loop().call_later(PATIENCE, self._give_up) if self._unfinished else None
        if not drawing.cancelled() and isinstance(drawing.exception(), PictureUnavailable):
            self._give_up()

    def _give_up(self) -> None:
        for drawing in self._unfinished:
            drawing.cancel()
        if self.is_working and not self._is_closed:
            log.warning("The process that draws has hung or ended. Words serve until it is replaced.")
            self._recovery = asyncio.create_task(self._recover())

    async def _recover(self) -> None:
        while True:
            try:
                async with asyncio.timeout(START_PATIENCE):
                    if self.render_process:
                        await self.render_process.close()
                        self.render_process = await RenderProcess.start()
                    await self._draw(_trial_picture)
                break
            except (TimeoutError, PictureUnavailable, OSError):
                await asyncio.sleep(RESTART_PAUSE)
        self._recovery = None
        log.info("Pictures are being drawn again.")

    def _expire(self) -> None:
        """Runs twice in `KEPT_SECONDS`, and drops whatever would be too old by its next run."""
        loop, half = asyncio.get_running_loop(), KEPT_SECONDS / 2
        for key in [key for key, kept in self._pictures.items() if kept.asked_at <= loop.time() - half]:
            del self._pictures[key]
        self._expiry = loop.call_later(half, self._expire) if self._pictures else None
        # If the process has ended, its lettering has gone with it, and the error can be dropped.
        self._forgetting = asyncio.create_task(self._draw(_trial_picture))
        self._forgetting.add_done_callback(_has_failed)


def _can_wait(file: Picture, reader: int | None) -> bool:
    return reader is None or file.may_lag


def _has_failed(drawing: asyncio.Future[bytes]) -> bool:
    return drawing.done() and (drawing.cancelled() or drawing.exception() is not None)


def _trial_picture() -> bytes:
    """Shows that the process draws, and makes it drop the names that it has lettered."""
    forget_lettering()
    return Canvas(1, 1).png()
