"""New puzzles without end. Each has exactly one solution, and nothing on its board that plays no part.

Pieces and dice are scattered, and then one thing is changed at a time until a single solution is left.
"""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.core.chance import FACES
from engine.core.generation import SeededRandom
from engine.core.grid import FLOOR, WALL, Grid, Tile
from engine.core.level import Level
from engine.core.rules import Setup
from engine.core.words import tr
from monsterchase.ai.bots import greedy_turns
from monsterchase.ai.turns import at_choice, turns
from monsterchase.levels.checks import check_level
from monsterchase.levels.generator import blank_level, place_name
from monsterchase.levels.solver import Solution, solutions
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.charms import Charm
from monsterchase.rules.house_rules import THEMES
from monsterchase.rules.level_keys import CHARMS, DICE
from monsterchase.rules.state import Ending, Phase, State
from monsterchase.rules.tiles import ARROW, BOG, EXIT, HEART, LANTERN, START

PROPS = WALL + HEART + ARROW + LANTERN + BOG  # What can be taken off a board and leave a puzzle.
WEEK = ("easy", "normal", "normal", "normal", "normal", "hard", "hard")  # From Monday.
TWEAKS = 40  # Of one layout, before another is drawn.
COUNTED = 12  # Solutions. More than so many are all equally bad.


@dataclass(frozen=True)
class Recipe:
    width: int
    height: int
    rounds: int
    monsters: tuple[str, ...]  # For each monster, the letters that it may have.
    tiles: str  # Scattered at first. Those that play no part are taken off again.
    tempting: int = 3  # At least so many tiles are safe in the first round.
    beats_greedy: bool = True


RECIPES = {
    "easy": Recipe(6, 5, 2, ("MW", "WSG"), "EXXXXHA", beats_greedy=False),
    "normal": Recipe(7, 5, 3, ("MW", "WSG"), "EXXXXXXHHA"),
    "hard": Recipe(7, 6, 4, ("MW", "WSG"), "ELXXXXXXXHHAA", tempting=4),
}


def new_puzzle(seed: int, difficulty: str) -> Level:
    rng = SeededRandom(seed, "monsterchase puzzle")  # In English: a seed.
    return draw_puzzle(rng, RECIPES[difficulty])


def daily_puzzle(day: datetime.date) -> Level:
    """The same for everyone. The weekend's are the hardest."""
    return replace(_puzzle_of(day), description=tr("The puzzle for {day}.", day=day.isoformat()))


@lru_cache(1)
def _puzzle_of(day: datetime.date) -> Level:
    rng = SeededRandom(day.toordinal(), "monsterchase daily")  # In English: a seed.
    return draw_puzzle(rng, RECIPES[WEEK[day.weekday()]])


def draw_puzzle(rng: SeededRandom, recipe: Recipe) -> Level:
    while True:
        if (found := _one_solution(rng, recipe)) and _is_good(puzzle := _pared(found), recipe):
            return replace(
                puzzle,
                name=place_name(rng),
                theme=rng.pick(THEMES),
                description=tr("There is just one way to win."),
            )


def _one_solution(rng: SeededRandom, recipe: Recipe) -> Level | None:
    """Changes one thing at a time, and keeps each change that brings it no further from a single solution."""
    blank = Grid((FLOOR * recipe.width,) * recipe.height)
    letters = START + "".join(map(rng.pick, recipe.monsters)) + recipe.tiles
    grid = blank.painted(dict(zip(rng.shuffled(blank), letters, strict=False)))
    if any(goal.steps_to(grid.find(START)[0]) < recipe.width - 2 for goal in grid.find(EXIT)):
        return None
    dice = tuple(
        tuple(rng.pick(FACES) for _ in range(1 + len(recipe.monsters))) for _ in range(recipe.rounds)
    )
    level = DICE.put(blank_level(grid, shared_dice=True, hearts_burn=True), dice)
    many = len(solutions(level, COUNTED).found)
    for _ in range(TWEAKS):
        if many <= 1:
            return level if many else None
        tweaked = _tweaked(rng, level)
        if 0 < (now := len(solutions(tweaked, min(COUNTED, many + 1)).found)) <= many:
            level, many = tweaked, now
    return None


def _tweaked(rng: SeededRandom, level: Level) -> Level:
    grid = level.grid
    if rng.happens(0.5):
        dice = [list(rolled) for rolled in DICE.of(level)]
        rng.pick(dice)[rng.pick(range(len(dice[0])))] = rng.pick(FACES)
        return DICE.put(level, tuple(map(tuple, dice)))
    moved = rng.pick([tile for tile in grid if grid[tile] not in FLOOR + START + EXIT])
    return replace(level, grid=grid.painted({moved: FLOOR, rng.pick(grid.find(FLOOR)): grid[moved]}))


def _answer(level: Level) -> tuple[Solution, ...]:
    return solutions(level, 2).found


def _pared(level: Level) -> Level:
    while idle := next(idle_props(level), None):
        level = replace(level, grid=level.grid.painted({idle: FLOOR}))
    return level


def idle_props(level: Level) -> Iterator[Tile]:
    """Those without which the puzzle has the same answer."""
    grid, answer = level.grid, _answer(level)
    props = grid.find(PROPS if grid.find(LANTERN) else PROPS + EXIT)
    return (tile for tile in props if _answer(replace(level, grid=grid.painted({tile: FLOOR}))) == answer)


def idle_monsters(level: Level) -> Iterator[Tile]:
    """Those that could sleep through the puzzle and leave its answer the same."""
    monsters, answer = Board(level).monsters, _answer(level)
    for tile, kind in monsters.items():
        kinds = list((monsters | {tile: replace(kind, steps=(0,) * len(FACES))}).values())
        if solutions(level, 2, kinds=kinds).found == answer:
            yield tile


def idle_charms(level: Level) -> Iterator[Charm]:
    faces = CHARMS.of(level)
    for face, worn in faces.items():
        for charm in worn:
            fewer = {**faces, face: tuple(other for other in worn if other is not charm)}
            if _answer(CHARMS.put(level, fewer)) == _answer(level):
                yield charm


def _is_good(level: Level, recipe: Recipe) -> bool:
    solved, first = solutions(level, 2), at_choice(rules.opening(Setup(level))[0])
    return (
        solved.complete
        and [len(line) for line in solved.found] == [recipe.rounds]
        and all(level.grid.find(goal) for goal in EXIT + LANTERN if goal in recipe.tiles)
        and len(level.grid.find(PROPS)) >= min(recipe.rounds, len(recipe.tiles) - 1)
        and len({turn.end for turn in turns(first) if not turn.risk}) >= recipe.tempting
        and not (recipe.beats_greedy and greedy_can_win(first))
        and not any(idle_monsters(level))
        and not any(check_level(level))
    )


def greedy_can_win(state: State) -> bool:
    """In a puzzle, however its ties fall."""
    state = at_choice(state)
    if state.phase is Phase.OVER:
        return state.result is Ending.WON
    moves = {turn.first_move(state) for turn in greedy_turns(state)}
    return any(greedy_can_win(rules.apply(state, move)[0]) for move in moves)
