"""The ground. A game says how each tile looks, and each different look is painted once and kept."""

import math
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import product, starmap
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.scroll_buffer import ScrollBuffer
from engine.ui.render.canvas import Canvas
from engine.ui.render.sprites import patch
from engine.ui.theme import Color

_CHANGES_WHILE_MOVING = 4  # Tiles a frame.


class TileLook(NamedTuple):
    sprites: tuple[str, ...]  # From the bottom up. The first is opaque.
    # The light at the top left, top right, bottom left and bottom right corner; or one for the whole tile.
    light: tuple[Color, ...] = ()
    lined: bool = True  # Whether it has a thin edge, which helps to count steps.


Look = Callable[[Tile], TileLook | None]


def variant(tile: Tile, count: int) -> int:
    """From 1 to `count`: the same for one tile every time, with no pattern to the eye."""
    return ((tile.row * 73_856_093) ^ (tile.column * 19_349_663)) % 9973 % count + 1


def _gradient(light: tuple[Color, ...], size: tuple[int, int]) -> Surface:
    corners = Surface((2, 2))
    for index in range(4):
        corners.set_at((index % 2, index // 2), light[index % len(light)])
    return pygame.transform.smoothscale(corners, size)


def _unlit(canvas: Canvas, look: TileLook, pixels: int) -> Surface:
    def paint() -> Surface:
        size = (pixels, pixels)
        picture = patch(size)
        picture.blit(canvas.sprites.sprite(look.sprites[0], size))
        if look.lined and pixels > 10:
            line, dark = max(1, pixels // 40), (90,) * 3 if canvas.high_contrast else (185,) * 3
            for edge in ((0, 0, pixels, line), (0, line, line, pixels)):
                picture.fill(dark, edge, pygame.BLEND_RGB_MULT)
        for sprite in look.sprites[1:]:
            picture.blit(canvas.sprites.sprite(sprite, size))
        return picture

    return canvas.sprites.cached((look.sprites, look.lined, pixels), paint)


def paint_tile(canvas: Canvas, onto: Surface, look: TileLook, at: tuple[int, int], pixels: int) -> None:
    """A tile and its light are kept apart, since few tiles share both."""
    onto.blit(_unlit(canvas, look, pixels), at)
    if look.light:
        light = canvas.sprites.cached((look.light, pixels), lambda: _gradient(look.light, (pixels, pixels)))
        onto.blit(light, at, special_flags=pygame.BLEND_RGB_MULT)


class TileMap:
    """Ground that stands still costs one blit, however many tiles it has."""

    def __init__(self) -> None:
        self._buffer = ScrollBuffer()
        # By plain tuples, which are found several times faster than a Tile is made.
        self._looks: dict[tuple[int, int], TileLook | None] = {}
        self._version: Hashable = None

    def draw(
        self, canvas: Canvas, camera: Camera, look: Look, version: Hashable, behind: Color = theme.BLACK
    ) -> None:
        """`version` must change whenever `look` would answer differently. `behind` shows where there is no tile."""
        box = canvas.pixels(camera.viewport).clip(canvas.surface.get_rect())
        first = canvas.pixels(camera.box(Tile(0, 0))).move(-box.x, -box.y)
        stale = self._buffer.follow(box.size, first.topleft, (first.size, id(canvas)))
        if (view := Rect((0, 0), box.size)) in stale:
            self._looks, self._version = {}, version
        elif version != self._version:
            # While the camera moves, frames are dearer and more are sure to come, so changes can take turns.
            most = _CHANGES_WHILE_MOVING if camera.moving else math.inf
            changed = self._changed(first, view, look, most)
            stale += changed
            if sum(run.width for run in changed) < most * first.width:
                self._version = version
        for area in stale:
            self._buffer.paint(area, partial(self._paint, canvas, first.width, look, behind))
        self._buffer.show(canvas.surface, box)

    def _changed(self, first: Rect, view: Rect, look: Look, most: float) -> list[Rect]:
        """In runs, up to `most` tiles in view that look different now. Those out of view are forgotten unasked."""
        before, self._looks, size = self._looks, {}, first.width
        runs: list[Rect] = []
        for place in _places(tiles_touching(first, view)):
            if place not in before:
                continue
            seen = self._looks[place] = look(Tile(*place)) if most else before[place]
            if seen != before[place]:
                most -= 1
                box = first.move(place[1] * size, place[0] * size)
                if runs and runs[-1].topright == box.topleft:
                    runs[-1].width += size
                else:
                    runs.append(box)
        return runs

    def _paint(
        self, canvas: Canvas, size: int, look: Look, behind: Color, picture: Surface, corner: tuple[int, int]
    ) -> None:
        first, area, looks = Rect(corner, (size, size)), picture.get_clip(), self._looks
        for place in _places(tiles_touching(first, area)):
            if place not in looks:
                looks[place] = look(Tile(*place))
            at = (first.x + place[1] * size, first.y + place[0] * size)
            if seen := looks[place]:
                paint_tile(canvas, picture, seen, at, size)
            else:
                picture.fill(canvas.ink(behind), area.clip(at, first.size))


def tiles_touching(first: Rect, pixels: Rect) -> Rect:
    """In columns and rows, when the map's first tile lies on `first`."""
    size, area = first.width, pixels.move(-first.x, -first.y)
    left, top = area.left // size, area.top // size
    return Rect(left, top, (area.right - 1) // size + 1 - left, (area.bottom - 1) // size + 1 - top)


def tiles_in(area: Rect) -> Iterator[Tile]:
    return starmap(Tile, _places(area))


def _places(area: Rect) -> Iterator[tuple[int, int]]:
    return product(range(area.top, area.bottom), range(area.left, area.right))
