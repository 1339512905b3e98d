"""One HTTP request from the bot, with its files reduced to a size and a checksum."""

import re
import zlib
from dataclasses import dataclass, field

import msgspec

from tests.support.limits import check_picture
from tests.support.loopback.refusals import Malformed, require, require_limits

_DISPOSITION = re.compile(rb'; name="([^"]*)"(?:; filename="([^"]*)")?')


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    size: int
    crc32: int


@dataclass(slots=True)
class Call:
    route: str
    """As Discord's schema spells it: `POST /channels/{channel_id}/messages`."""
    path: dict
    query: dict
    counted: bool
    """Whether it counts toward the global limit."""
    uploaded: int
    """The size of the whole body."""
    payload: object = field(default_factory=dict)
    uploads: dict = field(default_factory=dict)
    """By form field: `files[0]`."""
    time: float = 0.0
    status: int | None = None
    code: int = 0
    fault: object = None

    def wants(self, flag):
        return self.query.get(flag, "").lower() in ("1", "true")

    def read(self, content_type, body, *, checks_pictures):
        try:
            if content_type.startswith("multipart/form-data"):
                self._read_form(
                    content_type.partition("boundary=")[2].strip('"').encode(), body, checks_pictures
                )
            elif body:
                self.payload = msgspec.json.decode(body)
        except ValueError as error:
            raise Malformed(f"unreadable body: {error}") from None

    def _read_form(self, boundary, body, checks_pictures):
        # aiohttp's reader copies each part in small awaited chunks, which a load test would feel.
        delimiter, view = b"\r\n--" + boundary, memoryview(body)
        start = len(delimiter) - 2
        while not body.startswith(b"--", start):
            content = body.index(b"\r\n\r\n", start) + 4
            end = body.index(delimiter, content)
            disposition = _DISPOSITION.search(body, start, content)
            require(disposition, "a form part has no name")
            name, filename = disposition.groups()
            part = view[content:end]
            if name == b"payload_json":
                self.payload = msgspec.json.decode(part)
            else:
                require(filename, f"the form part {name} is no file")
                if checks_pictures:
                    require_limits(check_picture, filename.decode(), part)
                self.uploads[name.decode()] = Upload(filename.decode(), len(part), zlib.crc32(part))
            start = end + len(delimiter)
