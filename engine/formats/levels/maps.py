"""From a map's rows to a grid, with every fault traced back to its place in the file."""

from collections import Counter
from collections.abc import Iterable

from engine.core.grid import FLOOR, MAX_SIDE, WALL, Grid, Tile
from engine.core.level import Fault
from engine.core.words import count
from engine.formats.reader.cells import read_cells
from engine.formats.reader.document import Document
from engine.formats.reader.map_rows import RowFinder
from engine.formats.reader.nodes import Node, TextNode
from engine.formats.reader.repair import MAP_TOO_LARGE
from engine.game import Game


class DrawnMap:
    """`grid` is None if there are no rows or too many tiles. Short rows are padded with floor."""

    def __init__(self, document: Document, key: TextNode, node: Node, game: Game) -> None:
        self._document, self._key = document, key
        reading = read_cells(RowFinder(document, game.letters).rows(node))
        self._rows, self._cells = reading.rows[: MAX_SIDE + 1], reading.cells[: MAX_SIDE + 1]
        if reading.doubt:
            document.report_at(self._rows[0].line, self._rows[0].column, reading.doubt, warning=True)
        self.grid: Grid | None = None
        if self._check_size():
            self._check_widths()
            width = max(map(len, self._cells))
            rows = ("".join(symbol for symbol, _ in cells) for cells in self._cells)
            self.grid = Grid(tuple(row.replace("#", WALL).ljust(width, FLOOR) for row in rows))

    def report(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            tile = fault.tile
            if tile is None:
                self._document.report(self._key, fault.message, fault.warning)
            elif tile.column < len(self._cells[tile.row]):  # Padding is not the author's fault.
                line, column = self._rows[tile.row].line, self._cells[tile.row][tile.column][1]
                self._document.report_at(line, column, fault.message, fault.warning, tile)

    def _check_size(self) -> bool:
        if not any(self._cells):
            self._document.report(self._key, "The map is empty. Write 'map: |', and under it one row a line.")
            return False
        if len(self._rows) > MAX_SIDE:
            self._document.report_at(
                self._rows[-1].line, self._rows[-1].column, f"{MAP_TOO_LARGE} Take out some rows."
            )
            return False
        for row, cells in zip(self._rows, self._cells, strict=True):
            if len(cells) > MAX_SIDE:
                self._document.report_at(row.line, cells[MAX_SIDE][1], f"{MAP_TOO_LARGE} Shorten the rows.")
                return False
        return True

    def _check_widths(self) -> None:
        usual = Counter(len(cells) for cells in self._cells if cells).most_common(1)[0][0]
        model = next(number for number, cells in enumerate(self._cells, 1) if len(cells) == usual)
        for number, (row, cells) in enumerate(zip(self._rows, self._cells, strict=True)):
            missing = usual - len(cells)
            if not missing:
                continue
            cure = f"Add {missing}." if missing > 0 else f"Take {-missing} away."
            if missing > 0 and " " in row.text:
                cure += f" Its spaces could be floor or only set tiles apart: write {FLOOR} for open ground."
            elif row.text.startswith("#") or " #" in row.text:
                cure += " A # counts as a wall here; a comment needs a word after it."
            message = f"Row {number + 1} has {count(len(cells), 'tile')}, but row {model} has {usual}. {cure}"
            column = row.column + len(row.text) if missing > 0 else cells[usual][1]
            self._document.report_at(row.line, column, message, tile=Tile(number, min(usual, len(cells))))
        widths = [len(group) for group in self._rows[0].text.split()]
        if len(self._rows) == 1 < len(widths) and usual == sum(widths) and min(widths) == max(widths) > 1:
            message = "This was read as one long row, as spaces do not count. Give each row its own line."
            self._document.report_at(self._rows[0].line, self._rows[0].column, message, warning=True)
