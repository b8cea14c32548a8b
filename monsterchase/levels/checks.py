"""What makes a board unplayable, and what deserves a warning."""

from collections.abc import Iterator
from functools import partial

from engine.core.chance import FACES
from engine.core.grid import EIGHT_WAYS, WALL, Grid, Tile
from engine.core.level import Fault, Level
from engine.core.paths import distances
from engine.core.words import count
from monsterchase.rules.monsters import BY_LETTER, STAG
from monsterchase.rules.tiles import ARROW, CIRCLE, EXIT, HEART, LANTERN, MONSTERS, START, kind_at

SOLVER_WORK = 5000


def check_level(level: Level) -> Iterator[Fault]:
    """Each check counts on those before it, so the first to find an error is the last."""
    for check in (_check_start, _check_ways, _check_dice, _warn_of_idle_tiles, _warn_if_unsolvable):
        faults = list(check(level))
        yield from faults
        if not all(fault.warning for fault in faults):
            return


def _check_start(level: Level) -> Iterator[Fault]:
    grid = level.grid
    starts, circles = grid.find(START), grid.find(CIRCLE)
    extra = circles[2] if len(circles) > 2 else None
    if len(starts) > 1:
        yield Fault(
            f"A board has one start (P) at most, and this one has {len(starts)}. Keep one.", starts[1]
        )
    elif not starts and len(circles) != 2:
        cure = {0: "Add two, or a start (P) and a monster.", 1: "Add an O."}.get(
            len(circles), "Take the others away."
        )
        yield Fault(f"A board needs exactly two circles (O), and this one has {len(circles)}. {cure}", extra)
    elif len(circles) not in (0, 2):
        yield Fault(
            f"A board with a start (P) has two circles (O) or none, and this one has {len(circles)}. "
            + ("Take the others away." if extra else "Add another, or take it away."),
            extra or circles[0],
        )
    elif starts and not grid.find(MONSTERS):
        yield Fault(
            "A board with a start (P) needs a monster. Add a stag (M), wolf (W), spider (S) or ghost (G).",
            starts[0],
        )


def _starts(grid: Grid) -> tuple[Tile, ...]:
    return grid.find(START) or grid.find(CIRCLE)


def _check_ways(level: Level) -> Iterator[Fault]:
    grid = level.grid
    circles, goals = grid.find(CIRCLE), grid.find(LANTERN + EXIT)

    def steps(tile: Tile) -> tuple[Tile, ...]:
        return grid.open_neighbours(tile, STAG.ways)

    if circles and circles[1] not in distances(circles[:1], steps):
        yield Fault(
            f"No monster can walk from the circle at {circles[0]} to the circle at {circles[1]}. "
            "Open a way between them.",
            circles[1],
        )
    if goals and not grid.find(EXIT):
        yield Fault("Lanterns open an exit, and this board has none. Add an exit (E).", goals[0])
    in_reach = distances(_starts(grid), steps) if goals else {}
    for tile in goals:
        if tile not in in_reach:
            name = kind_at(grid, tile).value.name
            yield Fault(f"There is no way from the start to the {name} at {tile}. Open one.", tile)


def _check_dice(level: Level) -> Iterator[Fault]:
    if not level.dice:
        return
    grid = level.grid
    if circles := grid.find(CIRCLE):
        yield Fault(
            "A level that lists its dice needs a start (P) and no circles (O). Take them away.",
            circles[0],
        )
        return
    if level.rules["rounds"]:
        yield Fault(
            "A level that lists its dice lasts as many rounds as the list. Take 'rounds' away.", key="rounds"
        )
    wanted = 1 + len(grid.find(MONSTERS))
    for number, dice in enumerate(level.dice, 1):
        if len(dice) != wanted or not set(dice) <= set(FACES):
            yield Fault(
                f"Round {number} of 'dice' is {list(dice)}. Give {wanted} dice from 1 to 6: "
                f"one for you, and {wanted - 1} for the {count(wanted - 1, 'monster').split()[1]}.",
                key="dice",
                item=number - 1,
            )
            return


def _warn_of_idle_tiles(level: Level) -> Iterator[Fault]:
    grid = level.grid
    in_reach = distances(_starts(grid), lambda tile: _player_steps(grid, tile))
    for tile in grid.find(HEART + ARROW + LANTERN + EXIT):
        if tile not in in_reach:
            name = kind_at(grid, tile).value.name
            yield Fault(f"Nobody can reach the {name} at {tile}. Open a way to it.", tile, warning=True)
    for letter, kind in BY_LETTER.items():
        if (monsters := grid.find(letter)) and not kind.climbs:
            ground = distances(_starts(grid), partial(grid.open_neighbours, ways=kind.ways))
            for tile in monsters:
                if tile not in ground:
                    yield Fault(
                        f"The {kind.name} at {tile} has no way to the player. Open one.", tile, warning=True
                    )


def _warn_if_unsolvable(level: Level) -> Iterator[Fault]:
    if level.dice:
        from monsterchase.levels.solver import solutions  # The main menu does not wait for the rules.

        solved = solutions(level, limit=1, work=SOLVER_WORK)
        if solved.complete:
            yield Fault(
                "This puzzle has no solution. Change a die, or move a monster further off.",
                warning=True,
                key="dice",
            )


def _player_steps(grid: Grid, tile: Tile) -> Iterator[Tile]:
    yield from grid.open_neighbours(tile)
    if grid[tile] == ARROW:
        for way in EIGHT_WAYS:
            over = tile.step(way)
            if grid[over] != WALL and grid[over.step(way)] != WALL:
                yield over.step(way)
