"""Small caves of open chambers whose traps can all be worked out from the counts, though not from single ones.

The way to a stair is the puzzle, and the gems are detours from it.
"""

from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count, cycle, islice
from math import inf

from cavegame.levels import shapes
from cavegame.levels.generator import cave_name
from cavegame.levels.house_rules import HOUSE_RULES, THEMES
from cavegame.levels.solver import Solution, can_be_emptied, safe_sides, solve
from cavegame.rules.cave import Cave
from cavegame.rules.tiles import SYMBOLS, Kind, around
from engine.core.generation import SeededRandom
from engine.core.grid import EAST, FLOOR, NORTH, SOUTH, STRAIGHT, WALL, WEST, Direction, Grid, Tile
from engine.core.level import Level
from engine.core.paths import distances, shortest_path
from engine.core.words import Plural


@dataclass(frozen=True)
class Recipe:
    traps: float  # Their share of the floor.
    mix: str  # Traps are of these kinds in turn, by their letters.
    gems: int
    lamp: int  # It is cut if it would let every gem be fetched quietly.
    pair_steps: int = 3  # How often, at least, no single count will do.
    players: int = 2
    plans: tuple[Grid, ...] = shapes.USUAL


RECIPES = {
    "easy": Recipe(0.18, "^", gems=12, lamp=11, pair_steps=2),
    "normal": Recipe(0.22, "^^P", gems=12, lamp=11),
    "hard": Recipe(0.25, "^P^R", gems=12, lamp=11, pair_steps=4),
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
_ROOMIEST = 3  # Each gem goes on one of so many tiles that lie farthest from the rest.
_DETOUR = 2  # Steps that traps may add to the way from any tile to the stair.
_WEIGHTY = 2  # A trap too few, or a gem too many out of reach, counts for so many other shortfalls.
_ZEROS = 6  # Counts of 0. Each is a step that needs no thought.
_TRIES = 200  # At laying or moving a trap, before the gems are laid afresh.


def draw_style(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """Its size goes by its floor plan."""
    return replace(draw_chambers(rng, RECIPES[difficulty]), theme=rng.pick(THEMES))


def draw_chambers(rng: SeededRandom, recipe: Recipe) -> Level:
    """It needs no guess, and its lamp is too short to fetch every gem quietly."""
    plan = _turned(rng, rng.pick(recipe.plans))
    # Each attempt settles for a little less than the last, so that no seed takes long.
    attempts = (_lay_traps(rng, _lay_gems(rng, plan, recipe), recipe, slack) for slack in count())
    cave = next(filter(None, attempts))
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
    return Grid(tuple(map("".join, zip(*rows, strict=True))) if rng.happens(_ON_END) else rows)


def _lay_gems(rng: SeededRandom, plan: Grid, recipe: Recipe) -> Cave:
    """Spread out, so that most turns feel one and must choose between it and going on."""
    bare = Cave(plan)
    free = rng.shuffled(tile for tile in plan.find(FLOOR) if tile not in around(bare.start))
    free.sort(key=lambda tile: len(bare.open_sides(tile)))  # Of equal places, those along the walls.
    gems: list[Tile] = []
    while len(gems) < recipe.gems:
        room = distances([bare.start, *bare.exits, *gems], bare.open_sides)
        gems.append(rng.pick(sorted(free, key=room.__getitem__, reverse=True)[:_ROOMIEST]))
    return Cave(plan.painted(dict.fromkeys(gems, Kind.GEM.row.letters)))


def _lay_traps(rng: SeededRandom, bare: Cave, recipe: Recipe, slack: int) -> Cave | None:
    """Lays or moves one at a time, and keeps each change that leaves the cave no farther from its recipe."""
    barred = {*around(bare.jail), *around(bare.start)}
    floor = bare.grid.find(FLOOR)
    places = rng.shuffled(tile for tile in floor if tile not in barred)
    wanted = round(recipe.traps * (len(floor) + len(bare.gems)))
    bare_steps = distances(bare.exits, bare.open_sides)
    from_start = distances([bare.start], bare.open_sides)
    laid: list[Tile] = []
    best, least = bare, inf
    for tile in (each for each in islice(cycle(places), _TRIES) if each not in laid):
        tried = [*(rng.shuffled(laid)[1:] if len(laid) == wanted else laid), tile]
        cave = bare.with_traps(dict(zip(tried, cycle(recipe.mix))))
        if not _is_passable(cave, bare_steps):
            continue
        short = _WEIGHTY * (wanted - len(tried)) + _shortfall(cave, recipe, from_start)
        if short <= least and short < inf and not solve(cave).needs_guess:
            best, laid, least = cave, tried, short
            if not short:
                break
    return best if least <= slack + 1 and _is_a_puzzle(best) else None


def _is_a_puzzle(cave: Cave) -> bool:
    """The least that any cave must ask, however long the search has taken."""
    solution = solve(cave)
    hard_gems = sum(solution.behind[gem] > 0 for gem in cave.gems)
    return (
        solution.pair_steps > 1 and _steps_to_a_stair(cave, solution) > 0 and hard_gems > len(cave.gems) / 2
    )


def _steps_to_a_stair(cave: Cave, solution: Solution) -> int:
    return min(solution.behind[stair] for stair in cave.exits if stair in solution.behind)


def _is_passable(cave: Cave, bare_steps: dict[Tile, int]) -> bool:
    """No deep pocket to walk back out of, and no tile on which the monster could bar the way to the stair."""
    sides = cache(partial(safe_sides, cave))
    out = distances(cave.exits, sides)
    if any(steps > bare_steps[tile] + _DETOUR for tile, steps in out.items()):
        return False

    def way_round(barred: Tile | None) -> tuple[Tile, ...]:
        way = shortest_path(
            cave.start, cave.exits.__contains__, lambda tile: () if tile == barred else sides(tile)
        )
        return way or ()

    return cave.start in out and all(map(way_round, way_round(None)[1:-1]))


def _shortfall(cave: Cave, recipe: Recipe, from_start: dict[Tile, int]) -> float:
    """For a team that never turns back: the lamp leaves no time to come round from behind.

    It should reach the stair and most gems, but the stair and half of the gems only after a step by two counts.
    """

    def onward(tile: Tile) -> list[Tile]:
        return [side for side in cave.open_sides(tile) if from_start[side] > from_start[tile]]

    solution = solve(cave, onward)
    if solution.behind.keys().isdisjoint(cave.exits):
        return inf
    easy_gems = sum(solution.behind.get(gem) == 0 for gem in cave.gems)
    zeros = sum(not cave.traps_around(tile) for tile in solution.behind)
    lacks = (
        (len(solution.out_of_reach) - len(cave.gems) // 3) * _WEIGHTY,
        (zeros - _ZEROS) / 3,
        recipe.pair_steps - solution.pair_steps,
        easy_gems - len(cave.gems) // 2,
        1 - _steps_to_a_stair(cave, solution),
    )
    return sum(max(0, lack) for lack in lacks)
