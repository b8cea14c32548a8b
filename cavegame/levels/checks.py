"""What a Cave Game level may hold."""

from collections.abc import Iterator
from functools import partial

from cavegame.levels.solver import solve
from cavegame.rules.cave import Cave
from cavegame.rules.tiles import HOLES, KIND_OF, Kind
from engine.core.grid import WALL, Grid, Tile
from engine.core.level import Fault, Level
from engine.core.paths import distances
from engine.core.words import tr


def check_level(level: Level) -> Iterator[Fault]:
    miscounted = list(_check_counts(level.grid))
    yield from miscounted
    yield from _check_neighbours(level.grid)
    if not miscounted:
        cave = Cave(level.grid)
        yield from _check_routes(cave)
        yield from _check_gems(cave)
        if level.rules["counted_draughts"]:
            yield from _check_guesses(cave)


def _check_counts(grid: Grid) -> Iterator[Fault]:
    for row in (kind.row for kind in Kind):
        found = grid.find(row.letters)
        if row.missing and not found:
            yield Fault(row.missing())
        elif row.too_many and len(found) > 1:
            yield Fault(row.too_many(count=len(found)), found[1])
    for digit in HOLES:
        found = grid.find(digit)
        if len(found) == 1:
            message = tr(
                "Hole {digit} leads nowhere: holes come in pairs. Add a second {digit}.", digit=digit
            )
            yield Fault(message, found[0])
        elif len(found) > 2:
            message = tr(
                "There are {count} holes marked {digit}. Give each pair its own digit.",
                count=len(found),
                digit=digit,
            )
            yield Fault(message, found[2])


def _check_neighbours(grid: Grid) -> Iterator[Fault]:
    for tile in (tile for tile in grid if grid[tile] != WALL):
        beside = {KIND_OF[grid[near]] for near in grid.open_neighbours(tile)}
        if not beside:
            yield Fault(tr("The tile {tile} has rock on all four sides. Open a way to it.", tile=tile), tile)
        elif KIND_OF[grid[tile]] is Kind.LAIR and beside == {Kind.JAIL}:
            message = tr("The monster cannot leave its lair, for it never enters the jail. Open another way.")
            yield Fault(message, tile)


def _ignoring_traps(cave: Cave, tile: Tile) -> tuple[Tile, ...]:
    return (*cave.open_sides(tile), *([cave.other_hole[tile]] if tile in cave.other_hole else []))


def _check_gems(cave: Cave) -> Iterator[Fault]:
    reached = distances([cave.start, cave.jail], partial(_ignoring_traps, cave)) if cave.gems else {}
    for gem in (gem for gem in cave.gems if gem not in reached):
        yield Fault(tr("Nobody can reach the gem at {tile}. Open a way to it.", tile=gem), gem, warning=True)


def _check_guesses(cave: Cave) -> Iterator[Fault]:
    solution = solve(cave)
    if not solution.needs_guess:
        return
    goal = solution.out_of_reach[0]
    if solution.stuck_at:
        message = tr(
            "Reaching {goal} needs a guess: the counts cannot tell whether {tile} is a trap. Move a trap near it.",
            goal=goal,
            tile=solution.stuck_at,
        )
    else:
        message = tr("No way without a trap or a guess leads to {goal}. Open one.", goal=goal)
    yield Fault(message, solution.stuck_at or goal, warning=True)


def _check_routes(cave: Cave) -> Iterator[Fault]:
    def avoiding_traps(tile: Tile) -> Iterator[Tile]:
        return (near for near in cave.open_sides(tile) if not cave.kind(near).is_trap)

    connected = distances(cave.exits, partial(_ignoring_traps, cave))
    safe = distances(cave.exits, avoiding_traps)
    if cave.start not in connected:
        yield Fault(tr("No exit can be reached from the start. Open a way through the rock."), cave.start)
    elif cave.start not in safe:
        message = tr("Every way from the start to an exit fires a trap. Open a way round them.")
        yield Fault(message, cave.start, warning=True)
    if cave.jail not in connected:
        yield Fault(tr("No exit can be reached from the jail. Open a way through the rock."), cave.jail)
    elif cave.jail not in safe:
        message = tr("Every way from the jail to an exit fires a trap. Open a way round them.")
        yield Fault(message, cave.jail, warning=True)
    prowled = distances([cave.lair], cave.monster_steps)
    if len(distances([cave.lair], cave.open_sides).keys() - {cave.jail}) > len(prowled):
        message = tr(
            "The jail cuts the monster's ground in two, as it never enters there. Move it to a dead end."
        )
        yield Fault(message, cave.jail, warning=True)
