"""Tiles, their spreadsheet names, and the map that they lie on."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.words import tr

WALL = "X"
FLOOR = "."
MAX_SIDE = 128


class Direction(NamedTuple):
    right: int
    down: int


NORTH, WEST, EAST, SOUTH = Direction(0, -1), Direction(-1, 0), Direction(1, 0), Direction(0, 1)
STRAIGHT = (NORTH, WEST, EAST, SOUTH)
EIGHT_WAYS = tuple(Direction(right, down) for down in (-1, 0, 1) for right in (-1, 0, 1) if right or down)
COMPASS = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}


class Tile(NamedTuple):
    """A place on a map, counted from 0. Row comes first, so tiles sort in reading order."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    @classmethod
    def parse(cls, name: str) -> "Tile":
        found = re.fullmatch(r"([a-z]{1,3})([1-9][0-9]{0,3})", name.lower())
        if not found:
            raise ValueError(
                tr("'{name}' is no tile. Write a column letter and a row number, like c4.", name=name)
            )
        column = 0
        for letter in found[1]:
            column = column * 26 + ord(letter) - ord("a") + 1
        return cls(int(found[2]) - 1, column - 1)

    def step(self, direction: Direction) -> "Tile":
        return Tile(self.row + direction.down, self.column + direction.right)

    def steps_to(self, other: "Tile") -> int:
        """Straight steps across open ground."""
        return abs(self.row - other.row) + abs(self.column - other.column)

    def bearing_to(self, other: "Tile") -> Direction:
        """The nearest of the eight ways."""
        right, down = other.column - self.column, other.row - self.row

        def sign(along: int, across: int) -> int:
            # 2/5 is about tan 22.5°.
            return 0 if 5 * abs(along) < 2 * abs(across) else (along > 0) - (along < 0)

        return Direction(sign(right, down), sign(down, right))


def column_name(column: int) -> str:
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before > 0 else "") + chr(ord("a") + letter)


@dataclass(frozen=True)
class Grid:
    """Rows of symbols, all one length. Off the map counts as wall."""

    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, tile: Tile) -> bool:
        return 0 <= tile.row < len(self.rows) and 0 <= tile.column < len(self.rows[0])

    def __getitem__(self, tile: Tile) -> str:
        (row, column), rows = tile, self.rows
        return rows[row][column] if 0 <= row < len(rows) and 0 <= column < len(rows[0]) else WALL

    def __iter__(self) -> Iterator[Tile]:
        return (Tile(row, column) for row in range(self.height) for column in range(self.width))

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def find(self, symbols: str) -> tuple[Tile, ...]:
        """Every tile that bears one of the symbols, in reading order."""
        return tuple(
            Tile(row, column)
            for row, line in enumerate(self.rows)
            for column, symbol in enumerate(line)
            if symbol in symbols
        )

    def open_neighbours(self, tile: Tile, ways: Iterable[Direction] = STRAIGHT) -> tuple[Tile, ...]:
        return tuple(near for way in ways if self[near := tile.step(way)] != WALL)

    def painted(self, symbols: dict[Tile, str]) -> "Grid":
        rows = [list(row) for row in self.rows]
        for tile, symbol in symbols.items():
            rows[tile.row][tile.column] = symbol
        return Grid(tuple("".join(row) for row in rows))
