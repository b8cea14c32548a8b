"""The true map, which only the Dungeon Master may see."""

from collections.abc import Mapping
from functools import cache, lru_cache

from cavegame.rules.tiles import HOLES, KIND_OF, TRAP_LETTERS, Kind, Path, around
from engine.core.grid import Grid, Tile
from engine.core.paths import Steps, distances


def within(most: int, source: Tile, steps: Steps) -> dict[Tile, int]:
    """The distances up to `most`, without searching all of a large cave."""
    found = distances([source], lambda tile: steps(tile) if tile.steps_to(source) < most else ())
    return {tile: away for tile, away in found.items() if away <= most}


class Cave:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        (self.start,) = grid.find(Kind.START.row.letters)
        (self.jail,) = grid.find(Kind.JAIL.row.letters)
        (self.lair,) = grid.find(Kind.LAIR.row.letters)
        self.exits = grid.find(Kind.EXIT.row.letters)
        self.gems = grid.find(Kind.GEM.row.letters)
        self.traps = frozenset(grid.find(TRAP_LETTERS))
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

    def traps_around(self, tile: Tile) -> int:
        """Disarmed ones too, or a count would tell what a Tool Kit found."""
        return len(around(tile) & self.traps)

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
