"""The names in a zip. macOS writes UTF-8 without saying so, and Windows the DOS code page of its language."""

import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from zipfile import ZipInfo

_UTF8_NAME = 0x800
# Where nothing tells them apart, the earlier one is taken.
_CODE_PAGES = (850, 866, 932, 852, 857, 936, 950, 949, 737, 862, 720, 874, 775, 437)


def entry_names(entries: Sequence[ZipInfo], read_levels: Callable[[], str]) -> list[str]:
    """Decoded before they are split, since the second byte of a Japanese letter can be a backslash."""
    readings = {}
    for encoding in ("utf-8", *(f"cp{page}" for page in _CODE_PAGES)):
        with suppress(UnicodeDecodeError):
            readings[encoding] = [unicodedata.normalize("NFC", _name(entry, encoding)) for entry in entries]
        if readings.get("utf-8") == readings.get("cp850", ()):  # No name is in doubt.
            return readings["utf-8"]
    used = set(unicodedata.normalize("NFC", read_levels()).casefold())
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
