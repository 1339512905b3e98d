"""Files of JSON lines, read with bounded memory."""

from collections.abc import Iterator
from typing import BinaryIO

from engine.text.json_line import line_text


def numbered_lines(file: BinaryIO, limit: int) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank. Of one that is over `limit` bytes, just enough to show that it is."""
    number, most = 0, limit + len(b"\r\n") + 1
    while line := file.readline(most):
        number += 1
        if len(line) == most or line_text(line, "replace").strip():
            yield number, line
        while line and not line.endswith(b"\n"):
            line = file.readline(most)
