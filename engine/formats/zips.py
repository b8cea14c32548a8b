"""Unpacking a stranger's zip: within limits, into one folder, and as plain files only."""

import os
import stat
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from engine.formats.file_names import ENDINGS, folded, is_clutter
from engine.formats.problems import Problem, refusal, shown
from engine.formats.reader.decoding import MIB

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MOST_ENTRIES = 5_000
MOST_UNPACKED_BYTES = 256 * MIB
MOST_LEVEL_BYTES = 16 * MIB
_MOST_INDEX_BYTES = 4 * MIB  # Room for all the entries. Python reads a zip's whole index at once.
_MOST_FOLDERS_DEEP = 10
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_TOO_MANY = f"This zip holds too many files: the limit is {MOST_ENTRIES:,}. Zip only the pack's folder."
_DAMAGED = "This zip is damaged, or was not copied whole. Ask for it again."

Parts = tuple[str, ...]


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)  # noqa: PTH112 (Path.is_dir may raise)


def unpack(path: Path, folder: Path) -> tuple[str, list[Problem]]:
    """Fills a new folder. Returns a name for the pack, and what was left out. Raises Refused."""
    import zipfile  # Slow to import, and seldom needed.

    try:
        _check_index(path)
        with zipfile.ZipFile(path) as archive:
            files, warnings = _files(path, archive)
            name = path.stem
            while files and len({parts[0] for parts in files}) == 1 and all(parts[1:] for parts in files):
                name = next(iter(files))[0]  # One folder wraps the rest.
                files = {parts[1:]: entry for parts, entry in files.items()}
            folder.mkdir(parents=True)
            for parts, entry in files.items():
                target = folder.joinpath(*parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                # The reader stops at the size that the entry states, so one that lies cannot pass the limit.
                with archive.open(entry) as source, target.open("xb") as copy:
                    while chunk := source.read(MIB):
                        copy.write(chunk)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise refusal(path, _DAMAGED) from None
    except OSError as error:
        raise refusal(path, f"This zip cannot be unpacked: {error.strerror or error}.") from None
    return name, warnings


def _check_index(path: Path) -> None:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 2**16 - 128))
        tail = file.read()
    for mark, start, end in (
        (b"PK\x06\x06", 40, 48),
        (b"PK\x05\x06", 12, 16),
    ):  # Zip64's last record, or zip's.
        if (at := tail.rfind(mark)) >= 0:
            size = int.from_bytes(tail[at + start : at + end], "little")
            if size > _MOST_INDEX_BYTES and size != 0xFFFFFFFF:  # That value says "see zip64's".
                raise refusal(path, _TOO_MANY)


def _files(path: Path, archive: "ZipFile") -> tuple[dict[Parts, "ZipInfo"], list[Problem]]:
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    entries = archive.infolist()
    if len(entries) > MOST_ENTRIES:
        raise refusal(path, _TOO_MANY)
    levels = (entry for entry in entries if entry.filename.lower().endswith(ENDINGS))
    for counted, most, what in (
        (entries, MOST_UNPACKED_BYTES, "unpacked"),
        (levels, MOST_LEVEL_BYTES, "of levels"),
    ):
        if sum(entry.file_size for entry in counted) > most:
            cure = "Take out or shrink its largest files."
            raise refusal(path, f"This zip is too large: the limit is {most // MIB} MiB {what}. {cure}")
    files, taken, warnings = {}, set(), []
    for entry in entries:
        name = _name(entry)
        typed = PureWindowsPath(name)
        parts = tuple(map(portable, typed.parts))
        if typed.anchor or ".." in typed.parts or stat.S_ISLNK(entry.external_attr >> 16):
            cause = "is a link, or lies outside the pack"
        elif name.endswith(("/", "\\")) or not parts or any(map(is_clutter, typed.parts)):
            continue
        elif len(parts) > _MOST_FOLDERS_DEEP or any(len(part.encode()) > 255 for part in parts):
            cause = "has too long a name"
        elif folded("/".join(parts)) in taken:
            cause = "is in the zip twice"
        elif entry.flag_bits & _ENCRYPTED:
            raise refusal(path, "This zip has a password. Unpack it yourself, and open its folder.")
        elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise refusal(
                path, "This zip is packed in an unusual way. Unpack it yourself, and open its folder."
            )
        else:
            files[parts] = entry
            taken.add(folded("/".join(parts)))
            continue
        warnings.append(Problem(path, 1, 1, f"{shown(name)} {cause}, so it is left out.", warning=True))
    return files, warnings[:50]


def _name(entry: "ZipInfo") -> str:
    """macOS writes UTF-8 without saying so, and Windows its DOS code page."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeEncodeError):  # Python has then found the name in an extra field.
            raw = name.encode("cp437")
            try:
                name = raw.decode("utf-8")
            except UnicodeDecodeError:
                name = raw.decode("cp850")
    return unicodedata.normalize("NFC", name)


def portable(part: str) -> str:
    """A name that is a plain file on Windows too, and never a drive, a stream or a device."""
    part = "".join("_" if char in '<>:"|?*/\\' or char < " " else char for char in part).rstrip(". ") or "_"
    return f"_{part}" if _is_device(part) else part


def _is_device(name: str) -> bool:
    stem = name.partition(".")[0].strip().lower()
    return stem in ("con", "prn", "aux", "nul", "conin$", "conout$") or (
        stem[:3] in ("com", "lpt") and len(stem) == 4 and stem[3].isdigit()
    )
