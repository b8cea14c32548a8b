"""Small caves of open chambers whose traps can all be worked out from the counts, though not from single ones.

The way to a stair is the puzzle, and the gems are detours from it.
"""

from dataclasses import dataclass, replace
from itertools import count, cycle

from cavegame.levels import shapes
from cavegame.levels.generator import cave_name
from cavegame.levels.house_rules import HOUSE_RULES, THEMES
from cavegame.levels.solver import can_be_emptied, solve
from cavegame.levels.traps import lay_traps
from cavegame.rules.cave import Cave
from cavegame.rules.tiles import SYMBOLS, Kind, around
from engine.core.generation import SeededRandom
from engine.core.grid import EAST, FLOOR, NORTH, SOUTH, STRAIGHT, WALL, WEST, Direction, Grid, Tile
from engine.core.level import Level
from engine.core.words import Plural


@dataclass(frozen=True)
class Recipe:
    traps: float  # Their share of the floor.
    mix: str  # Traps are of these kinds in turn, by their letters.
    gems: int
    lamp: int  # It is cut if it would let every gem be fetched quietly.
    tries: int = 1000  # At laying or moving a trap. With more, more steps need two counts.
    players: int = 2
    plans: tuple[Grid, ...] = shapes.USUAL


RECIPES = {
    "easy": Recipe(0.18, "^", gems=12, lamp=11, tries=300),
    "normal": Recipe(0.22, "^^P", gems=12, lamp=11),
    "hard": Recipe(0.26, "^P^R", gems=12, lamp=11),
}
RULES = {
    "open_dice": True,
    "may_stay": True,
    "counted_draughts": True,
    "capture_hurts": True,
    "look_radius": 1,
}
WHERE_THE_STAIRS_LIE = {
    NORTH: Plural("The stair lies by the north wall.", "There are {count} stairs by the north wall."),
    WEST: Plural("The stair lies by the west wall.", "There are {count} stairs by the west wall."),
    EAST: Plural("The stair lies by the east wall.", "There are {count} stairs by the east wall."),
    SOUTH: Plural("The stair lies by the south wall.", "There are {count} stairs by the south wall."),
}
_ON_END = 0.3  # Seldom, since screens are wide.
_TALLEST = 11
_ROOM = 3  # Steps between gems, beyond which one place is as good as another.
_HARD_ROOM = 0.9  # A tile that takes two counts is as good as one with so much more room.
_GEM = Kind.GEM.row.letters


def draw_style(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """Its size goes by its floor plan."""
    return replace(draw_chambers(rng, RECIPES[difficulty]), theme=rng.pick(THEMES))


def draw_chambers(rng: SeededRandom, recipe: Recipe) -> Level:
    """It needs no guess, and its lamp is too short to fetch every gem quietly."""
    bare = Cave(_turned(rng, rng.pick(recipe.plans)))
    cave = next(filter(None, (_furnished(rng, bare, recipe) for _ in count())))
    lamp = next(each for each in count(recipe.lamp, -1) if not can_be_emptied(cave, recipe.players, each))
    rules = {rule.key: rule.default for rule in HOUSE_RULES} | RULES | {"rounds": lamp, "extra_hp": 1}
    across = next(
        way for way in STRAIGHT if cave.grid[cave.start.step(Direction(-way.right, -way.down))] == WALL
    )
    about = WHERE_THE_STAIRS_LIE[across](len(cave.exits))
    return Level("cavegame", cave_name(rng), cave.grid, rules, "", about, (), SYMBOLS, HOUSE_RULES)


def _turned(rng: SeededRandom, plan: Grid) -> Grid:
    """Mirrored either way or both, and now and then stood on end."""
    across, down = rng.pick((1, -1)), rng.pick((1, -1))
    rows = tuple(row[::across] for row in plan.rows[::down])
    is_on_end = plan.width <= _TALLEST and rng.happens(_ON_END)
    return Grid(tuple(map("".join, zip(*rows, strict=True))) if is_on_end else rows)


def _furnished(rng: SeededRandom, bare: Cave, recipe: Recipe) -> Cave | None:
    """None unless the stairs and most gems lie behind a step that no single count proves."""
    floor = bare.grid.find(FLOOR)
    traps, hard = lay_traps(rng, bare, round(recipe.traps * len(floor)), recipe.tries)
    trapped = bare.grid.painted(dict(zip(rng.shuffled(traps), cycle(recipe.mix))))
    # The solver stops at the last gem, so this shows all the ground that can be worked out.
    everywhere = dict.fromkeys(trapped.find(FLOOR), _GEM)
    behind = solve(Cave(trapped.painted(everywhere))).behind
    free = [tile for tile in everywhere if tile in behind and tile not in around(bare.start)]
    if len(free) < recipe.gems or not all(behind.get(stair) for stair in bare.exits):
        return None
    gems = _gem_places(rng.shuffled(free), hard, bare, recipe.gems)
    if sum(behind[gem] > 0 for gem in gems) <= len(gems) / 2 or max(behind[gem] for gem in gems) < 2:
        return None
    return Cave(trapped.painted(dict.fromkeys(gems, _GEM)))


def _gem_places(free: list[Tile], hard: list[Tile], bare: Cave, wanted: int) -> list[Tile]:
    """Spread out, right up to the stairs, so that even the last turns must choose between a gem and going on."""
    room = {tile: tile.steps_to(bare.start) for tile in free}
    gems: list[Tile] = []
    while len(gems) < wanted:
        gems.append(gem := max(room, key=lambda tile: min(room[tile], _ROOM) + _HARD_ROOM * (tile in hard)))
        room = {tile: min(away, tile.steps_to(gem)) for tile, away in room.items() if tile != gem}
    return gems
