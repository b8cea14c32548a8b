"""The ground of a board, and the country round it, which darkens into the distance."""

from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from engine.core.grid import Grid, Tile
from engine.ui import theme
from engine.ui.board.camera import Camera, middle, whole
from engine.ui.board.tile_map import TileLook, TileMap, tile_picture, variant
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.ui.board.places import Place

# How much light there is, by how many tiles inside the board's edge.
_LIGHT = {-4: 0.0, -3: 0.1, -2: 0.2, -1: 0.33, 0: 0.8, 1: 0.97, 2: 1.0}
_HEDGE_SIZE, _TREE_WIDTH, _TREE_HEIGHT = 1.25, 1.7, 2.55  # In tiles.


class Landscape:
    def __init__(self, place: Place, grid: Grid, tile_map: TileMap) -> None:
        self._place, self._grid, self._tile_map = place, grid, tile_map
        self._light = lru_cache(4096)(self._corner_lights)
        self._shades = {depth: theme.mix(place.dusk, place.light, share) for depth, share in _LIGHT.items()}

    def draw(self, canvas: Canvas, camera: Camera, thing: Callable[[Tile], str], version: Hashable) -> None:
        """`thing` names what lies on a tile, and `version` changes when it would answer differently."""

        def look(tile: Tile) -> TileLook | None:
            if tile not in self._grid:
                return None
            sprites = (*self._place.terrain(self._grid, tile), *filter(None, [thing(tile)]))
            if canvas.high_contrast:
                return TileLook(sprites)
            return TileLook(sprites, self._light(tile), lined=False)

        self._tile_map.draw(canvas, camera, look, version, lambda: self._draw_country(canvas, camera))

    def _corner_lights(self, tile: Tile) -> tuple[Color, ...]:
        grid = self._grid
        depths = (
            min(row, column, grid.height - row, grid.width - column)
            for row in (tile.row, tile.row + 1)
            for column in (tile.column, tile.column + 1)
        )
        return tuple(self._shades[max(min(_LIGHT), min(max(_LIGHT), depth))] for depth in depths)

    def _draw_country(self, canvas: Canvas, camera: Camera) -> None:
        if canvas.high_contrast:
            canvas.fill(camera.viewport, theme.BLACK)
            canvas.frame(camera.area(whole(self._grid)).inflate(theme.TIGHT, theme.TIGHT))
            return
        area = canvas.surface.get_clip()
        first, last = (camera.tile_at(Vector2(at) / canvas.scale) for at in (area.topleft, area.bottomright))
        corner = canvas.pixels(camera.box(Tile(0, 0)))
        size, height, width = corner.width, self._grid.height, self._grid.width
        # A little more than is seen, since trees lean into view.
        outside = [
            Tile(row, column)
            for row in range(first.row - 1, last.row + 3)
            for column in range(first.column - 1, last.column + 2)
            if not (0 <= row < height and 0 <= column < width)
        ]
        boxes = {tile: corner.move(tile.column * size, tile.row * size) for tile in outside}
        terrain = {tile: self._place.terrain(self._grid, tile) for tile in outside}
        for tile, box in boxes.items():
            canvas.surface.blit(tile_picture(canvas, TileLook(terrain[tile], lined=False), size), box)
        for tile in outside:
            if terrain[tile] == (self._place.ground(tile),):
                self._draw_growth(canvas, camera, tile)
        for tile, box in boxes.items():
            canvas.surface.blit(_veil(canvas, self._light(tile), size), box, None, pygame.BLEND_RGB_MULT)

    def _draw_growth(self, canvas: Canvas, camera: Camera, tile: Tile) -> None:
        """A hedge along the edge and trees behind it, none of which reach over the board."""
        grid, size = self._grid, camera.size
        beside, below = max(-tile.column, tile.column + 1 - grid.width), tile.row + 1 - grid.height
        stray = Vector2(variant(tile, 7) - 4, variant(tile, 5) - 3) / 14
        if beside > 1 or below > 2 or (tile.row < -1 and beside <= 1):
            if variant(tile, 11) <= 7:
                at = camera.point(middle(tile) + stray * 1.6 - Vector2(0, _TREE_HEIGHT / 2 - 0.4))
                canvas.sprite(self._place.tree(tile), centred(at, size * _TREE_WIDTH, size * _TREE_HEIGHT))
            return
        away = (_HEDGE_SIZE - 1) / 2 + variant(tile, 4) / 20
        if beside == 1:
            stray.x = away if tile.column > 0 else -away
        else:
            stray.y = away if tile.row > 0 else -away
        canvas.sprite(
            self._place.hedge(tile), centred(camera.point(middle(tile) + stray), size * _HEDGE_SIZE)
        )


def _veil(canvas: Canvas, light: tuple[Color, ...], size: int) -> Surface:
    def paint() -> Surface:
        corners = Surface((2, 2))
        for index, color in enumerate(light):
            corners.set_at((index % 2, index // 2), color)
        return pygame.transform.smoothscale(corners, (size, size))

    return canvas.sprites.cached(("veil", light, size), paint)
