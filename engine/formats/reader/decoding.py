"""From the bytes that an editor saved to text with plain line ends."""

import codecs
import json
import locale
import logging
import re
import stat
import sys
from pathlib import Path

from bs4.dammit import UnicodeDammit

from engine.formats.problems import Problem, Refused, refusal

MIB = 1 << 20

_ANSI = locale.getencoding() if sys.platform == "win32" else "cp1252"
_NOT_PLAIN_TEXT = (
    (b"{\\rtf", "Rich Text (RTF)"),
    (b"PK\x03\x04", "a Word document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "a Word document"),
    (b"%pdf", "a PDF"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "XML"),
)
_SAVE_AS_TEXT = "Save it as plain text (UTF-8): use Notepad, or Format > Make Plain Text in TextEdit."
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")

logging.getLogger("bs4.dammit").disabled = True  # Our own warning names the file and the cure.


def read_text(path: Path, most_bytes: int) -> tuple[str, list[Problem]]:
    """The text, and a warning if its encoding had to be guessed. Raises Refused."""
    raw = _read_bytes(path, most_bytes)
    opening = raw[:64].removeprefix(codecs.BOM_UTF8).lstrip().lower()
    for signature, kind in _NOT_PLAIN_TEXT:
        if opening.startswith(signature.lower()):
            raise refusal(path, f"This file is {kind}, not plain text. {_SAVE_AS_TEXT}")
    text, warnings = _decode(path, raw)
    # An editor that took a byte order mark for three letters writes them back.
    text = text.replace("\ufeff", "").removeprefix("\xef\xbb\xbf").rstrip("\x00\x1a")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    if found := re.search("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text):
        message = f"This is not text: it is control character U+{ord(found[0]):04X}. Delete it."
        line, column = (
            text.count("\n", 0, found.start()) + 1,
            found.start() - text.rfind("\n", 0, found.start()),
        )
        raise refusal(path, f"{message} {_SAVE_AS_TEXT}", line, column)
    return text, warnings


def _read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise refusal(path, "This is a folder. Name a file in it.")
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except (FileNotFoundError, ValueError):
        raise refusal(path, "There is no such file. Check its name and folder.") from None
    except OSError as error:
        message = f"This file cannot be opened: {error.strerror}."
        raise Refused([Problem(path, 1, 1, message, may_pass=True)]) from None
    if len(raw) > most_bytes:
        raise refusal(path, f"This file is too large: the size limit is {most_bytes // MIB} MiB. Shorten it.")
    return raw


def _decode(path: Path, raw: bytes) -> tuple[str, list[Problem]]:
    unicode = json.detect_encoding(raw)
    decoded = UnicodeDammit(raw, user_encodings=[unicode, _ANSI])
    text = decoded.unicode_markup or ""
    is_unicode = (decoded.original_encoding or unicode).startswith(unicode.removesuffix("-sig"))
    if not raw or (is_unicode and not decoded.contains_replacement_characters):
        return text, []
    if not unicode.startswith("utf-8"):
        raise refusal(path, f"This file's {unicode.upper()} encoding is damaged. {_SAVE_AS_TEXT}")
    message = (
        f"This file's encoding is not UTF-8, so it was read as {_ANSI} (ANSI). "
        "If any letters look wrong, save it as UTF-8."
    )
    before = (re.split(r"[^\x00-\x7f]", text, maxsplit=1)[0] + "?").splitlines()
    return text, [Problem(path, len(before), len(before[-1]), message, warning=True)]
