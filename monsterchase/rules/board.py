"""A level, with what the rules ask about it again and again worked out once."""

from functools import cache, lru_cache, partial
from itertools import islice

from engine.core.chance import FACES
from engine.core.grid import EIGHT_WAYS, STRAIGHT, Grid, Tile
from engine.core.level import Level
from monsterchase.rules.bitboard import Bitboard
from monsterchase.rules.charms import SNARE, TRIP
from monsterchase.rules.house_rules import HOUSE_RULES
from monsterchase.rules.level_keys import CHARMS, DICE, NAMES
from monsterchase.rules.monsters import STAG, MonsterKind
from monsterchase.rules.own_monsters import OWN_MONSTERS, kinds_in
from monsterchase.rules.pursuit import Pursuit
from monsterchase.rules.tiles import ARROW, BOG, CIRCLE, EXIT, HEART, LANTERN, PRINTED, START

Path = tuple[Tile, ...]  # Begins with the tile that the piece stood on.


class Terrain(Bitboard):
    """All that follows from the map alone."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.hearts, self.arrows, self.exits = self.marked(HEART), self.marked(ARROW), self.marked(EXIT)
        self.firm = self.marked(CIRCLE + ARROW + EXIT)  # It never becomes a bog.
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
        self.kinds = kinds_in(level)  # By letter.
        self.newcomer = self.kinds[STAG.letter]  # What comes from a circle.
        self.monsters = {tile: self.kinds[grid[tile]] for tile in grid.find("".join(self.kinds))}  # At first.
        self.lives = level.rules["lives"]
        self.charms = CHARMS.of(level)  # As the dice wear them.
        # Those that work for a player who moves by each face, and the faces that trip a monster.
        self.move_charms = {face: frozenset(self.charms.get(face, ())) - {TRIP} for face in FACES}
        self.trips = frozenset(face for face, worn in self.charms.items() if TRIP in worn)
        self.names = NAMES.of(level)
        self.bogs = grid.find(BOG)
        has_snare = any(SNARE in worn for worn in self.charms.values())
        self.can_sink = bool(self.bogs) or has_snare
        self.lanterns = grid.find(LANTERN)
        self.exits = grid.find(EXIT)
        self.circles = grid.find(CIRCLE)
        self.hearts = frozenset(grid.find(HEART))
        self.arrows = frozenset(grid.find(ARROW))
        self.can_sink_all = (
            (has_snare or len(self.bogs) >= len(self.monsters))
            and not self.circles
            and not any(kind.floats for kind in self.monsters.values())
        )
        # To sink them all is the only way to win, and it can be done.
        self.is_hunt = (
            self.can_sink
            and not (self.exits or self.last_round or self.circles)
            and not any(kind.floats for kind in self.monsters.values())
        )
        self.has_goal = bool(self.exits or self.last_round or self.is_hunt)  # It can be won.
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
        and not any(key.of(level) for key in (DICE, CHARMS, OWN_MONSTERS))
    )
