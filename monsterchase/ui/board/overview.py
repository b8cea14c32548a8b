"""A level in its landscape before play begins, with everything on the tile that the map gives it."""

from collections.abc import Mapping

from engine.core.grid import Grid
from engine.ui.board.camera import Camera
from engine.ui.board.tile_map import TileMap
from engine.ui.render.canvas import Canvas
from monsterchase.ui.board.landscape import Landscape
from monsterchase.ui.board.places import Place, thing


class Overview:
    def __init__(self, place: Place, portraits: Mapping[str, str]) -> None:
        self._portraits, self._grid = portraits, Grid((".",))
        self._landscape = Landscape(place, self._grid, TileMap(), {})

    def draw(self, canvas: Canvas, camera: Camera, grid: Grid) -> None:
        if grid != self._grid:
            things = {tile: self._portraits.get(grid[tile]) or thing(grid, tile) for tile in grid}
            self._landscape.reshape(grid, {tile: sprite for tile, sprite in things.items() if sprite})
            self._grid = grid
        self._landscape.draw(canvas, camera)
