"""Caves of open chambers whose traps can all be worked out from the counts, though not from single ones.

The stair lies straight across from the start, so the team always knows which way to go. The jail, the gems and some
spikes lie in niches in the walls. A cave is drawn from west to east, and turned at the end.
"""

from dataclasses import dataclass, replace
from functools import partial
from itertools import count, cycle, islice, product
from math import inf

from cavegame.levels.generator import cave_name
from cavegame.levels.house_rules import HOUSE_RULES, THEMES
from cavegame.levels.solver import quiet_rounds, safe_sides, solve
from cavegame.rules.cave import Cave
from cavegame.rules.sounds import ONE_ROLL
from cavegame.rules.tiles import KIND_OF, SYMBOLS, Kind, around
from engine.core.generation import SeededRandom
from engine.core.grid import EAST, FLOOR, NORTH, SOUTH, STRAIGHT, WALL, WEST, Direction, Grid, Tile
from engine.core.level import Level
from engine.core.paths import distances
from engine.core.words import Message


@dataclass(frozen=True)
class Recipe:
    length: int  # Of the floor, from the start to the stair.
    breadth: int
    traps: int
    mix: str  # Traps are of these kinds in turn, by their letters.
    gems: int
    lamp: int  # It is cut if it would let every gem be fetched quietly.
    pair_steps: int = 3  # How often, at least, no single count will do.
    players: int = 2


RECIPES = {
    "easy": Recipe(6, 9, traps=10, mix="^", gems=7, lamp=16, pair_steps=2),
    "normal": Recipe(7, 9, traps=13, mix="^^P", gems=7, lamp=17),
    "hard": Recipe(7, 10, traps=16, mix="^P^R", gems=7, lamp=17, pair_steps=4),
}
RULES = {
    "open_dice": True,
    "may_stay": True,
    "counted_draughts": True,
    "capture_hurts": True,
    "look_radius": 1,
}
WHERE_THE_STAIR_LIES = {
    NORTH: Message("The stair lies due north. Gems lie in niches in the walls."),
    WEST: Message("The stair lies due west. Gems lie in niches in the walls."),
    EAST: Message("The stair lies due east. Gems lie in niches in the walls."),
    SOUTH: Message("The stair lies due south. Gems lie in niches in the walls."),
}
_CHAMBER = 3  # Its least breadth.
_PARTITION = 2  # Tiles of rock between two chambers. The rest is open.
_DECOYS = 2  # Niches that hold spikes.
_LAIR_AWAY = ONE_ROLL + 3  # Steps from the start, so that a quiet first turn is safe.
_DETOUR = 2  # Steps that traps may add to the way to the stair.
_TRIES = 90  # At laying or moving a trap, before a new cave is dug.


