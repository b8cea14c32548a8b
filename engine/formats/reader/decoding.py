"""From the bytes that an editor saved to text with plain line ends."""

import locale
import logging
import re
import stat
import sys
import warnings
from pathlib import Path

from engine.core.words import Message, tr
from engine.formats.problems import Problem, Refused, refusal

# Beautiful Soup can do without its CSS selectors, which take longer to import than a level takes to open.
sys.modules.setdefault("soupsieve", None)  # type: ignore[arg-type]
with warnings.catch_warnings(action="ignore"):
    from bs4.dammit import UnicodeDammit

MIB = 1 << 20
OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz")  # Than zip.

_ANSI = locale.getencoding() if sys.platform == "win32" else "cp1252"
# The first that fits is taken. No other text passes for UTF-32, but most would pass for UTF-16.
_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-8", _ANSI)
_NOT_PLAIN_TEXT = {
    r"\{\\rtf": Message("This file is Rich Text (RTF), not plain text."),
    "PK\x03\x04|\xd0\xcf\x11": Message("This file is a Word document or a zip archive, not plain text."),
    "%PDF": Message("This file is a PDF, not plain text."),
    r"<!doctype|<html|<\?xml": Message("This file is a web page or XML, not plain text."),
    "[^\x00]*+\x00": Message("This file is damaged, or its encoding is UTF-16 with no byte order mark."),
}
_SAVE_AS_TEXT = Message(
    "Save it as plain text (UTF-8): use Notepad, or Format > Make Plain Text in TextEdit."
)

logging.getLogger("bs4.dammit").disabled = True  # Our own warning names the file and the cure.


def read_text(path: Path, most_bytes: int) -> tuple[str, list[Problem]]:
    """The text, and a warning if it is not Unicode. Raises Refused."""
    decoded = UnicodeDammit(read_bytes(path, most_bytes), user_encodings=_ENCODINGS)
    # An editor that took a byte order mark for three letters writes them back.
    text = (decoded.unicode_markup or "").replace("\ufeff", "").removeprefix("\xef\xbb\xbf")
    text = re.sub("\r\r?\n", "\n", text.rstrip("\x00\x1a"))
    for line_end in "\r\x0b\x0c\x85\u2028\u2029":  # One pattern for them all is ten times slower.
        text = text.replace(line_end, "\n")
    for opening, cause in _NOT_PLAIN_TEXT.items():
        if re.match(opening, text.lstrip(), re.IGNORECASE):
            raise refusal(path, f"{cause} {_SAVE_AS_TEXT}")
    if found := re.search("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text):
        message = tr(
            "This is not text: it is control character {code}. Delete it.", code=f"U+{ord(found[0]):04X}"
        )
        raise refusal(path, f"{message} {_SAVE_AS_TEXT}", *_place(found))
    if (decoded.original_encoding or "").startswith("utf") or not (found := re.search(r"[^\x00-\x7f]", text)):
        return text, []
    message = tr(
        "This file's encoding is not UTF-8, so it was read as {encoding} (ANSI). "
        "If any letters look wrong, save it as UTF-8.",
        encoding=_ANSI,
    )
    return text, [Problem(path, *_place(found), message, warning=True)]


def _place(found: re.Match[str]) -> tuple[int, int]:
    before = found.string[: found.start()].split("\n")
    return len(before), len(before[-1]) + 1


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """Raises Refused."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise refusal(path, tr("This is a folder. Name a file in it."))
        if path.suffix.lower() in OTHER_ARCHIVES:
            raise refusal(path, not_a_zip(path))
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except (FileNotFoundError, ValueError):
        raise refusal(path, tr("There is no such file. Check its name and folder.")) from None
    except OSError as error:
        message = tr("This file cannot be opened: {cause}.", cause=error.strerror)
        raise Refused([Problem(path, 1, 1, message, may_pass=True)]) from None
    if len(raw) > most_bytes:
        message = tr(
            "This file is too large: the size limit is {most} MiB. Shorten it.", most=most_bytes // MIB
        )
        raise refusal(path, message)
    return raw


def not_a_zip(path: Path) -> str:
    return tr(
        "This is a {ending} archive, and the game opens only zips. Unpack it yourself, and open its folder.",
        ending=path.suffix.lower(),
    )
