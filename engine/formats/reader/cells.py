"""From a map's rows as typed to its tiles. A blank is floor, unless it only sets tiles apart."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.core.grid import FLOOR, MAX_SIDE
from engine.core.words import tr
from engine.formats.reader.brackets import CURLY_QUOTES
from engine.formats.reader.repair import INVISIBLE

LONGEST_LINE = 16 * MAX_SIDE  # Reading on could not make a row legal, or a comment anything else.
_QUOTES = f"\"'{CURLY_QUOTES}"

Cells = list[tuple[str, int]]  # Each tile's symbol, and the column where it stands in the file.


@dataclass(frozen=True)
class MapRow:
    line: int
    column: int
    text: str  # As typed. Empty in a blank line.
    before: str = ""  # What stands round it on its line, where blanks there could be tiles.
    after: str = ""
    is_spaced: bool = False  # Its spaces are known to mean nothing.


@dataclass(frozen=True)
class Reading:
    rows: Sequence[MapRow]
    cells: list[Cells]
    doubt: str = ""  # A warning, if it could be read another way.


def tiles(text: str) -> str:
    """Spaces go, an ellipsis becomes three dots, and wide and small letters become capitals."""
    if not text.isascii():
        text = re.sub(f"[{INVISIBLE}]", "", unicodedata.normalize("NFKC", text))
    return "".join(text.split()).encode().upper().decode()  # As bytes, so that only a to z change.


def without_commas(text: str) -> str:
    """A spreadsheet's row as plain tiles. Any other text stays as it is."""
    return "".join(symbol for symbol, _ in _cells(text, 0)) if _separator(text, ",;") else text


def read_cells(lines: Sequence[MapRow]) -> Reading:
    """Blank lines are among them, since a row may hold nothing but blanks."""
    lines = [replace(line, text=line.text[:LONGEST_LINE]) for line in lines[: 4 * MAX_SIDE]]
    rows = [line for line in lines if line.text]
    if any(_separator(row.text, ",;") for row in rows):
        open_ends = [row.text.rstrip().endswith((",", ";")) for row in rows]
        return _with_last_column(Reading(rows, [_cells(row.text, row.column) for row in rows]), open_ends)
    if any(_separator(row.text, "\t") for row in rows):
        return _by_tabs(lines)
    squeezed = Reading(rows, [_squeezed(row.text, row.column) for row in rows])
    if not any(re.search(r"\s", row.text) and not row.is_spaced for row in rows):
        return squeezed
    return _by_spaces(lines, squeezed)


def _squeezed(text: str, column: int) -> Cells:
    return [(symbol, column + at) for at, char in enumerate(text) for symbol in tiles(char)]


def _cells(text: str, column: int) -> Cells:
    sign = _separator(text, ",;")
    return _split(text, column, sign) if sign else _squeezed(text, column)


def _separator(text: str, candidates: str) -> str:
    """The one that cuts the text into single tiles and empty cells, if any does."""
    for sign in candidates:
        cell = rf"[^\S{sign}]*+(?:[{_QUOTES}][^{sign}{_QUOTES}]?[{_QUOTES}]|[^\s,;])?[^\S{sign}]*+"
        if text.count(sign) > (sign != "\t") and re.fullmatch(rf"{cell}(?:{sign}{cell})*+", text):
            return sign
    return ""


def _split(text: str, column: int, separator: str) -> Cells:
    cells: Cells = []
    for cell in text.split(separator):
        unquoted = re.sub(rf"[{_QUOTES}](.?)[{_QUOTES}]", r" \1 ", cell)
        cells += _squeezed(unquoted, column) or [(FLOOR, column)]
        column += len(cell) + 1
    return cells


