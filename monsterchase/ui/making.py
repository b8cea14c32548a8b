"""What the editor offers a maker of Monster Chase levels."""

from dataclasses import replace
from types import MappingProxyType

from engine.core.grid import FLOOR, Grid
from engine.core.level import Level
from engine.core.paths import distances
from engine.scenes.maker_guide import MakerGuide, Role
from engine.ui.render.photos import FOE
from monsterchase.rules.monsters import BY_LETTER
from monsterchase.rules.tiles import CIRCLE, EXIT, HEART, LANTERN, MONSTERS, START, Kind

ENDLESS = "Goal: stay alive for as long as you can"
OUTLAST = "Goal: stay alive to the last round"
ESCAPE = "Goal: reach the exit"
LIGHT_UP = "Goal: light the lanterns, then reach the exit"
USUAL_ROUNDS = 8
STARTER = (
    "........M.",
    "..........",
    "..H....E..",
    ".....H....",
    "..........",
    "...H...H..",
    ".P........",
    "..........",
)
STAG = Kind.STAG.value.letters


class ChaseMakerGuide(MakerGuide):
    roles = MappingProxyType(
        {
            "player": Role("The hero", START),
            **{kind.name: Role(f"The {kind.name}", letter, FOE) for letter, kind in BY_LETTER.items()},
            "heart": Role("Hearts", HEART),
            "lantern": Role("Lanterns", LANTERN),
            "exit": Role("The exit", EXIT),
        }
    )

    def starter(self, blank: Level) -> Level:
        """An easy one with an exit, since a level that can be won leads on to the next."""
        return replace(blank, grid=Grid(STARTER), rules={**blank.rules, "shared_dice": True})

    def goals(self, level: Level) -> tuple[str, ...]:
        return (OUTLAST, ESCAPE, LIGHT_UP) if level.dice else (ENDLESS, OUTLAST, ESCAPE, LIGHT_UP)

    def goal(self, level: Level) -> str:
        if level.grid.find(EXIT):
            return LIGHT_UP if level.grid.find(LANTERN) else ESCAPE
        return OUTLAST if level.dice or level.rules["rounds"] else ENDLESS

    def with_goal(self, level: Level, goal: str) -> Level:
        grid = _without_circles(level.grid) if level.dice else level.grid
        needed = {ESCAPE: EXIT, LIGHT_UP: EXIT + LANTERN}.get(goal, "")
        for letter in EXIT + LANTERN:
            if letter not in needed:
                grid = grid.painted(dict.fromkeys(grid.find(letter), FLOOR))
            elif not grid.find(letter):
                grid = _put_far_away(grid, letter)
        rounds = level.rules["rounds"] or USUAL_ROUNDS if goal == OUTLAST and not level.dice else 0
        return replace(level, grid=grid, rules={**level.rules, "rounds": rounds})

    def medal_unit(self, level: Level) -> str:
        return "rounds" if level.ranks_by_rounds else "points"

    def dice_a_round(self, level: Level) -> int:
        return 1 + len(level.grid.find(MONSTERS))


def _without_circles(grid: Grid) -> Grid:
    """In a puzzle everybody is on the map from the start."""
    pieces = [] if grid.find(START) else [START, STAG]
    return grid.painted({tile: pieces.pop(0) if pieces else FLOOR for tile in grid.find(CIRCLE)})


def _put_far_away(grid: Grid, letter: str) -> Grid:
    steps = distances(grid.find(START + CIRCLE + EXIT), grid.open_neighbours)
    free = [tile for tile in steps if grid[tile] == FLOOR]
    return grid.painted({max(free, key=steps.__getitem__): letter}) if free else grid
