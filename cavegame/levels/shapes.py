"""The floor plan of a cave with counts, before its traps and gems are laid.

The start lies in the north wall and three stairs by the south one. There is no dead end, so the monster always has a
choice of steps. The jail is beside a stair: a capture costs a token and gems, but no long walk over known ground.
"""

from cavegame.rules.tiles import Kind, around
from engine.core.generation import SeededRandom
from engine.core.grid import FLOOR, WALL, Grid, Tile

DEPTH = 5  # Steps from the start's wall to the stairs'.
_BITES = ((), ((0, 0),), ((0, 0), (0, 1)), ((0, 0), (1, 0)))  # Out of a corner, in rows and columns from it.
_PILLARS = (1, 2, 2)
_ROCK_BY_THE_START = 0.6  # So that caves open in different ways.


def floor_plan(rng: SeededRandom, width: int) -> Grid:
    last = width - 1
    start = Tile(0, width // 2 + rng.pick((-1, 0, 1)))
    columns = (rng.pick(range(1, start.column - 1)), start.column, rng.pick(range(start.column + 2, last)))
    exits = [Tile(DEPTH, column) for column in columns]
    porch = rng.pick([each.column + 1 for each in exits[:-1]] + [exits[-1].column - 1])
    lair = Tile(DEPTH - 1, rng.pick([column for column in range(1, last) if abs(column - start.column) > 1]))
    places = dict.fromkeys(exits, Kind.EXIT) | {start: Kind.START, lair: Kind.LAIR}
    places[Tile(DEPTH + 1, porch)] = Kind.JAIL

    rock = [Tile(row, abs(side - column)) for side in (0, last) for row, column in rng.pick(_BITES)]
    inner = [Tile(row, column) for row in (2, 3) for column in range(2, last - 1)]
    rock += rng.shuffled(tile for tile in inner if tile not in around(lair))[: rng.pick(_PILLARS)]
    if rng.happens(_ROCK_BY_THE_START):  # On its roomier side.
        rock[-1] = Tile(1, start.column + (1 if start.column < width / 2 else -1))
    hall = Grid((*[FLOOR * width] * (DEPTH + 1), WALL * width))
    return hall.painted(dict.fromkeys(rock, WALL) | {tile: kind.row.letters for tile, kind in places.items()})
