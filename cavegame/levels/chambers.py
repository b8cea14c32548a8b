"""Caves of chambers and passages whose traps can all be worked out from the counts.

The stair lies due east of the start, so the team always knows which way to go. The other chambers are a detour.
The jail, the gems and some spikes lie in niches in the walls.
"""

from dataclasses import dataclass, replace
from itertools import count, cycle, islice, product

from cavegame.levels.generator import cave_name
from cavegame.levels.house_rules import HOUSE_RULES, THEMES
from cavegame.levels.solver import quiet_rounds, solve
from cavegame.rules.cave import Cave
from cavegame.rules.sounds import ONE_ROLL
from cavegame.rules.tiles import KIND_OF, SYMBOLS, Kind, around
from engine.core.generation import SeededRandom
from engine.core.grid import FLOOR, STRAIGHT, WALL, Grid, Tile
from engine.core.level import Level
from engine.core.paths import distances
from engine.core.words import tr


@dataclass(frozen=True)
class Recipe:
    columns: int  # Of chambers.
    rows: int
    traps: int
    mix: str  # Traps are laid in this order, over and over, by their letters.
    gems: int  # More are added if these could all be fetched quietly.
    lamp: int
    two_counts: bool = True  # Somewhere, no single count will do.
    players: int = 2


RECIPES = {
    "easy": Recipe(2, 2, traps=7, mix="^", gems=4, lamp=13, two_counts=False),
    "normal": Recipe(3, 2, traps=12, mix="^^P", gems=6, lamp=18),
    "hard": Recipe(3, 2, traps=15, mix="^P^R", gems=6, lamp=16),
}
RULES = {
    "open_dice": True,
    "may_stay": True,
    "counted_draughts": True,
    "capture_hurts": True,
    "look_radius": 3,
}
_SIDES = (3, 4, 4)  # Of a chamber.
_DOORWAYS = (1, 2)  # How wide they are.
_PITCH = max(_SIDES) + 1
_DIRECT_WAY = range(_PITCH)  # The rows of the chambers from the start to the stair. No proof needs any other.
_ON_THE_WAY = 3  # One gem in so many lies in those chambers.
_MOST_GEMS = 8
_DECOYS = 2  # Niches that hold spikes.
_SPARE_TRAPS = 4
_AT_ONCE = 2  # Traps that are tried together.
_GUARDED = 3  # Steps from a gem within which traps are laid first.

Chamber = tuple[range, range]  # Its rows and its columns.


