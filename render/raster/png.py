"""Packs palette indices as a PNG. Pillow's encoder would copy them twice and take a quarter longer."""

import struct
import zlib

from render.raster.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def encode_png(scanlines: memoryview, width: int, height: int, effort: int) -> bytes:
    """Each scanline begins with its filter's number. zlib lets other threads run while it works."""
    chunks = (
        b"IHDR" + struct.pack(">2I2B3x", width, height, _BITS, _INDEXED),
        b"PLTE" + PALETTE,
        b"IDAT" + zlib.compress(scanlines, effort),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
