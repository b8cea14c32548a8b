"""The ground. A game says how each tile looks, and each different look is painted once and kept."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color


class TileLook(NamedTuple):
    sprites: tuple[str, ...]  # From the bottom up. The first is opaque.
    # The light at the top left, top right, bottom left and bottom right corner; or one for the whole tile.
    light: tuple[Color, ...] = ()
    lined: bool = True  # Whether it has a thin edge, which helps to count steps.


def variant(tile: Tile, count: int) -> int:
    """From 1 to `count`: the same for one tile every time, with no pattern to the eye."""
    return ((tile.row * 73_856_093) ^ (tile.column * 19_349_663)) % 9973 % count + 1


def _gradient(light: tuple[Color, ...], size: tuple[int, int]) -> Surface:
    corners = Surface((2, 2))
    for index in range(4):
        corners.set_at((index % 2, index // 2), light[index % len(light)])
    return pygame.transform.smoothscale(corners, size)


def tile_picture(canvas: Canvas, look: TileLook, pixels: int) -> Surface:
    def paint() -> Surface:
        size = (pixels, pixels)
        # One pixel askew: SDL copies aligned rows past the cache, which for small tiles is 20 times slower.
        picture = Surface((pixels + 1, pixels)).subsurface((1, 0), size)
        picture.blit(canvas.sprites.sprite(look.sprites[0], size))
        if look.lined and pixels > 10:
            line, dark = max(1, pixels // 40), (90,) * 3 if canvas.high_contrast else (185,) * 3
            for edge in ((0, 0, pixels, line), (0, line, line, pixels)):
                picture.fill(dark, edge, pygame.BLEND_RGB_MULT)
        for sprite in look.sprites[1:]:
            picture.blit(canvas.sprites.sprite(sprite, size))
        if look.light:
            picture.blit(_gradient(look.light, size), special_flags=pygame.BLEND_RGB_MULT)
        return picture

    return canvas.sprites.cached((look, pixels), paint)


class TileMap:
    """Remembers its last picture, so ground that stands still costs one blit however many tiles it has."""

    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._picture_of: Hashable = None
        # By plain tuples, which are found several times faster than a Tile is made.
        self._tiles: dict[tuple[int, int], tuple[TileLook, Surface] | None] = {}
        self._tiles_of: Hashable = None
        self._version: Hashable = None

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        look: Callable[[Tile], TileLook | None],
        version: Hashable,
        behind: Callable[[], None] | None = None,
    ) -> None:
        """`version` must change whenever `look` would answer differently. `behind` shows where there is no tile."""
        box = canvas.pixels(camera.viewport).clip(canvas.surface.get_rect())
        corner = canvas.pixels(camera.box(Tile(0, 0)))
        size = corner.width
        if self._tiles_of != (size, id(canvas)):
            self._tiles_of, self._tiles = (size, id(canvas)), {}
        changed = self._forget_changed(camera, look) if version != self._version else []
        self._version, place, area = version, (tuple(corner), tuple(box), id(canvas)), box
        if place == self._picture_of:
            canvas.surface.blit(self._picture, box)
            if not changed:
                return
            first, *others = (corner.move(tile.column * size, tile.row * size) for tile in changed)
            area = first.unionall(others).clip(box)
        with canvas.clipped(camera.viewport):
            canvas.surface.set_clip(area.clip(canvas.surface.get_clip()))
            placed, has_gaps = self._place(canvas, corner, area, look)
            if behind and has_gaps:
                behind()
            elif has_gaps:
                canvas.fill(camera.viewport, theme.BLACK)
            canvas.surface.fblits(placed)
        self._picture_of = None if camera.moving else place
        if not camera.moving:
            if self._picture.size != box.size:
                self._picture = Surface(box.size)
            self._picture.blit(canvas.surface, area.move(-box.x, -box.y), area)

    def _forget_changed(self, camera: Camera, look: Callable[[Tile], TileLook | None]) -> list[Tile]:
        """The tiles in view that look different now. Those out of view are forgotten unasked."""
        before, self._tiles, changed = self._tiles, {}, []
        for tile in camera.tiles() if before else ():
            if tile in before and look(tile) == ((kept := before[tile]) and kept[0]):
                self._tiles[tile] = before[tile]
            else:
                changed.append(tile)
        return changed

    def _place(
        self, canvas: Canvas, corner: Rect, area: Rect, look: Callable[[Tile], TileLook | None]
    ) -> tuple[list[tuple[Surface, tuple[int, int]]], bool]:
        """The pictures that touch this area, each with its place, and whether any tile there has none."""
        size, tiles, placed, has_gaps = corner.width, self._tiles, [], False
        left, top = corner.topleft
        columns = range((area.left - left) // size, (area.right - 1 - left) // size + 1)
        for row in range((area.top - top) // size, (area.bottom - 1 - top) // size + 1):
            for column in columns:
                if (place := (row, column)) not in tiles:
                    seen = look(Tile(row, column))
                    tiles[place] = (seen, tile_picture(canvas, seen, size)) if seen else None
                if kept := tiles[place]:
                    placed.append((kept[1], (left + column * size, top + row * size)))
                else:
                    has_gaps = True
        return placed, has_gaps
