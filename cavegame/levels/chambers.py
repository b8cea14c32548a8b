"""Small caves of open chambers whose traps can all be worked out from the counts, though not from single ones.

The gems follow from the traps by a law, so each trap that is worked out shows where to go next.
"""

from dataclasses import dataclass, replace
from itertools import count, cycle

from cavegame.levels import laws, shapes
from cavegame.levels.generator import cave_name
from cavegame.levels.house_rules import HOUSE_RULES, THEMES
from cavegame.levels.laws import Law
from cavegame.levels.solver import can_be_emptied, solve
from cavegame.levels.traps import Wanted, lay_traps
from cavegame.rules.cave import Cave
from cavegame.rules.tiles import SYMBOLS, Kind
from engine.core.generation import SeededRandom
from engine.core.grid import FLOOR, NORTH, SOUTH, Direction, Grid
from engine.core.level import Level
from engine.core.words import Message


@dataclass(frozen=True)
class Recipe:
    traps: float  # Their share of the floor, at most.
    mix: str  # Traps are of these kinds in turn, by their letters.
    pair_steps: int  # How often no single count should do.
    tries: int  # At laying or moving a trap. With more, the cave comes nearer to what is wanted.
    law: Law = laws.BETWEEN
    ahead: Direction = SOUTH  # Or north: from the start to the stairs.
    width: int = 10
    lamp: int = 8  # It is cut if it would let every gem be fetched quietly.
    players: int = 2


RECIPES = {
    "easy": Recipe(0.22, "^", 2, 400, laws.BEHIND[SOUTH]),
    "normal": Recipe(0.26, "^^P", 3, 1000, laws.POINTED_AT),
    "hard": Recipe(0.28, "^P^R", 5, 1500, laws.TWO_SIDES, NORTH),
}
RULES = {
    "open_dice": True,
    "may_stay": True,
    "counted_draughts": True,
    "capture_hurts": True,
    "look_radius": 1,
}
_STAIRS_LIE = {
    SOUTH: Message("Stairs lie {rows} rows south: straight on, {west} west and {east} east."),
    NORTH: Message("Stairs lie {rows} rows north: straight on, {west} west and {east} east."),
}
_GEMS, _ENOUGH_GEMS = 0.26, 0.22  # Their share of the floor.
_FEWEST_GEMS, _FEWEST_PAIR_STEPS = 8, 2
_PATIENCE = 2  # After so many failures a gem and a step fewer will do, so that no cave is long in coming.


def draw_style(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """Its size goes by its recipe."""
    return replace(draw_chambers(rng, RECIPES[difficulty]), theme=rng.pick(THEMES))


def draw_chambers(rng: SeededRandom, recipe: Recipe) -> Level:
    """It needs no guess, and its lamp is too short to fetch every gem quietly."""
    cave = next(filter(None, (_furnished(rng, recipe, failed // _PATIENCE) for failed in count())))
    lamp = next(each for each in count(recipe.lamp, -1) if not can_be_emptied(cave, recipe.players, each))
    rules = {rule.key: rule.default for rule in HOUSE_RULES} | RULES | {"rounds": lamp, "extra_hp": 1}
    about = where_the_stairs_lie(cave)
    return Level("cavegame", cave_name(rng), cave.grid, rules, "", about, (), SYMBOLS, HOUSE_RULES)


def where_the_stairs_lie(cave: Cave) -> str:
    """Exactly, so that the way out can be planned and is never found by luck."""
    start, (west, _, east) = cave.start, cave.exits
    words = _STAIRS_LIE[SOUTH if west.row > start.row else NORTH]
    return words(rows=shapes.DEPTH, west=start.column - west.column, east=east.column - start.column)


def _furnished(rng: SeededRandom, recipe: Recipe, slack: int) -> Cave | None:
    """None unless the stairs and most gems lie behind a step that no single count proves."""
    plan = shapes.floor_plan(rng, recipe.width)
    bare = Grid(plan.rows[:: recipe.ahead.down])
    floor = len(bare.find(FLOOR))
    wanted = Wanted(recipe.law, round(recipe.traps * floor), round(_GEMS * floor), recipe.pair_steps)
    traps = lay_traps(rng, Cave(bare), wanted, recipe.tries)
    trapped = bare.painted(dict(zip(rng.shuffled(traps), cycle(recipe.mix))))
    cave = Cave(trapped.painted(dict.fromkeys(recipe.law.gems(trapped), Kind.GEM.row.letters)))
    solution = solve(cave)
    if solution.needs_guess or laws.law_obeyed(cave.grid) != recipe.law:
        return None
    is_rich = len(cave.gems) >= max(_FEWEST_GEMS, round(_ENOUGH_GEMS * floor) - slack)
    is_as_hard = (
        max(_FEWEST_PAIR_STEPS, recipe.pair_steps - slack)
        <= solution.pair_steps
        <= recipe.pair_steps + 1 + slack
    )
    are_stairs_behind = all(solution.behind.get(stair, 1) for stair in cave.exits)
    are_gems_behind = sum(solution.behind[gem] > 0 for gem in cave.gems) > len(cave.gems) / 2
    return cave if is_rich and is_as_hard and are_stairs_behind and are_gems_behind else None
