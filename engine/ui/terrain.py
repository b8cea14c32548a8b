"""The ground. A game says how each tile looks, and each different look is painted once and kept."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Surface

from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.camera import Camera
from engine.ui.canvas import Canvas
from engine.ui.theme import Color


class Look(NamedTuple):
    sprites: tuple[str, ...]  # From the bottom up. The first is opaque.
    # The light at the top left, top right, bottom left and bottom right corner; or one for the whole tile.
    light: tuple[Color, ...] = ()
    lined: bool = True  # Whether it has a thin edge, which helps to count steps.


def variant(tile: Tile, count: int) -> int:
    """From 1 to `count`: the same for one tile every time, with no pattern to the eye."""
    return ((tile.row * 73_856_093) ^ (tile.column * 19_349_663)) % 9973 % count + 1


def tile_picture(canvas: Canvas, look: Look, pixels: int) -> Surface:
    def paint() -> Surface:
        size = (pixels, pixels)
        # One pixel askew: SDL copies aligned rows past the cache, which for small tiles is 20 times slower.
        picture = Surface((pixels + 1, pixels)).subsurface((1, 0), size)
        if look.light:
            picture.blit(tile_picture(canvas, look._replace(light=()), pixels))
            corners = Surface((2, 2))
            for index in range(4):
                corners.set_at((index % 2, index // 2), look.light[index % len(look.light)])
            picture.blit(pygame.transform.smoothscale(corners, size), special_flags=pygame.BLEND_RGB_MULT)
            return picture
        picture.blit(canvas.pictures.sprite(look.sprites[0], size))
        if look.lined and pixels > 10:
            line, dark = max(1, pixels // 40), (90,) * 3 if canvas.high_contrast else (185,) * 3
            for edge in ((0, 0, pixels, line), (0, line, line, pixels)):
                picture.fill(dark, edge, pygame.BLEND_RGB_MULT)
        for sprite in look.sprites[1:]:
            picture.blit(canvas.pictures.sprite(sprite, size))
        return picture

    return canvas.pictures.cached((look, pixels), paint)


class Terrain:
    """Remembers its last picture, so ground that stands still costs one blit however many tiles it has."""

    def __init__(self) -> None:
        self._key: Hashable = None
        self._picture = Surface((0, 0))
        self._tiles_of: Hashable = None
        self._tiles: dict[Tile, Surface | None] = {}

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        look: Callable[[Tile], Look | None],
        version: Hashable,
        behind: Callable[[], None] | None = None,
        fading: bool = False,
    ) -> None:
        """`version` must change whenever `look` would answer differently.

        `behind` draws what lies under the tiles. With `fading`, that shows wherever a tile is darker still.
        """
        box = canvas.pixels(camera.viewport).clip(canvas.surface.get_rect())
        corner = canvas.pixels(camera.box(Tile(0, 0)))
        key = (version, tuple(corner), tuple(box), id(canvas))
        if key == self._key:
            canvas.surface.blit(self._picture, box)
            return
        with canvas.clipped(camera.viewport):
            if behind:
                behind()
            else:
                canvas.fill(camera.viewport, theme.BLACK)
            size, blend = corner.width, pygame.BLEND_RGB_MAX if fading else 0
            if self._tiles_of != (version, size, id(canvas)):
                self._tiles_of, self._tiles = (version, size, id(canvas)), {}
            tiles, placed = self._tiles, []
            for tile in camera.tiles():
                if tile not in tiles:
                    tiles[tile] = tile_picture(canvas, seen, size) if (seen := look(tile)) else None
                if picture := tiles[tile]:
                    placed.append((picture, (corner.x + tile.column * size, corner.y + tile.row * size)))
            canvas.surface.fblits(placed, blend)
        if not camera.moving:
            self._key = key
            if self._picture.size != box.size:
                self._picture = Surface(box.size)
            self._picture.blit(canvas.surface, (0, 0), box)
