"""From a map's rows to a grid, with every fault traced back to its place in the file."""

from collections import Counter

from engine.core.grid import FLOOR, MAX_SIDE, WALL, Grid, Tile
from engine.core.level import Fault
from engine.core.words import tr, tr_n
from engine.formats.nodes import Node, TextNode
from engine.formats.reader.cells import read_cells
from engine.formats.reader.document import Document
from engine.formats.reader.map_rows import RowFinder
from engine.formats.reader.repair import too_many_rows


class DrawnMap:
    """`grid` is None if there are no rows or too many tiles. Short rows are padded with floor."""

    def __init__(self, document: Document, key: TextNode, node: Node, letters: str) -> None:
        self._document, self._key = document, key
        reading = read_cells(RowFinder(document, letters).rows(node))
        self._rows, self._cells = reading.rows[: MAX_SIDE + 1], reading.cells[: MAX_SIDE + 1]
        if reading.doubt:
            cure = tr("Write {floor} for all open ground to make it plain.", floor=FLOOR)
            self._warn(f"{reading.doubt} {cure}")
        self.grid: Grid | None = None
        if self._check_size():
            self._check_widths()
            width = max(map(len, self._cells))
            rows = ("".join(symbol for symbol, _ in cells) for cells in self._cells)
            self.grid = Grid(tuple(row.replace("#", WALL).ljust(width, FLOOR) for row in rows))

    def report(self, fault: Fault) -> None:
        tile = fault.tile
        if tile is None:
            self._document.report(self._key, fault.message, fault.warning)
        elif tile.column < len(self._cells[tile.row]):  # Padding is not the author's fault.
            line, column = self._rows[tile.row].line, self._cells[tile.row][tile.column][1]
            self._document.report_at(line, column, fault.message, fault.warning, tile)

    def _warn(self, message: str) -> None:
        self._document.report_at(self._rows[0].line, self._rows[0].column, message, warning=True)

    def _check_size(self) -> bool:
        if not any(self._cells):
            self._document.report(
                self._key, tr("The map is empty. Write 'map: |', and under it one row a line.")
            )
            return False
        if len(self._rows) > MAX_SIDE:
            self._document.report_at(self._rows[-1].line, self._rows[-1].column, too_many_rows())
            return False
        for row, cells in zip(self._rows, self._cells, strict=True):
            if len(cells) > MAX_SIDE:
                message = tr(
                    "The map is too large: the size limit is {most} by {most} tiles. Shorten the rows.",
                    most=MAX_SIDE,
                )
                self._document.report_at(row.line, cells[MAX_SIDE][1], message)
                return False
        return True

    def _check_widths(self) -> None:
        usual = Counter(len(cells) for cells in self._cells if cells).most_common(1)[0][0]
        model = next(number for number, cells in enumerate(self._cells, 1) if len(cells) == usual)
        for number, (row, cells) in enumerate(zip(self._rows, self._cells, strict=True)):
            missing = usual - len(cells)
            if not missing:
                continue
            cause = tr_n(
                "Row {row} has {count} tile, but row {other} has {usual}.",
                "Row {row} has {count} tiles, but row {other} has {usual}.",
                len(cells),
                row=number + 1,
                other=model,
                usual=usual,
            )
            message = f"{cause} {_width_cure(row.text, missing)}"
            column = row.column + len(row.text) if missing > 0 else cells[usual][1]
            self._document.report_at(row.line, column, message, tile=Tile(number, min(usual, len(cells))))
        widths = [len(group) for group in self._rows[0].text.split()]
        if len(self._rows) == 1 < len(widths) and usual == sum(widths) and min(widths) == max(widths) > 1:
            self._warn(
                tr("This was read as one long row, as spaces do not count. Give each row its own line.")
            )


def _width_cure(row: str, missing: int) -> str:
    cure = tr("Add {number}.", number=missing) if missing > 0 else tr("Take {number} away.", number=-missing)
    if missing > 0 and " " in row:
        spaces = tr(
            "Its spaces could be floor or only set tiles apart: write {floor} for open ground.", floor=FLOOR
        )
        return f"{cure} {spaces}"
    if row.startswith("#") or " #" in row:
        return cure + " " + tr("A # counts as a wall here; a comment needs a word after it.")
    return cure
