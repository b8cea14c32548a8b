"""A level, with what the rules ask about it again and again worked out once."""

from functools import cache, lru_cache, partial
from itertools import islice

from engine.core.grid import EIGHT_WAYS, STRAIGHT, Grid, Tile
from engine.core.level import Level
from monsterchase.rules.bitboard import Bitboard
from monsterchase.rules.house_rules import HOUSE_RULES
from monsterchase.rules.level_keys import DICE
from monsterchase.rules.monsters import BY_LETTER, MonsterKind
from monsterchase.rules.pursuit import Pursuit
from monsterchase.rules.tiles import ARROW, CIRCLE, EXIT, HEART, LANTERN, MONSTERS, PRINTED, START

Path = tuple[Tile, ...]  # Begins with the tile that the piece stood on.


class Terrain(Bitboard):
    """All that follows from the map alone."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.hearts, self.arrows, self.exits = self.marked(HEART), self.marked(ARROW), self.marked(EXIT)
        self.straight, self.eight_ways = self.shifts(STRAIGHT), self.shifts(EIGHT_WAYS)
        self.pursuit = cache(partial(Pursuit, self))


# Kept, with all that it has worked out, from one game on a map to the next.
terrain = lru_cache(2)(Terrain)


class Board:
    def __init__(self, level: Level) -> None:
        grid = self.grid = level.grid
        self.bits = terrain(grid)
        self.spawn_every = level.rules["spawn_every"]
        self.backtracking = bool(level.rules["backtracking"])
        self.shared_dice = bool(level.rules["shared_dice"])
        self.hearts_burn = bool(level.rules["hearts_burn"])
        self.known_dice = DICE.of(level)
        self.last_round = len(self.known_dice) or level.rules["rounds"]  # 0 if there is no limit.
        self.start = next(iter(grid.find(START)), None)
        self.monsters = {tile: BY_LETTER[grid[tile]] for tile in grid.find(MONSTERS)}  # As the game begins.
        self.lanterns = grid.find(LANTERN)
        self.exits = grid.find(EXIT)
        self.circles = grid.find(CIRCLE)
        self.hearts = frozenset(grid.find(HEART))
        self.arrows = frozenset(grid.find(ARROW))
        self.has_goal = bool(self.exits or self.last_round)  # It can be won.
        self.is_printed = _is_printed(level)
        self._fingerprint = level.fingerprint

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._fingerprint, self.grid) == (other._fingerprint, other.grid)

    def __hash__(self) -> int:
        return hash(self._fingerprint)

    def spawns_after(self, round_played: int) -> bool:
        return bool(self.circles) and round_played % self.spawn_every == 0 and round_played != self.last_round

    def distances(self, kind: MonsterKind, centre: Tile, most: int | None = None) -> dict[Tile, int]:
        """In such a monster's steps, nearest first, and no further than `most`."""
        rings = self.bits.pursuit(kind).rings(self.bits.number(centre))
        near = islice(rings, None if most is None else most + 1)
        return {tile: steps for steps, ring in enumerate(near) for tile in self.bits.tiles(ring)}


def _is_printed(level: Level) -> bool:
    """Whether it uses nothing beyond the printed game."""
    return (
        set().union(*level.grid.rows) <= set(PRINTED)
        and all(level.rules[rule.key] == rule.default for rule in HOUSE_RULES if rule.since > 1)
        and not DICE.of(level)
    )
