"""One line of JSON from outside, or a reason that a person can act on."""

from typing import TypeVar

import msgspec

from engine.errors import Unreadable
from engine.text.spellings import quote

T = TypeVar("T")


def _number(text: str) -> float:
    """Spreadsheets and data frames write 2 as 2.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = msgspec.json.Decoder(float_hook=_number)


def line_text(line: bytes, errors: str = "strict") -> str:
    """Any line may start with a byte-order mark, since files that have one get joined."""
    return line.decode("utf-8-sig", errors)


def decode_line(line: bytes, limit: int) -> object:
    """`limit` is in bytes, without the line's ending."""
    line = line.rstrip(b"\r\n")
    if len(line) > limit:
        raise Unreadable("line-too-long", kib=limit // 1024)
    try:
        return _DECODER.decode(line_text(line))
    except UnicodeDecodeError:
        raise Unreadable("not-utf-8") from None
    except RecursionError:
        raise Unreadable("json-too-deep") from None
    except msgspec.DecodeError as error:
        if line.count(b"{") > line.count(b"}"):
            raise Unreadable("json-cut-off") from None
        raise Unreadable("bad-json", detail=str(error)) from None


def convert(value: object, form: type[T]) -> T:
    try:
        return msgspec.convert(value, form)
    except msgspec.ValidationError as error:
        raise Unreadable("bad-field", detail=quote(str(error), 120)) from None
