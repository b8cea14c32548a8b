"""The lie of the land: which tiles of a glade are blocked."""

from collections.abc import Callable

from engine.core.generation import SeededRandom
from engine.core.grid import FLOOR, WALL, Grid, Tile
from monsterchase.levels.generator import grow_blocked_clumps

Shape = Callable[[SeededRandom, Grid], set[Tile]]


def corners(grid: Grid) -> set[Tile]:
    return {Tile(row, column) for row in (0, grid.height - 1) for column in (0, grid.width - 1)}


def _clumps(rng: SeededRandom, blank: Grid, share: float = 0.13) -> set[Tile]:
    board = dict.fromkeys(blank, FLOOR)
    grow_blocked_clumps(rng, board, round(len(board) * share))
    return {tile for tile in board if board[tile] == WALL}


def _river(rng: SeededRandom, blank: Grid) -> set[Tile]:
    """It winds from top to bottom, with a wide ford and a bridge."""
    column, water = blank.width // 2, set()
    wide, narrow = rng.pick((0, 1)), blank.height - 2
    for row in range(blank.height):
        if row not in (wide, wide + 1, narrow):
            water.add(Tile(row, column))
        if row < narrow - 1:  # A bridge needs water on both sides.
            column = min(blank.width - 4, max(3, column + rng.pick((-1, 0, 0, 1))))
    return water | {tile for tile in _clumps(rng, blank, 0.07) if abs(tile.column - blank.width // 2) > 2}


def orchard(rng: SeededRandom, blank: Grid) -> set[Tile]:
    """Single trees in rows, with a few felled."""
    shift = rng.pick((0, 1))
    inner = (tile for tile in blank if 0 < tile.row < blank.height - 1 and 0 < tile.column < blank.width - 1)
    trees = (tile for tile in inner if tile.row % 2 and (tile.column + shift * tile.row // 2) % 3 == 1)
    return {tile for tile in trees if rng.happens(0.9)}


def pond(rng: SeededRandom, blank: Grid) -> set[Tile]:
    """One big thing to run round, with the corners cut off."""
    top, left = blank.height // 2 - 1, blank.width // 2 - rng.pick((1, 2))
    pond = {Tile(top + row, left + column) for row in range(2) for column in range(blank.width // 3)}
    return pond | corners(blank)


def _reeds(rng: SeededRandom, blank: Grid) -> set[Tile]:
    """Short banks, from the top and the bottom by turns."""
    banks, first = set(), rng.pick((0, 1))
    for number, column in enumerate(range(rng.pick((2, 3)), blank.width - 2, 3), first):
        rows = range(1, rng.pick((3, 4)))
        banks |= {Tile(blank.height - 1 - row if number % 2 else row, column) for row in rows}
    return banks


# Of each place, for a glade that asks for no shape of its own.
SHAPES: dict[str, Shape] = {
    "forest": _clumps,
    "river": _river,
    "orchard": orchard,
    "snow": pond,
    "marsh": _reeds,
}
