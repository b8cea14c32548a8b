"""Telling from its headers whether a picture is safe to open. No pixel is decoded here."""

import struct
from functools import lru_cache
from pathlib import Path
from zlib import crc32

from engine.core.words import tr
from engine.formats.problems import shown
from engine.formats.reader.decoding import MIB

MOST_PIXELS = 65_000_000
LONGEST_SIDE = 16_384
MOST_PICTURE_BYTES = 40 * MIB

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # The other kinds are lossless or arithmetic, which few programs read.
_JPEG_SCAN = 0xDA


def check_picture(path: Path) -> None:
    """Raises ValueError with the cause and the cure."""
    name = shown(path.name)
    try:
        facts = path.stat()
        if facts.st_size > MOST_PICTURE_BYTES:
            most = MOST_PICTURE_BYTES // MIB
            raise ValueError(
                tr("{name} is too large: the limit is {most} MiB. Shrink it.", name=name, most=most)
            )
        size = _size(path, (facts.st_mtime_ns, facts.st_size))
    except OSError as error:
        raise ValueError(tr("{name} cannot be opened: {cause}.", name=name, cause=error.strerror)) from None
    if size is None or not min(size):
        raise ValueError(
            tr("{name} is damaged, or is no PNG or JPEG. Save it again as one of those.", name=name)
        )
    width, height = size
    if width * height > MOST_PIXELS or max(size) > LONGEST_SIDE:
        raise ValueError(
            tr(
                "{name} is too large, at {width} by {height} pixels: the limit is "
                "{most} megapixels, and {side} pixels a side. Shrink it.",
                name=name,
                width=width,
                height=height,
                most=MOST_PIXELS // 1_000_000,
                side=f"{LONGEST_SIDE:,}",
            )
        )


@lru_cache(maxsize=256)
def _size(path: Path, stamp: tuple[int, int]) -> tuple[int, int] | None:
    raw = path.read_bytes()
    try:
        return _png_size(raw) if raw.startswith(_PNG) else _jpeg_size(raw) if raw.startswith(_JPEG) else None
    except struct.error:  # It ends too soon.
        return None


def _png_size(raw: bytes) -> tuple[int, int] | None:
    at, kinds = len(_PNG), [b""]
    while kinds[-1] != b"IEND":
        length, kind = struct.unpack_from(">I4s", raw, at)
        end = at + 8 + length
        if struct.unpack_from(">I", raw, end)[0] != crc32(raw[at + 4 : end]) or len(kinds) > 100_000:
            return None
        at = end + 4
        kinds.append(kind)
    width, height = struct.unpack_from(">II", raw, 16)
    return (width, height) if kinds[1] == b"IHDR" and b"IDAT" in kinds else None


def _jpeg_size(raw: bytes) -> tuple[int, int] | None:
    at, size = 2, None
    for _ in range(10_000):
        lead, marker, length = struct.unpack_from(">BBH", raw, at)
        if lead != 0xFF:
            break
        if marker == _JPEG_SCAN:
            return size if raw.find(b"\xff\xd9", at) > 0 else None
        if marker in _JPEG_FRAMES and size is None:
            height, width = struct.unpack_from(">HH", raw, at + 5)
            size = width, height
        at += 1 if marker == 0xFF else 2 + length  # A marker may be padded.
    return None
