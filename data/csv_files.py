"""CSV that Excel opens rightly, and in which no name is taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable

PART_BYTES = 8_000_000
"""Under Discord's limit for one upload."""

# Some spreadsheets split cells at semicolons or tabs, so a formula could also start in the middle of a name.
_FORMULA_START = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@－＝＋＠])""")


def as_text(name: str) -> str:
    """The name, with an apostrophe wherever a spreadsheet could take it for the start of a formula."""
    return _FORMULA_START.sub("'", name)


def csv_files(
    columns: Iterable[str], rows: Iterable[Iterable[object]], part_bytes: int = PART_BYTES
) -> list[bytes]:
    # Without the byte order mark, Excel reads Chinese in the computer's own code page.
    heading = _line(columns).encode("utf-8-sig")
    parts = [bytearray(heading)]
    for row in rows:
        line = _line(row).encode("utf-8")
        if len(parts[-1]) + len(line) > part_bytes:
            parts.append(bytearray(heading))
        parts[-1] += line
    return [bytes(part) for part in parts]


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()
