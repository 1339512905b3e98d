"""Draws in a child process, where it takes no time from the event loop's interpreter.

The child reads pickled calls and writes their results. It ends when its input does, even after a SIGKILL.
"""

import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from bot.words import load_languages


class PictureUnavailable(Exception):
    """No picture can be drawn for now, so the screen must do without."""


class RenderProcess:
    """`draw` and `restart` block, and are for one thread. Any thread may `kill` or `close`."""

    def __init__(self) -> None:
        self._child = _spawn()
        self._is_closed = False

    def draw(self, work: Callable[[], bytes]) -> bytes:
        """What cannot be sent to the child, or raises there, is drawn here."""
        return self._in_child(work) or work()

    def kill(self) -> None:
        """A `draw` that is waiting for the child then raises."""
        self._child.kill()

    def restart(self) -> None:
        self._end()
        if not self._is_closed:
            self._child = _spawn()

    def close(self) -> None:
        self._is_closed = True
        self._end()

    def _end(self) -> None:
        self._child.kill()
        self._child.wait()

    def _in_child(self, work: Callable[[], bytes]) -> bytes | None:
        calls, results = self._child.stdin, self._child.stdout
        assert calls and results
        try:
            call = pickle.dumps(work)
        except (pickle.PicklingError, AttributeError, TypeError):
            return None
        try:
            calls.write(call)
            calls.flush()
            png: bytes | None = pickle.load(results)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise PictureUnavailable from None
        return png


def _spawn() -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-P", "-m", __name__], stdin=pipe, stdout=pipe)


def _serve() -> None:
    # A terminal or a supervisor signals every process, and the bot may still be finishing its taps.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    load_languages()
    with suppress(EOFError, OSError, pickle.UnpicklingError), open(1, "wb", closefd=False) as results:
        while True:
            work, png = pickle.load(sys.stdin.buffer), None
            # The bot then draws it again, and reports the error without the tiles in it.
            with suppress(Exception):
                png = work()
            pickle.dump(png, results)
            results.flush()


if __name__ == "__main__":
    _serve()
