"""Another cave like the one just played, whose map the team has now seen."""

from dataclasses import replace

from cavegame.levels import chambers
from cavegame.levels.generator import RECIPES, draw_level
from cavegame.levels.house_rules import LEAST_SIDE
from cavegame.rules.tiles import KIND_OF, TRAP_LETTERS
from engine.core.generation import SeededRandom
from engine.core.grid import WALL
from engine.core.level import Level
from engine.core.words import tr


def fresh_cave(played: Level, seed: int) -> Level:
    """As long a walk and as thick with traps, with the same house rules and look. One seed gives one cave."""
    if played.rules["counted_draughts"]:
        return _fresh_chambers(played, seed)
    grid = played.grid
    kinds = [KIND_OF[grid[tile]] for tile in grid if grid[tile] != WALL]
    trapped = sum(kind.is_trap for kind in kinds) / len(kinds)
    difficulty = min(RECIPES, key=lambda name: abs(RECIPES[name].traps - trapped))
    # A maze is about half rock. A cave that is mostly rock would give a far longer game at its own size.
    scale = min(1, (2.2 * len(kinds) / (grid.width * grid.height)) ** 0.5)
    width, height = (max(LEAST_SIDE, round(side * scale)) for side in (grid.width, grid.height))
    name, drawn = draw_level(SeededRandom(seed, f"{played.game} level"), width, height, difficulty)
    description = tr("Nobody has seen this cave before.")
    return replace(
        played, name=name, grid=drawn, description=description, author="", story="", ending="", medals=()
    )


def _fresh_chambers(played: Level, seed: int) -> Level:
    """Counts are of no use in a maze. The lamp, if there is one, is cut to fit the new cave."""
    traps = len(played.grid.find(TRAP_LETTERS)) / sum(played.grid[tile] != WALL for tile in played.grid)
    recipe = min(chambers.RECIPES.values(), key=lambda recipe: abs(recipe.traps - traps))
    drawn = chambers.draw_chambers(SeededRandom(seed, f"{played.game} chambers"), recipe)
    rules = {**played.rules, "rounds": played.rules["rounds"] and drawn.rules["rounds"]}
    return replace(drawn, rules=rules, theme=played.theme, pictures=played.pictures)
