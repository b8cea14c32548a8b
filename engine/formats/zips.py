"""Unpacking a stranger's zip: within limits, into one folder, and as plain files only."""

import os
import re
import shutil
import stat
import time
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.core.words import tr
from engine.formats.file_names import ENDINGS, folded, is_clutter
from engine.formats.problems import Problem, refusal, shown
from engine.formats.reader.decoding import MIB

MOST_ENTRIES = 5_000
MOST_UNPACKED_BYTES = 256 * MIB
MOST_LEVEL_BYTES = 16 * MIB
_MOST_INDEX_BYTES = 4 * MIB  # Room for all the entries. Python reads a zip's whole index at once.
_MOST_FOLDERS_DEEP = 10
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
# Where nothing tells them apart, the earlier one is taken.
_CODE_PAGES = (850, 866, 932, 852, 857, 936, 950, 949, 737, 862, 720, 874, 775, 437)
_DEVICES = r"con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d\xb9\xb2\xb3]"

Parts = tuple[str, ...]


def unpack(path: Path, folder: Path) -> tuple[str, list[Problem]]:
    """Fills a new folder. Returns a name for the pack, and what was left out. Raises Refused."""
    try:
        _check_index(path)
        with ZipFile(path) as archive:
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
                    shutil.copyfileobj(source, copy)
                with suppress(OSError, OverflowError):  # The dates tell which of two versions is the newer.
                    saved = time.mktime((*entry.date_time, 0, 0, -1))
                    os.utime(target, (saved, saved))
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise refusal(path, tr("This zip is damaged, or was not copied whole. Ask for it again.")) from None
    except OSError as error:
        raise refusal(
            path, tr("This zip cannot be unpacked: {cause}.", cause=error.strerror or error)
        ) from None
    return name, warnings


def why_too_large(files: Iterable[tuple[str, int]]) -> str:
    """From their names and sizes. Empty if they make a pack that the game opens."""
    sizes = [(name.lower().endswith(ENDINGS), size) for name, size in files]
    if len(sizes) > MOST_ENTRIES:
        return _too_many()
    if sum(size for _, size in sizes) > MOST_UNPACKED_BYTES:
        return tr(
            "This pack is too large: the limit is {most} MiB unpacked. Take out or shrink its largest files.",
            most=MOST_UNPACKED_BYTES // MIB,
        )
    if sum(size for is_level, size in sizes if is_level) > MOST_LEVEL_BYTES:
        return tr(
            "This pack is too large: the limit is {most} MiB of levels. Take out or shrink its largest files.",
            most=MOST_LEVEL_BYTES // MIB,
        )
    return ""


def is_too_long(parts: Parts) -> bool:
    return len(parts) > _MOST_FOLDERS_DEEP or any(len(part.encode(errors="replace")) > 255 for part in parts)


def _too_many() -> str:
    return tr("This pack holds too many files: the limit is {most}. Take some out.", most=f"{MOST_ENTRIES:,}")


def _check_index(path: Path) -> None:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 2**16 - 128))
        tail = file.read()
    # Zip64's last record, or zip's.
    for mark, start, end in ((b"PK\x06\x06", 40, 48), (b"PK\x05\x06", 12, 16)):
        if (at := tail.rfind(mark)) >= 0:
            size = int.from_bytes(tail[at + start : at + end], "little")
            if size > _MOST_INDEX_BYTES and size != 0xFFFFFFFF:  # That value says "see zip64's".
                raise refusal(path, _too_many())


def _files(path: Path, archive: ZipFile) -> tuple[dict[Parts, ZipInfo], list[Problem]]:
    entries = archive.infolist()
    if cause := why_too_large((entry.filename, entry.file_size) for entry in entries):
        raise refusal(path, cause)
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise refusal(path, tr("This zip has a password. Unpack it yourself, and open its folder."))
    if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
        raise refusal(
            path, tr("This zip is packed in an unusual way. Unpack it yourself, and open its folder.")
        )

    files, taken, warnings = {}, set(), []
    for entry, name in zip(entries, _entry_names(archive), strict=True):
        typed = PureWindowsPath(name)
        parts = tuple(map(portable, typed.parts))
        if typed.anchor or ".." in typed.parts or stat.S_ISLNK(entry.external_attr >> 16):
            message = tr("{name} is a link, or lies outside the pack, so it is left out.", name=shown(name))
        elif name.endswith(("/", "\\")) or not parts or any(map(is_clutter, typed.parts)):
            continue
        elif is_too_long(parts):
            message = tr("{name} has too long a name, so it is left out.", name=shown(name))
        elif folded("/".join(parts)) in taken:
            message = tr("{name} is in the zip twice, so it is left out.", name=shown(name))
        else:
            files[parts] = entry
            taken.add(folded("/".join(parts)))
            continue
        warnings.append(Problem(path, 1, 1, message, warning=True))
    return files, warnings[:50]


def _entry_names(archive: ZipFile) -> list[str]:
    """macOS writes UTF-8 without saying so, and Windows the DOS code page of its language.

    They are decoded before they are split, since the second byte of a Japanese letter can be a backslash.
    """
    entries, readings = archive.infolist(), {}
    for encoding in ("utf-8", *(f"cp{page}" for page in _CODE_PAGES)):
        with suppress(UnicodeDecodeError):
            readings[encoding] = [unicodedata.normalize("NFC", _name(entry, encoding)) for entry in entries]
        if readings.get("utf-8") == readings.get("cp850", ()):  # No name is in doubt.
            return readings["utf-8"]
    levels = (archive.open(entry).read(MIB) for entry in entries if entry.filename.lower().endswith(ENDINGS))
    used = set(unicodedata.normalize("NFC", b"".join(levels).decode(errors="ignore")).casefold())
    return readings[max(readings, key=lambda each: _likelihood(readings[each], each, used))]


def _name(entry: ZipInfo, encoding: str) -> str:
    # Python may have found the true name in an extra field.
    is_known = entry.filename.replace("\\", "/") != entry.orig_filename.replace("\\", "/")
    if is_known or entry.flag_bits & _UTF8_NAME:
        return entry.filename
    return entry.orig_filename.encode("cp437").decode(encoding)


def _likelihood(names: Sequence[str], encoding: str, used: set[str]) -> tuple[float, ...]:
    """The right reading has the letters that the levels use, no stray signs, and no letter cut in two."""
    joined = "\n".join(names)
    letters = {char for char in joined.casefold() if not char.isascii()}
    is_cut = "\\." in joined or ("\\" in joined and "/" in joined)
    share = len(letters & used) / max(1, len(letters))
    return share == 1, encoding == "utf-8", share, not is_cut, all(map(str.isalpha, letters))


def portable(part: str) -> str:
    """A name that is a plain file on Windows too, and never a drive, a stream or a device."""
    part = "".join("_" if char in '<>:"|?*/\\' or char < " " else char for char in part).rstrip(". ") or "_"
    return f"_{part}" if re.fullmatch(_DEVICES, part.partition(".")[0].strip().lower()) else part