def draw_style(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """Its size goes by the difficulty."""
    return replace(draw_chambers(rng, RECIPES[difficulty]), theme=rng.pick(THEMES))


def draw_chambers(rng: SeededRandom, recipe: Recipe) -> Level:
    """It needs no guess, and its lamp is too short to fetch every gem quietly."""
    grid, lamp = next(found for _ in count() if (found := _try_cave(rng, recipe)))
    rules = {rule.key: rule.default for rule in HOUSE_RULES} | RULES | {"rounds": lamp, "extra_hp": 1}
    about = tr("The stair lies due east. Gems lie in niches in the walls.")
    return Level("cavegame", cave_name(rng), grid, rules, "", about, (), SYMBOLS, HOUSE_RULES)


def _try_cave(rng: SeededRandom, recipe: Recipe) -> tuple[Grid, int] | None:
    grid, chambers = _dig(rng, recipe)
    grid = _furnish(rng, grid, chambers, recipe.columns)
    for gems in range(1, _MOST_GEMS + 1):
        among = chambers[: recipe.columns] if gems % _ON_THE_WAY == 1 else chambers
        grid = _add_niche(rng, grid, among, Kind.GEM)
        if gems >= recipe.gems and (quiet := quiet_rounds(Cave(grid), recipe.players)) > recipe.lamp:
            break
    for _ in range(_DECOYS):
        grid = _add_niche(rng, grid, chambers, Kind.SPIKES)
    trapped = _lay_traps(rng, Cave(grid), recipe)
    return (_turned(rng, trapped), int(min(recipe.lamp, quiet - 1))) if trapped else None


def _tiles(chamber: Chamber) -> list[Tile]:
    return [Tile(row, column) for row, column in product(*chamber)]


def _dig(rng: SeededRandom, recipe: Recipe) -> tuple[Grid, list[Chamber]]:
    """Each chamber is joined to those beside it, so there is always a way round the monster."""

    def span(cell: int) -> range:
        side = rng.pick(_SIDES)
        first = 1 + cell * _PITCH + rng.pick(range(_PITCH - side))
        return range(first, first + side)

    def doorway(one: range, other: range, wide: int) -> range:
        first = rng.pick(range(max(one.start, other.start), min(one.stop, other.stop) - wide + 1))
        return range(first, first + wide)

    cells = product(range(recipe.rows), range(recipe.columns))
    chambers = {(row, column): (span(row), span(column)) for row, column in cells}
    dug = [tile for chamber in chambers.values() for tile in _tiles(chamber)]
    for (row, column), (rows, columns) in chambers.items():
        if east := chambers.get((row, column + 1)):
            wide = (
                rng.pick(_DOORWAYS) if row else max(_DOORWAYS)
            )  # The monster alone cannot bar the direct way.
            dug += _tiles((doorway(rows, east[0], wide), range(columns.stop, east[1].start)))
        if south := chambers.get((row + 1, column)):
            dug += _tiles((range(rows.stop, south[0].start), doorway(columns, south[1], rng.pick(_DOORWAYS))))
    rock = Grid((WALL * (recipe.columns * _PITCH + 1),) * (recipe.rows * _PITCH + 1))
    return rock.painted(dict.fromkeys(dug, FLOOR)), list(chambers.values())


def _niches(rng: SeededRandom, grid: Grid, chambers: list[Chamber]) -> dict[Tile, Tile]:
    """Rock that could be dug out of these chambers' walls without joining anything, and the mouth of each."""
    mouths = (tile for chamber in chambers for tile in _tiles(chamber) if grid[tile] == FLOOR)
    walls = ((mouth.step(way), mouth) for mouth in mouths for way in STRAIGHT)
    fit = (pair for pair in walls if grid[pair[0]] == WALL and len(grid.open_neighbours(pair[0])) == 1)
    return dict(rng.shuffled(fit))


def _furnish(rng: SeededRandom, grid: Grid, chambers: list[Chamber], columns: int) -> Grid:
    """The lair lies on the way to the stair. The jail is clear of it, yet near enough to get out in time."""
    first, last = chambers[0], chambers[columns - 1]
    row = rng.pick([each for each in first[0] if each in last[0]])
    start, stair = Tile(row, first[1].start - 1), Tile(row, last[1].stop)
    grid = grid.painted({start: Kind.START.row.letters, stair: Kind.EXIT.row.letters})

    from_start, from_stair = (distances([end], grid.open_neighbours) for end in (start, stair))
    floor = rng.shuffled(tile for chamber in chambers for tile in _tiles(chamber) if grid[tile] == FLOOR)
    lair = min(floor, key=lambda tile: (from_start[tile] <= ONE_ROLL + 2, abs(from_stair[tile] - ONE_ROLL)))
    grid = grid.painted({lair: Kind.LAIR.row.letters})

    from_lair, cells = distances([lair], grid.open_neighbours), _niches(rng, grid, chambers)
    jail = min(cells, key=lambda niche: (from_lair[cells[niche]] < ONE_ROLL, from_stair[cells[niche]]))
    return grid.painted({jail: Kind.JAIL.row.letters})


def _add_niche(rng: SeededRandom, grid: Grid, chambers: list[Chamber], kind: Kind) -> Grid:
    """As far as may be from the start and the other niches."""
    taken = grid.find(
        "".join(letter for letter, each in KIND_OF.items() if each not in (Kind.PATH, Kind.LAIR))
    )
    away, niches = distances(taken, grid.open_neighbours), _niches(rng, grid, chambers)
    return grid.painted({max(niches, key=lambda niche: away[niches[niche]]): kind.row.letters})


def _lay_traps(rng: SeededRandom, cave: Cave, recipe: Recipe) -> Grid | None:
    """A few at a time, keeping them only if the cave still needs no guess. More follow until it is hard enough."""
    free, laid, is_hard_enough = _places_for_traps(rng, cave), _DECOYS, False
    while free and (laid < recipe.traps or not is_hard_enough) and laid < recipe.traps + _SPARE_TRAPS:
        some = min(_AT_ONCE, recipe.traps - laid) if laid < recipe.traps else _AT_ONCE
        tried, free = free[:some], free[some:]
        letters = islice(cycle(recipe.mix), laid, None)
        trapped = cave.with_traps(dict(zip(tried, letters, strict=False)))
        is_fair = _leaves_a_way(trapped) and not solve(trapped, _DIRECT_WAY).needs_guess
        if is_fair and not (solution := solve(trapped)).needs_guess:
            cave, laid = trapped, laid + len(tried)
            is_hard_enough = solution.pair_steps > 0 or not recipe.two_counts
        else:
            free += tried[1:]
    return cave.grid if is_hard_enough else None


def _places_for_traps(rng: SeededRandom, cave: Cave) -> list[Tile]:
    """Those that bar the straight line to the stair come first, and then those that guard a gem."""
    grid, from_gems = cave.grid, distances(cave.gems, cave.open_sides)
    # A trap in a doorway would bar it, and one near the jail would leave a prisoner to guess.
    doorways = (tile for tile in from_gems if _is_passage(grid, tile))
    barred = {near for tile in doorways for near in (tile, *cave.open_sides(tile))}
    barred |= {tile for tile in from_gems if not (tile.row % _PITCH and tile.column % _PITCH)}
    barred |= {*around(cave.jail), *around(cave.start)}
    # Room to get round the monster at the stair.
    barred |= {tile for mouth in cave.open_sides(cave.exits[0]) for tile in (mouth, *cave.open_sides(mouth))}
    free = rng.shuffled(tile for tile in from_gems if grid[tile] == FLOOR and tile not in barred)
    guards = [tile for tile in free if from_gems[tile] <= _GUARDED][: len(cave.gems)]
    in_line = [tile for tile in free if tile.row == cave.start.row][:_AT_ONCE]
    return list(dict.fromkeys([*in_line, *guards, *free]))


def _is_passage(grid: Grid, tile: Tile) -> bool:
    north, west, east, south = (grid[tile.step(way)] == WALL for way in STRAIGHT)
    return (north and south) or (west and east)


def _leaves_a_way(cave: Cave) -> bool:
    """To every tile that is no trap."""

    def safe_sides(tile: Tile) -> list[Tile]:
        return [side for side in cave.open_sides(tile) if side not in cave.traps]

    safe = "".join(letter for letter, kind in KIND_OF.items() if not kind.is_trap)
    return len(distances([cave.start], safe_sides)) == len(cave.grid.find(safe))


def _turned(rng: SeededRandom, grid: Grid) -> Grid:
    """So that the detour may lie to the north or to the south."""
    return Grid(grid.rows[:: rng.pick((1, -1))])
