"""Draws in a child process, where it takes no time from the event loop's interpreter.

The child reads pickled calls and writes each picture after its length.
It ends when its input does, even after a SIGKILL.
"""

import asyncio
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE

from bot.words import load_languages

_LENGTH_BYTES = 4
_READ_AHEAD = 2**20


class PictureUnavailable(Exception):
    """No picture can be drawn for now, so the screen must do without."""


class RenderProcess:
    """Calls are sent as they come, so the child never waits for a busy event loop to hand it the next."""

    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self.child = child
        self._results: deque[asyncio.Future[bytes | None]] = deque()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def start(cls) -> "RenderProcess":
        command = (sys.executable, "-P", "-m", __name__)
        return cls(await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=_READ_AHEAD))

    async def draw(self, work: Callable[[], bytes]) -> bytes | None:
        """None if the work cannot be sent to the child, or raises there. Raises PictureUnavailable."""
        assert self.child.stdin
        if self._reading.done() or self.child.stdin.is_closing():
            raise PictureUnavailable
        try:
            call = pickle.dumps(work)
        except (pickle.PicklingError, AttributeError, TypeError):
            return None
        result: asyncio.Future[bytes | None] = asyncio.get_running_loop().create_future()
        self._results.append(result)
        self.child.stdin.write(call)
        return await result

    async def close(self) -> None:
        with suppress(ProcessLookupError):
            self.child.kill()
        await self.child.wait()
        await asyncio.shield(self._reading)

    async def _read(self) -> None:
        assert self.child.stdout
        read = self.child.stdout.readexactly
        with suppress(EOFError, OSError):
            while True:
                png = await read(int.from_bytes(await read(_LENGTH_BYTES)))
                if not (result := self._results.popleft()).done():
                    result.set_result(png or None)
        for result in self._results:
            if not result.done():
                result.set_exception(PictureUnavailable())


def _serve() -> None:
    # A terminal or a supervisor signals every process, and the bot may still be finishing its taps.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    load_languages()
    with suppress(EOFError, OSError, pickle.UnpicklingError), open(1, "wb", closefd=False) as results:
        while True:
            work, png = pickle.load(sys.stdin.buffer), b""
            # The bot then draws it again, and reports the error without the tiles in it.
            with suppress(Exception):
                png = work()
            results.write(len(png).to_bytes(_LENGTH_BYTES) + png)
            results.flush()


if __name__ == "__main__":
    _serve()
