"""Draws in a child process, where it takes no time from the event loop's interpreter.

The child reads pickled calls and writes their results. It ends when its input does, even after a SIGKILL.
"""

import logging
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

log = logging.getLogger(__name__)


class RenderProcess:
    """For one thread. Whatever the child cannot draw is drawn here."""

    def __init__(self) -> None:
        pipe = subprocess.PIPE
        self._child = subprocess.Popen([sys.executable, "-P", "-m", __name__], stdin=pipe, stdout=pipe)
        self._is_lost = False

    def draw(self, work: Callable[[], bytes]) -> bytes:
        return self._in_child(work) or work()

    def close(self) -> None:
        self._is_lost = True
        self._child.kill()
        self._child.wait()

    def _in_child(self, work: Callable[[], bytes]) -> bytes | None:
        calls, results = self._child.stdin, self._child.stdout
        assert calls and results
        if self._is_lost:
            return None
        try:
            call = pickle.dumps(work)
        except (pickle.PicklingError, AttributeError, TypeError):
            return None
        try:
            calls.write(call)
            calls.flush()
            png: bytes | None = pickle.load(results)
        except (OSError, EOFError, pickle.UnpicklingError):
            if not self._is_lost:
                log.warning("The process that draws has ended. Until a restart, the bot draws by itself.")
            self._is_lost = True
            return None
        return png


def _serve() -> None:
    # A terminal or a supervisor signals every process, and the bot may still be finishing its taps.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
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
