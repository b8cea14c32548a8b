"""What makes a board unplayable, and what deserves a warning."""

from collections.abc import Iterator

from engine.core.grid import EIGHT_WAYS, WALL, Grid, Tile
from engine.core.level import Fault, Level
from engine.core.paths import distances
from monsterchase.rules.monsters import STAG
from monsterchase.rules.tiles import ARROW, CIRCLE, HEART, kind_at


def check_level(level: Level) -> Iterator[Fault]:
    grid = level.grid
    circles = grid.find(CIRCLE)
    if len(circles) != 2:
        cure = "Add an O." if len(circles) == 1 else "Add two." if not circles else "Take the others away."
        extra = circles[2] if len(circles) > 2 else None
        yield Fault(f"A board needs exactly two circles (O), and this one has {len(circles)}. {cure}", extra)
        return
    if circles[1] not in distances(circles[:1], lambda tile: grid.open_neighbours(tile, STAG.ways)):
        yield Fault(
            f"No monster can walk from the circle at {circles[0]} to the circle at {circles[1]}. "
            "Open a way between them.",
            circles[1],
        )
        return
    in_reach = distances(circles, lambda tile: _player_steps(grid, tile))
    for tile in grid.find(HEART + ARROW):
        if tile not in in_reach:
            name = kind_at(grid, tile).value.name
            yield Fault(f"Nobody can reach the {name} at {tile}. Open a way to it.", tile, warning=True)


def _player_steps(grid: Grid, tile: Tile) -> Iterator[Tile]:
    yield from grid.open_neighbours(tile)
    if grid[tile] == ARROW:
        for way in EIGHT_WAYS:
            over = tile.step(way)
            if grid[over] != WALL and grid[over.step(way)] != WALL:
                yield over.step(way)
