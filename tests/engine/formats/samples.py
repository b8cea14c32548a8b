"""Small levels, and shorthand for reading a text as if it were a file."""

import struct
import zlib
from pathlib import Path

from dice_in_the_dark import GAMES
from engine.formats.levels.reading import read_level

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"
FOREST = ("O.X..H.", ".A..X..", "H...A.O")
CAVE = ("XXXXXXXX", "XS..^.EX", "X.XXXX.X", "X...M..X", "XJXXXXXX", "XXXXXXXX")
HASHED = tuple(row.replace("X", "#") for row in CAVE)


def drawn(rows, before="  ", after=""):
    return "".join(f"{before}{row}{after}\n" for row in rows)


FOREST_TEXT = "game: monsterchase\nmap: |\n" + drawn(FOREST)
CAVE_TEXT = "game: cavegame\nmap: |\n" + drawn(CAVE)


def saved(folder, content, name="sample.yaml"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(folder, content):
    return read_level(saved(folder, content), GAMES)


def loaded(folder, content):
    file = read(folder, content)
    assert file.problems == ()
    return file.level


def first_error(folder, content):
    file = read(folder, content)
    assert file.level is None
    assert not file.problems[0].warning
    return file.problems[0]


def png(width=1, height=1):
    """Its header may promise more pixels than it has."""
    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(b"\0\0"), b"IEND")
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def filled(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        saved(folder, content, name)
    return folder
