"""The forest's geometry: where a player can walk or dash, and how a monster gives chase."""

from collections.abc import Collection, Iterator
from functools import cache, cached_property, lru_cache

from engine.core.grid import EIGHT_WAYS, FLOOR, Tile
from engine.core.level import Level
from engine.core.paths import distances
from monsterchase.rules.tiles import ARROW, CIRCLE, HEART

Path = tuple[Tile, ...]  # Begins with the tile that the piece stood on.

REMEMBERED_DISTANCES = 200_000  # All of an ordinary board's, and a few megabytes of a huge one's.


class Board:
    """A level, with what the rules ask about it again and again worked out once."""

    def __init__(self, level: Level) -> None:
        grid = self.grid = level.grid
        self.spawn_every = level.rules["spawn_every"]
        self.backtracking = bool(level.rules["backtracking"])
        self.circles = grid.find(CIRCLE)
        self.hearts = frozenset(grid.find(HEART))
        self.arrows = frozenset(grid.find(ARROW))
        self.straight_steps = cache(grid.open_neighbours)
        self.monster_steps = cache(self._open_around)
        kept = max(4, REMEMBERED_DISTANCES // (grid.width * grid.height))
        self.distances_to = lru_cache(kept)(lambda tile: distances([tile], self.monster_steps))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def _facts(self) -> tuple[object, ...]:
        return self.grid, self.spawn_every, self.backtracking

    @cached_property
    def _open(self) -> dict[tuple[int, int], Tile]:
        return {tile: tile for tile in self.grid.find(FLOOR + CIRCLE + HEART + ARROW)}

    def _open_around(self, tile: Tile) -> tuple[Tile, ...]:
        """As `Grid.open_neighbours` gives them, but a chase across a huge board asks for every tile's."""
        (row, column), at = tile, self._open.get
        return tuple([near for right, down in EIGHT_WAYS if (near := at((row + down, column + right)))])

    def within(self, centre: Tile, steps: int) -> dict[Tile, int]:
        """`distances_to`, but only so many steps out."""
        found, ring = {centre: 0}, [centre]
        for gap in range(1, steps + 1):
            ring = list(
                {near: None for tile in ring for near in self.monster_steps(tile) if near not in found}
            )
            found.update(dict.fromkeys(ring, gap))
        return found

    def walk_ends(self, start: Tile, steps: int, monsters: Collection[Tile]) -> set[Tile]:
        if not self.backtracking:
            return {walk[-1] for walk in self._walks((start,), steps, monsters)}
        ends = {start}
        for _ in range(steps):
            ends = {near for tile in ends for near in self.straight_steps(tile) if near not in monsters}
        return ends

    def walk(self, start: Tile, end: Tile, steps: int, monsters: Collection[Tile]) -> Path:
        """Of the walks to one of `walk_ends`, the plainest to watch: fewest repeats, then fewest turns."""
        return min(
            self._walks((start,), steps, monsters, end), key=lambda walk: (-len(set(walk)), _turns(walk))
        )

    def _walks(
        self, path: Path, left: int, monsters: Collection[Tile], end: Tile | None = None
    ) -> Iterator[Path]:
        if end is not None and path[-1].steps_to(end) > left:
            return
        if not left:
            yield path
            return
        for near in self.straight_steps(path[-1]):
            if near not in monsters and (self.backtracking or near not in path):
                yield from self._walks((*path, near), left - 1, monsters, end)

    def dashes(self, start: Tile, monsters: Collection[Tile]) -> dict[Tile, Path]:
        (row, column), at = start, self._open.get
        return {
            end: (start, over, end)
            for right, down in EIGHT_WAYS
            if (over := at((row + down, column + right)))
            and (end := at((row + 2 * down, column + 2 * right)))
            and over not in monsters
            and end not in monsters
        }

    def pursuit(self, monster: Tile, player: Tile, steps: int, protected: bool) -> Path:
        """A monster's whole move. It ends on the player's tile if that is a capture."""
        distance = self.distances_to(player)

        def appeal(tile: Tile) -> tuple[int, int, Tile]:
            return distance[tile], (tile.row - player.row) ** 2 + (tile.column - player.column) ** 2, tile

        path = [monster]
        for _ in range(min(steps, distance[monster] - (1 if protected else 0))):
            path.append(min(self.monster_steps(path[-1]), key=appeal))
        return tuple(path)


def _turns(walk: Path) -> int:
    return sum(a.row != c.row and a.column != c.column for a, c in zip(walk, walk[2:], strict=False))