def _by_tabs(lines: Sequence[MapRow]) -> Reading:
    rows = [line for line in lines if line.text]
    indent = min(re.split("[^\t]", row.before)[0].count("\t") for row in rows)
    widest = max(f"{row.before}{row.text}".count("\t") for row in rows)
    rows = [line for line in lines if line.text or line.before.count("\t") >= widest]
    has_floor = any(FLOOR in row.text for row in rows)
    cells, open_ends = [], []
    for row in rows:
        lead = max(0, row.before.count("\t") - indent)
        text = "\t" * lead + row.text + "\t" * row.after.count("\t")
        cells.append(_split(text, max(0, row.column - lead), "\t"))
        open_ends.append(text.endswith("\t"))
    if not has_floor:  # Editors take tabs off the ends of lines.
        return _with_last_column(Reading(rows, _padded(cells)), open_ends)
    plain = [_squeezed(row.text, row.column) for row in rows]
    if not _is_even(cells) and _is_even(plain):
        return Reading(rows, plain, tr("The tabs are uneven, so no empty cell was read as floor."))
    return _with_last_column(Reading(rows, cells), open_ends)


def _with_last_column(reading: Reading, open_ends: Sequence[bool]) -> Reading:
    """A separator at a row's end may close the row, or stand before an empty cell."""
    has_floor = any(FLOOR in row.text for row in reading.rows)
    closed = [
        cells[:-1] if is_open else cells for cells, is_open in zip(reading.cells, open_ends, strict=True)
    ]
    if all(open_ends):
        if has_floor:
            doubt = tr("Every row ends in an empty cell, which was read as the end of the row.")
            return Reading(reading.rows, closed, doubt)
        return replace(reading, doubt=tr("Every row ends in an empty cell, which was read as floor."))
    return Reading(reading.rows, closed) if _is_even(closed) and not _is_even(reading.cells) else reading


def _by_spaces(lines: Sequence[MapRow], squeezed: Reading) -> Reading:
    rows = squeezed.rows
    has_floor = any(symbol == FLOOR for cells in squeezed.cells for symbol, _ in cells)
    could_squeeze = _is_even(squeezed.cells)
    if has_floor and could_squeeze and all(re.fullmatch(r"\s*\S(\s+\S)*\s*", row.text) for row in rows):
        return squeezed  # Every tile is set apart.
    margin = min(len(row.before) for row in rows)
    width = max(len(row.before) + len(row.text) for row in rows) - margin
    kept = [line for line in lines if line.text or len(line.before) >= margin + width]
    drawn = [_as_drawn(row, margin, width) for row in kept]
    if all(symbol == " " for cells in drawn for symbol, _ in cells[1::2]):  # Tile, space, tile.
        drawn = [cells[::2] for cells in drawn]
    is_whole = _is_even(drawn)
    floored = [[(symbol.strip() or FLOOR, at) for symbol, at in cells] for cells in _padded(drawn)]
    has_blanks = any(symbol == " " for cells in drawn for symbol, _ in cells)
    if could_squeeze and (has_floor or (is_whole and not has_blanks)):
        doubt = tr("The spaces were read as setting tiles apart, but could be floor.")
        return replace(squeezed, doubt=doubt if is_whole and len(rows) > has_floor else "")
    if has_floor and not is_whole:
        return squeezed  # Its rows differ in length either way.
    doubt = ""
    if has_floor or could_squeeze:
        doubt = tr("The spaces were read as floor, but could be there to set tiles apart.")
    elif not is_whole:
        doubt = tr("The spaces were read as floor, and the shorter rows were filled with floor.")
    elif any(kept[0].line < line.line < kept[-1].line for line in set(lines) - set(kept)):
        doubt = tr("The spaces were read as floor, but an empty line as no row.")
    return Reading(kept, floored, doubt)


def _as_drawn(row: MapRow, margin: int, width: int) -> Cells:
    """With a space for each blank."""
    if not row.text:
        return [(" ", margin + at) for at in range(width)]
    cells = [(" ", at) for at in range(margin, min(len(row.before), margin + LONGEST_LINE))]
    for at, char in enumerate(row.text, row.column):
        cells += [(symbol, at) for symbol in (" " if char.isspace() else tiles(char))]
    return cells + [(" ", row.column + len(row.text))] * min(len(row.after), width - len(cells))


def _is_even(rows: Sequence[Cells]) -> bool:
    return len({len(cells) for cells in rows}) == 1


def _padded(rows: Sequence[Cells]) -> list[Cells]:
    width = max(map(len, rows))
    return [cells + [(FLOOR, cells[-1][1] if cells else 0)] * (width - len(cells)) for cells in rows]
