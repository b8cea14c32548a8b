"""What a Cave Game level may hold."""

from collections.abc import Iterator

from cavegame.rules.cave import Cave
from cavegame.rules.tiles import HOLES, SYMBOLS
from engine.core.grid import WALL, Grid, Tile
from engine.core.level import Fault, Level
from engine.core.paths import distances
from engine.core.words import count


def check_level(level: Level) -> Iterator[Fault]:
    miscounted = list(_check_counts(level.grid))
    yield from miscounted
    yield from _check_neighbours(level.grid)
    if not miscounted:
        yield from _check_routes(Cave(level.grid))


def _check_counts(grid: Grid) -> Iterator[Fault]:
    for letter, name in ((symbol.letters, symbol.name) for symbol in SYMBOLS if symbol.single):
        found = grid.find(letter)
        if not found:
            yield Fault(f"The cave has no {name}. Put one {letter} on the map.")
        elif len(found) > 1:
            yield Fault(f"The cave has {count(len(found), name)} ({letter}). Keep exactly one.", found[1])
    if not grid.find("E"):
        yield Fault("The cave has no exit. Put an E on the map.")
    for digit in HOLES:
        found = grid.find(digit)
        if len(found) == 1:
            yield Fault(f"Hole {digit} leads nowhere: holes come in pairs. Add a second {digit}.", found[0])
        elif len(found) > 2:
            yield Fault(
                f"There are {len(found)} holes marked {digit}. Give each pair its own digit.", found[2]
            )


def _check_neighbours(grid: Grid) -> Iterator[Fault]:
    for tile in grid:
        if grid[tile] == WALL:
            continue
        beside = {grid[near] for near in grid.open_neighbours(tile)}
        name = next(symbol.name for symbol in SYMBOLS if grid[tile] in symbol.letters)
        if not beside:
            yield Fault(f"The {name} at {tile} has rock on all four sides. Open a way to it.", tile)
        elif grid[tile] == "M" and beside == {"J"}:
            yield Fault(
                "The monster cannot leave its lair, for it never enters the jail. Open another way.", tile
            )


def _check_routes(cave: Cave) -> Iterator[Fault]:
    def ignoring_traps(tile: Tile) -> tuple[Tile, ...]:
        return (*cave.open_sides(tile), *([cave.other_hole[tile]] if tile in cave.other_hole else []))

    def avoiding_traps(tile: Tile) -> Iterator[Tile]:
        return (near for near in cave.open_sides(tile) if not cave.kind(near).is_trap)

    connected = distances(cave.exits, ignoring_traps)
    safe = distances(cave.exits, avoiding_traps)
    for name, tile in (("start", cave.start), ("jail", cave.jail)):
        if tile not in connected:
            yield Fault(f"No exit can be reached from the {name}. Open a way through the rock.", tile)
        elif tile not in safe:
            message = f"Every way from the {name} to an exit fires a trap. Open a way round them."
            yield Fault(message, tile, warning=True)
    prowled = distances([cave.lair], cave.monster_steps)
    if len(distances([cave.lair], cave.open_sides).keys() - {cave.jail}) > len(prowled):
        message = (
            "The jail cuts the monster's ground in two, as it never enters there. Move it to a dead end."
        )
        yield Fault(message, cave.jail, warning=True)
