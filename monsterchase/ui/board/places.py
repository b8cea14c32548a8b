"""The values of a level's `theme`, with the colours and the sprites of each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from engine.core.grid import Grid, Tile
from engine.ui.board.tile_map import TileLook, variant
from engine.ui.render import effects
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.rules.tiles import LANTERN, kind_at
from monsterchase.ui.board import looks, weather
from monsterchase.ui.board.outlines import Layer


@dataclass(frozen=True)
class Place:
    name: str  # Also the folder of its art.
    light: Color  # On the board,
    dusk: Color  # and far out in the landscape.
    turf: Color
    bloom: Color  # Lighter turf,
    moss: Color  # and darker.
    earth: Color  # The side of the rise that the board lies on,
    wild: Color  # and the ground below it.
    hollow: tuple[Layer, ...]  # What blocked tiles lie in, from its rim to its middle.
    weather: Callable[[Canvas, FRect, float], None]
    flooded: bool = False  # Its blocked tiles are water.
    sun: Color | None = None  # Light that is added to all this.

    def at_dawn(self) -> "Place":
        return replace(self, light=(255, 232, 196), dusk=(255, 176, 150), sun=(235, 140, 40))

    @property
    def ambience(self) -> str:
        return f"monsterchase/ambience_{self.name}"

    def tuft(self, tile: Tile) -> str:
        """Some tiles have none."""
        number = variant(tile, 7)
        return f"monsterchase/{self.name}/tuft-{number}" if number <= 4 else ""

    def wall(self, tile: Tile) -> str:
        return f"monsterchase/{self.name}/wall-{(variant(tile, 2) + tile.column + 2 * tile.row) % 3 + 1}"

    def hedge(self, tile: Tile) -> str:
        """What grows round the board."""
        return (FOREST if self.flooded else self).wall(tile)

    def tree(self, tile: Tile) -> str:
        return f"monsterchase/{self.name}/tree-{variant(tile, 2)}"

    def terrain(self, grid: Grid, tile: Tile) -> tuple[str, ...]:
        """One tile by itself, where there is no landscape: in the editor and in high contrast."""
        art = f"monsterchase/{self.name}"
        if not is_blocked(grid, tile):
            return f"{art}/ground", square(tile), *filter(None, [self.tuft(tile)])
        if self.flooded:
            return f"{art}/water", f"{art}/rim", self.wall(tile)
        return f"{art}/ground", f"{art}/bed", self.wall(tile)


FOREST = Place(
    "forest",
    light=(240, 248, 255),
    dusk=(44, 58, 104),
    turf=(63, 115, 92),
    bloom=(88, 140, 100),
    moss=(46, 96, 88),
    earth=(78, 62, 58),
    wild=(28, 62, 60),
    hollow=(
        Layer((50, 97, 81), 0.04, 0.03, 0.07),
        Layer((36, 73, 63), -0.04, 0.03),
        Layer((26, 56, 54), -0.16, 0.06),
    ),
    weather=partial(effects.fireflies, count=10),
)
RIVER = Place(
    "river",
    light=(232, 242, 255),
    dusk=(48, 70, 112),
    turf=(88, 128, 72),
    bloom=(120, 152, 80),
    moss=(64, 110, 72),
    earth=(104, 82, 58),
    wild=(40, 74, 56),
    hollow=(
        Layer((66, 100, 62), 0.1, ragged=0.07),
        Layer((146, 134, 92), 0.04, ragged=0.08),
        Layer((62, 54, 46), -0.01),
        Layer((128, 186, 196), -0.04, 0.05),
        Layer((40, 108, 138), -0.06, 0.05, 0.025),
        Layer((26, 82, 122), -0.16, 0.06, 0.08),
        Layer((20, 66, 110), -0.33, 0.06, 0.1),
    ),
    weather=effects.fog,
    flooded=True,
)
ORCHARD = Place(
    "orchard",
    light=(255, 236, 222),
    dusk=(72, 42, 84),
    turf=(124, 116, 64),
    bloom=(158, 140, 66),
    moss=(128, 88, 52),
    earth=(88, 52, 44),
    wild=(78, 48, 44),
    hollow=(
        Layer((108, 90, 52), 0.04, 0.03, 0.06),
        Layer((66, 42, 34), -0.05, 0.02),
        Layer((87, 58, 40), -0.08, 0.06),
    ),
    weather=weather.leaves,
)
SNOW = Place(
    "snow",
    light=(226, 232, 250),
    dusk=(42, 48, 104),
    turf=(118, 138, 184),
    bloom=(152, 170, 212),
    moss=(100, 120, 176),
    earth=(66, 76, 116),
    wild=(84, 100, 152),
    hollow=(
        Layer((148, 166, 208), 0.02, 0.04, 0.07),
        Layer((58, 72, 124), -0.03),
        Layer((76, 94, 148), -0.07, 0.06),
    ),
    weather=weather.snow,
)
MARSH = Place(
    "marsh",
    light=(240, 244, 236),
    dusk=(74, 62, 110),
    turf=(88, 82, 100),
    bloom=(110, 122, 96),
    moss=(76, 64, 94),
    earth=(60, 48, 56),
    wild=(26, 60, 66),
    hollow=(
        Layer((68, 68, 76), 0.09, ragged=0.08),
        Layer((36, 32, 38), 0.01),
        Layer((104, 156, 104), -0.03, 0.04),
        Layer((32, 84, 80), -0.07, 0.04, 0.05),
        Layer((20, 56, 64), -0.2, 0.05, 0.08),
    ),
    weather=weather.rain,
)
PLACES = {place.name: place for place in (FOREST, RIVER, ORCHARD, SNOW, MARSH)}


def place_for(theme: str) -> Place:
    return PLACES.get(theme, FOREST)


def thing(grid: Grid, tile: Tile) -> str:
    """The sprite of whatever stands on a tile as the level begins, if anything does."""
    name = looks.of_tile(kind_at(grid, tile)).sprite
    if name == "exit" and not grid.find(LANTERN):
        name = "exit-open"
    return name and f"monsterchase/{name}"


def look(grid: Grid, tile: Tile, theme: str) -> TileLook:
    terrain, sprite = place_for(theme).terrain(grid, tile), thing(grid, tile)
    return TileLook((*terrain, sprite) if sprite else terrain, lined=False)


def square(tile: Tile) -> str:
    """Light and dark by turns, so that steps are easy to count, and odd from even."""
    return f"monsterchase/square-{'dark' if sum(tile) % 2 else 'light'}"


def is_blocked(grid: Grid, tile: Tile) -> bool:
    """Beyond the map, as at the nearest tile on it."""
    nearest = Tile(max(0, min(grid.height - 1, tile.row)), max(0, min(grid.width - 1, tile.column)))
    return kind_at(grid, nearest).blocks
