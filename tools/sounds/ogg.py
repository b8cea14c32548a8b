"""OGG Vorbis encoding that gives the same bytes every time, so that git sees only real changes."""

import io
import struct
import zlib

import numpy as np
import soundfile  # type: ignore[import-untyped, unused-ignore]

from .synth import RATE, Signal

BLOCK = 8192
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode(signal: Signal, quality: float) -> bytes:
    """Encode mono samples, or stereo ones in two columns. `quality` runs from 0 to 1."""
    buffer = io.BytesIO()
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    with soundfile.SoundFile(
        buffer, "w", RATE, channels, format="OGG", compression_level=1 - quality
    ) as file:
        # libsndfile can overflow its stack on one long write.
        for start in range(0, len(signal), BLOCK):
            file.write(signal[start : start + BLOCK])
    return with_fixed_serial(buffer.getvalue())


def decode(data: bytes) -> Signal:
    return np.asarray(soundfile.read(io.BytesIO(data))[0], dtype=np.float64)


def with_fixed_serial(data: bytes) -> bytes:
    """Replace the random serial number that libsndfile stamps on every page (RFC 3533, section 6)."""
    result = bytearray()
    while (start := len(result)) < len(data):
        body = start + 27 + data[start + 26]  # a 27-byte header, then a table of segment lengths
        page = bytearray(data[start : body + sum(data[start + 27 : body])])
        struct.pack_into("<I", page, 14, 1)  # the serial number
        struct.pack_into("<I", page, 22, 0)  # the checksum counts as zero while it is worked out
        struct.pack_into("<I", page, 22, checksum(bytes(page)))
        result += page
    return bytes(result)


def checksum(page: bytes) -> int:
    """Ogg's CRC is zlib's with the bit order mirrored and without the inversion at either end."""
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int(f"{mirrored:032b}"[::-1], 2)