def draw_style(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """Its size goes by the difficulty."""
    return replace(draw_chambers(rng, RECIPES[difficulty]), theme=rng.pick(THEMES))


def draw_chambers(rng: SeededRandom, recipe: Recipe) -> Level:
    """It needs no guess, and its lamp is too short to fetch every gem quietly."""
    way = rng.pick(STRAIGHT)
    cave = next(found for _ in count() if (found := _try_cave(rng, recipe, way)))
    lamp = int(min(recipe.lamp, quiet_rounds(cave, recipe.players) - 1))
    rules = {rule.key: rule.default for rule in HOUSE_RULES} | RULES | {"rounds": lamp, "extra_hp": 1}
    about = WHERE_THE_STAIR_LIES[way]()
    return Level("cavegame", cave_name(rng), cave.grid, rules, "", about, (), SYMBOLS, HOUSE_RULES)


def _try_cave(rng: SeededRandom, recipe: Recipe, way: Direction) -> Cave | None:
    grid = _furnish(rng, _dig(rng, recipe))
    for kind in [Kind.GEM] * recipe.gems + [Kind.SPIKES] * _DECOYS:
        grid = _add_niche(rng, grid, kind)
    return _lay_traps(rng, Cave(_turned(grid, way)), recipe)


def _dig(rng: SeededRandom, recipe: Recipe) -> Grid:
    """One hall, parted into chambers by short walls, so there is always a way round the monster."""
    rows, columns = range(1, recipe.breadth + 1), range(1, recipe.length + 1)
    floor = {Tile(row, column) for row, column in product(rows, columns)}
    for row in rows[_CHAMBER : 1 - _CHAMBER : _CHAMBER + 1]:
        # Against the far wall, or with a doorway at least two tiles wide on either side.
        first = rng.pick([len(columns) - _PARTITION, *range(2, len(columns) - _PARTITION - 1)])
        floor -= {Tile(row, column) for column in columns[first : first + _PARTITION]}
    rock = Grid((WALL * (recipe.length + 2),) * (recipe.breadth + 2))
    return rock.painted(dict.fromkeys(floor, FLOOR))


def _furnish(rng: SeededRandom, grid: Grid) -> Grid:
    """The jail is beside the start, so a prisoner comes out on known ground. The lair hears every noise."""
    row = rng.pick([each for each in range(2, grid.height - 2) if WALL not in grid.rows[each][1:-1]])
    start, stair = Tile(row, 0), Tile(row, grid.width - 1)
    jail = Tile(rng.pick([each for each in (row - 2, row + 2) if 0 < each < grid.height - 1]), 0)
    middle = Tile(grid.height // 2, grid.width // 2)
    floor = rng.shuffled(grid.find(FLOOR))
    lair = min(floor, key=lambda tile: (max(0, _LAIR_AWAY - tile.steps_to(start)), tile.steps_to(middle)))
    places = {start: Kind.START, stair: Kind.EXIT, jail: Kind.JAIL, lair: Kind.LAIR}
    return grid.painted({tile: kind.row.letters for tile, kind in places.items()})


def _add_niche(rng: SeededRandom, grid: Grid, kind: Kind) -> Grid:
    """In the outer wall, as far as may be from the start and the other niches, if there is room."""
    taken = grid.find(
        "".join(letter for letter, each in KIND_OF.items() if each not in (Kind.PATH, Kind.LAIR))
    )
    walls = ((mouth.step(way), mouth) for mouth in grid.find(FLOOR) for way in STRAIGHT)
    fit = (tile for tile, mouth in walls if grid[tile] == WALL and grid.open_neighbours(tile) == (mouth,))
    niche = max(rng.shuffled(fit), key=lambda tile: min(map(tile.steps_to, taken)), default=None)
    return grid.painted({niche: kind.row.letters}) if niche else grid


def _lay_traps(rng: SeededRandom, bare: Cave, recipe: Recipe) -> Cave | None:
    """Lays or moves one at a time, and keeps each change that leaves the cave no farther from its recipe."""
    barred = {*around(bare.jail), *around(bare.start)}
    barred |= {mouth for goal in (*bare.exits, *bare.gems) for mouth in bare.open_sides(goal)}
    places = rng.shuffled(tile for tile in bare.grid.find(FLOOR) if tile not in barred)
    laid: list[Tile] = []
    least = _shortfall(bare, recipe)
    for tile in (each for each in islice(cycle(places), _TRIES) if each not in laid):
        is_full = len(laid) + len(bare.traps) >= recipe.traps
        tried = [*(rng.shuffled(laid)[1:] if is_full else laid), tile]
        cave = bare.with_traps(dict(zip(tried, cycle(recipe.mix))))
        if (short := _shortfall(cave, recipe)) == 0:
            return cave
        if short <= least and short < inf:
            laid, least = tried, short
    return None


def _shortfall(cave: Cave, recipe: Recipe) -> float:
    """The stair should lie behind one step by two counts, and two thirds of the gems behind one or more."""
    (stair,) = cave.exits
    way = distances([cave.start], partial(safe_sides, cave)).get(stair, inf)
    if way > cave.start.steps_to(stair) + _DETOUR:
        return inf
    solution = solve(cave)
    if solution.needs_guess:
        return inf
    easy_gems = sum(not solution.behind[gem] for gem in cave.gems)
    lacks = (
        recipe.traps - len(cave.traps),
        recipe.pair_steps - solution.pair_steps,
        easy_gems - len(cave.gems) // 3,
        abs(1 - solution.behind[stair]),
    )
    return sum(max(0, lack) for lack in lacks)


def _turned(grid: Grid, way: Direction) -> Grid:
    """So that what lay to the east lies that way."""
    rows = tuple(row[:: way.right + way.down] for row in grid.rows)
    return Grid(tuple(map("".join, zip(*rows, strict=True))) if way.down else rows)
