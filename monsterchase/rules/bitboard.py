"""A map as bits: a tile is a number, and a set of tiles is an integer, so that one shift moves a whole set."""

from collections.abc import Iterable, Iterator
from functools import cache

from engine.core.grid import Direction, Grid, Tile
from monsterchase.rules.tiles import BLOCKING

TileSet = int
Shifts = tuple[int, ...]  # A kind of step. Each shift stands for a direction and its opposite.

MARGIN = 2  # Empty columns after each row, so that not even a knight's step wraps round.
ORDINARY_AREA = 650  # On a bigger board, each shift takes longer and searches are cut shorter.


def members(tiles: TileSet) -> Iterator[int]:
    """In reading order."""
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest


def stepped(tiles: TileSet, shifts: Shifts, ground: TileSet, steps: int = 1) -> TileSet:
    """Where so many steps over this ground lead from any of these tiles."""
    for _ in range(steps):
        reached = 0
        for shift in shifts:
            reached |= tiles << shift | tiles >> shift
        tiles = reached & ground
    return tiles


class Bitboard:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.stride = grid.width + MARGIN
        self.slowness = 1 + self.stride * grid.height // ORDINARY_AREA
        self.whole = self.marked("".join(set().union(*grid.rows)))
        self.open = self.whole & ~self.marked(BLOCKING)
        self.tile = cache(self._tile)

    def marked(self, letters: str) -> TileSet:
        rows = ("".join("01"[letter in letters] for letter in row) for row in self._grid.rows)
        return int(("0" * MARGIN).join(rows)[::-1], 2)

    def number(self, tile: Tile) -> int:
        return tile.row * self.stride + tile.column

    def _tile(self, number: int) -> Tile:
        return Tile(*divmod(number, self.stride))

    def tile_set(self, tiles: Iterable[Tile]) -> TileSet:
        return sum(1 << self.number(tile) for tile in set(tiles))

    def tiles(self, tiles: TileSet) -> tuple[Tile, ...]:
        return self.path(members(tiles))

    def path(self, numbers: Iterable[int]) -> tuple[Tile, ...]:
        return tuple(map(self.tile, numbers))

    def shifts(self, directions: Iterable[Direction]) -> Shifts:
        return tuple(sorted({abs(way.down * self.stride + way.right) for way in directions}))
