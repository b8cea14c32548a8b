"""A level's geometry: where a player can walk or dash."""

from collections.abc import Collection, Iterator
from functools import cache, cached_property

from engine.core.grid import EIGHT_WAYS, Tile
from engine.core.level import Level
from monsterchase.rules.monsters import BY_LETTER, MonsterKind, OpenTiles, Path, Pursuit
from monsterchase.rules.tiles import ARROW, CIRCLE, EXIT, HEART, LANTERN, MONSTERS, OPEN, START


class Board:
    """A level, with what the rules ask about it again and again worked out once."""

    def __init__(self, level: Level) -> None:
        grid = self.grid = level.grid
        self.spawn_every = level.rules["spawn_every"]
        self.backtracking = bool(level.rules["backtracking"])
        self.shared_dice = bool(level.rules["shared_dice"])
        self.hearts_burn = bool(level.rules["hearts_burn"])
        self.known_dice = level.dice
        self.last_round = len(level.dice) or level.rules["rounds"]  # 0 if there is no limit.
        self.start = next(iter(grid.find(START)), None)
        self.monsters = {tile: BY_LETTER[grid[tile]] for tile in grid.find(MONSTERS)}  # As the game begins.
        self.lanterns = grid.find(LANTERN)
        self.exits = grid.find(EXIT)
        self.circles = grid.find(CIRCLE)
        self.hearts = frozenset(grid.find(HEART))
        self.arrows = frozenset(grid.find(ARROW))
        self.straight_steps = cache(grid.open_neighbours)
        self.pursuit = cache(self._pursuit)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def _facts(self) -> tuple[object, ...]:
        rules = self.spawn_every, self.backtracking, self.shared_dice, self.hearts_burn, self.last_round
        return self.grid, rules, self.known_dice

    @property
    def has_goal(self) -> bool:
        """Whether it can be won."""
        return bool(self.exits or self.last_round)

    @property
    def is_printed(self) -> bool:
        """Whether it uses nothing beyond the printed game."""
        return not (self.start or self.monsters or self.has_goal or self.shared_dice or self.hearts_burn)

    def spawns_after(self, round_played: int) -> bool:
        return bool(self.circles) and round_played % self.spawn_every == 0 and round_played != self.last_round

    @cached_property
    def _open(self) -> OpenTiles:
        return {tile: tile for tile in self.grid.find(OPEN)}

    def _pursuit(self, kind: MonsterKind) -> Pursuit:
        return Pursuit(kind, {tile: tile for tile in self.grid} if kind.climbs else self._open)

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


def _turns(walk: Path) -> int:
    return sum(a.row != c.row and a.column != c.column for a, c in zip(walk, walk[2:], strict=False))
