"""From the bytes that an editor saved to text with plain line ends."""

import codecs
import locale
import re
import stat
import sys
from pathlib import Path

from engine.formats.problems import Problem, refusal

MIB = 1 << 20

_MARKS = (  # UTF-32's begins like UTF-16's, so it comes first.
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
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


def read_text(path: Path, most_bytes: int) -> tuple[str, list[Problem]]:
    """The text, and a warning if its encoding had to be guessed. Raises Refused."""
    raw = _read_bytes(path, most_bytes)
    opening = raw[:64].removeprefix(codecs.BOM_UTF8).lstrip().lower()
    for signature, kind in _NOT_PLAIN_TEXT:
        if opening.startswith(signature.lower()):
            raise refusal(path, f"This file is {kind}, not plain text. {_SAVE_AS_TEXT}")
    warnings: list[Problem] = []
    if wide := _wide_encoding(raw):
        try:
            text = raw.decode(wide)
        except UnicodeDecodeError:
            raise refusal(path, f"This file's {wide.upper()} encoding is damaged. {_SAVE_AS_TEXT}") from None
    else:
        text = _decode_narrow(path, raw.removeprefix(codecs.BOM_UTF8), warnings)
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
        raise refusal(path, f"This file cannot be opened: {error.strerror}.") from None
    if len(raw) > most_bytes:
        raise refusal(path, f"This file is too large: the size limit is {most_bytes // MIB} MiB. Shorten it.")
    return raw


def _wide_encoding(raw: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # With no mark, the zero bytes of ordinary letters tell: count them at each place in four.
    sample = raw.rstrip(b"\0")[:4096]
    zeros = [sample[place::4].count(0) for place in range(4)]
    if sum(zeros) <= len(sample) // 16:
        return None
    if min(zeros[1], zeros[2]) > len(sample) // 8:
        return "utf-32-le" if zeros[3] > zeros[0] else "utf-32-be"
    return "utf-16-le" if zeros[1] + zeros[3] > zeros[0] + zeros[2] else "utf-16-be"


def _decode_narrow(path: Path, raw: bytes, warnings: list[Problem]) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError as error:
        before = (raw[: error.start] + b"?").splitlines()
    ansi = locale.getencoding() if sys.platform == "win32" else "cp1252"
    message = (
        f"This file's encoding is not UTF-8, so it was read as {ansi} (ANSI). "
        "If any letters look wrong, save it as UTF-8."
    )
    warnings.append(Problem(path, len(before), len(before[-1]), message, warning=True))

    def decode(line: re.Match[str]) -> str:
        return line[0].encode(errors="surrogateescape").decode(ansi, errors="replace")

    # Line by line, since a file that two editors have touched may be UTF-8 elsewhere.
    spoilt_line = "(?<![^\r\n])[^\r\n\udc80-\udcff]*+[\udc80-\udcff][^\r\n]*"
    return re.sub(spoilt_line, decode, raw.decode(errors="surrogateescape"))
