"""The true map, which only the Dungeon Master may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache

from engine.core.grid import FLOOR, Grid, Tile

HOLES = "123456789"

Path = tuple[Tile, ...]  # Begins with the tile that the piece stood on.


class Kind(StrEnum):
    PATH = auto()
    START = auto()
    EXIT = auto()
    JAIL = auto()
    LAIR = auto()
    SPIKES = auto()
    HOLE = auto()
    RESTART = auto()
    PIT = auto()

    @property
    def is_trap(self) -> bool:
        return self in _TRAPS


_TRAPS = (Kind.SPIKES, Kind.HOLE, Kind.RESTART, Kind.PIT)
KIND_OF = {
    FLOOR: Kind.PATH,
    "S": Kind.START,
    "E": Kind.EXIT,
    "J": Kind.JAIL,
    "M": Kind.LAIR,
    "^": Kind.SPIKES,
    "R": Kind.RESTART,
    "P": Kind.PIT,
} | dict.fromkeys(HOLES, Kind.HOLE)


@dataclass(frozen=True)
class Place:
    """What a finger learns of one tile."""

    tile: Tile
    kind: Kind
    open_sides: tuple[Tile, ...]
    draught: bool = False  # A trap lies next to it. Only a Forgiving game tells.


class Cave:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        (self.start,), (self.jail,), (self.lair,) = grid.find("S"), grid.find("J"), grid.find("M")
        self.exits = grid.find("E")
        holes = grid.find(HOLES)
        self.other_hole = {a: b for a in holes for b in holes if a != b and grid[a] == grid[b]}
        self.open_sides = cache(grid.open_neighbours)
        self.kind = cache(lambda tile: KIND_OF[grid[tile]])
        # Asked to offer the monster's move, to check it and to make it.
        self.monster_walks = lru_cache(maxsize=64)(self._monster_walks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cave) and self.grid == other.grid

    def __hash__(self) -> int:
        return hash(self.grid)

    def monster_steps(self, tile: Tile) -> list[Tile]:
        return [near for near in self.open_sides(tile) if near != self.jail]

    def _monster_walks(self, start: Tile, steps: int) -> Mapping[Tile, Path]:
        """Where exactly so many steps can end, with one way to get to each."""
        walks: list[Path] = [(start,)]
        for _ in range(steps):
            # What may follow depends on the last two tiles alone, so one walk for each pair is enough.
            longer = {(walk[-1], near): (*walk, near) for walk in walks for near in self._onward(walk)}
            walks = list(longer.values())
        return {walk[-1]: walk for walk in walks}

    def _onward(self, walk: Path) -> list[Tile]:
        steps = self.monster_steps(walk[-1])
        return [near for near in steps if near not in walk[-2:]] or steps
