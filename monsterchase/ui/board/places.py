"""The values of a level's `theme`, and which sprites make up a tile in each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import FRect

from engine.core.grid import EAST, NORTH, SOUTH, WEST, Grid, Tile
from engine.ui.board.tile_map import TileLook, variant
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.rules.tiles import LANTERN, kind_at
from monsterchase.ui.board import weather

_SIDES = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}
_CORNERS = [(down, across) for down in ("north", "south") for across in ("west", "east")]
_PIECES = {"player": "runner", "stag": "stag-1"}


@dataclass(frozen=True)
class Place:
    name: str  # Also the folder of its art.
    light: Color  # On the board,
    dusk: Color  # and far out in the landscape.
    weather: Callable[[Canvas, FRect, float], None]
    flooded: bool = False  # Its blocked tiles are water.

    @property
    def ambience(self) -> str:
        return f"monsterchase/ambience_{self.name}"

    def ground(self, tile: Tile) -> str:
        return f"monsterchase/{self.name}/ground-{variant(tile, 4)}"

    def wall(self, tile: Tile) -> str:
        return f"monsterchase/{self.name}/wall-{variant(tile, 3)}"

    def hedge(self, tile: Tile) -> str:
        """What grows round the board."""
        return (FOREST if self.flooded else self).wall(tile)

    def tree(self, tile: Tile) -> str:
        return f"monsterchase/{self.name}/tree-{variant(tile, 2)}"

    def terrain(self, grid: Grid, tile: Tile) -> tuple[str, ...]:
        """The ground and what blocks it. Water that reaches the map's edge flows on beyond it."""
        if self.flooded and _is_blocked(grid, tile):
            return (self.wall(tile), *(f"monsterchase/banks/{bank}" for bank in _banks(grid, tile)))
        if tile in grid and _is_blocked(grid, tile):
            return self.ground(tile), self.wall(tile)
        return (self.ground(tile),)


FOREST = Place("forest", (225, 235, 250), (52, 66, 100), weather.fireflies)
PLACES = {
    place.name: place
    for place in (
        FOREST,
        Place("river", (215, 232, 250), (56, 78, 112), weather.mist, flooded=True),
        Place("orchard", (255, 232, 214), (84, 54, 84), weather.leaves),
        Place("snow", (196, 205, 226), (50, 58, 104), weather.snow),
        Place("marsh", (226, 240, 222), (56, 76, 78), weather.rain),
    )
}


def place_for(theme: str) -> Place:
    return PLACES.get(theme, FOREST)


def look(grid: Grid, tile: Tile, theme: str) -> TileLook:
    """As the level begins, with its pieces: for previews and the editor."""
    symbol = kind_at(grid, tile).value
    thing = _PIECES.get(symbol.piece, symbol.piece) or (not symbol.blocks and next(iter(symbol.sprites), ""))
    if thing == "exit" and not grid.find(LANTERN):
        thing = "exit-open"
    terrain = place_for(theme).terrain(grid, tile)
    return TileLook((*terrain, f"monsterchase/{thing}") if thing else terrain, lined=False)


def _is_blocked(grid: Grid, tile: Tile) -> bool:
    nearest = Tile(max(0, min(grid.height - 1, tile.row)), max(0, min(grid.width - 1, tile.column)))
    return kind_at(grid, nearest).value.blocks


def _banks(grid: Grid, tile: Tile) -> Iterator[str]:
    def is_land(*sides: str) -> bool:
        down, right = sum(_SIDES[side].down for side in sides), sum(_SIDES[side].right for side in sides)
        return not _is_blocked(grid, Tile(tile.row + down, tile.column + right))

    yield from filter(is_land, _SIDES)
    for down, across in _CORNERS:
        if is_land(down) and is_land(across):
            yield f"bend-{down}-{across}"
        elif is_land(down, across) and not (is_land(down) or is_land(across)):
            yield f"tip-{down}-{across}"
