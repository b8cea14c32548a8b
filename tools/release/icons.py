"""The icon in each system's format, rendered afresh at every size from the one SVG."""

import io
import struct
from pathlib import Path

import pygame

from tools.release import ROOT

SVG = ROOT / "assets/art/ui/icon.svg"


def write_ico(path: Path) -> Path:
    pictures = {side: _png(side) for side in (16, 24, 32, 48, 64, 128, 256)}
    index = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(index) + 16 * len(pictures)
    for side, picture in pictures.items():
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(index + b"".join(pictures.values()))
    return path


def write_icns(path: Path) -> Path:
    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    path.write_bytes(_chunk(b"icns", b"".join(_chunk(kind, _png(side)) for kind, side in sides.items())))
    return path


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(content)) + content


def _png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(io.BytesIO(SVG.read_bytes()), (side, side)), file, "png")
    return file.getvalue()
