"""Where an arrow key leads among the lit tiles."""

from collections.abc import Collection

from engine.core.grid import STRAIGHT, Direction, Tile
from engine.core.paths import distances


def jump(start: Tile, way: Direction, lit: Collection[Tile]) -> Tile | None:
    """To the next lit tile in line, or else the nearest one on that side.

    Lit tiles lie like one colour of a chessboard, so jumps in line may never reach some of them. From where that
    is so, up and down go to the next row instead, and left and right still reach all of a row.
    """

    def jumps(tile: Tile) -> list[Tile]:
        return [end for each in STRAIGHT if (end := _in_line_first(tile, each, lit))]

    if not way.right and not set(lit) <= distances([start], jumps).keys():
        return min(_ahead(start, way, lit), key=lambda tile: _offset(start, tile, way), default=None)
    return _in_line_first(start, way, lit)


def _offset(start: Tile, tile: Tile, way: Direction) -> tuple[int, int]:
    """How far ahead, and how far aside."""
    down, right = tile.row - start.row, tile.column - start.column
    return down * way.down + right * way.right, abs(right * way.down - down * way.right)


def _ahead(start: Tile, way: Direction, lit: Collection[Tile]) -> list[Tile]:
    return sorted(tile for tile in lit if _offset(start, tile, way)[0] > 0)


def _in_line_first(start: Tile, way: Direction, lit: Collection[Tile]) -> Tile | None:
    def effort(tile: Tile) -> tuple[bool, int]:
        along, aside = _offset(start, tile, way)
        return aside > 0, along + 2 * aside

    return min(_ahead(start, way, lit), key=effort, default=None)
