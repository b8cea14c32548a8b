"""Rounded, wandering outlines for sets of tiles, which turn squares into banks and ledges.

An outline is made of one piece for each corner of the grid, and a piece depends only on the four tiles that meet
there. So any part of a large map can be painted alone, and it joins its neighbours exactly.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from engine.core.grid import Tile
from engine.ui.board.tile_map import tiles_in
from engine.ui.theme import Color

_STEPS = 6
_CORNERS_KEPT = 600
# Clockwise round a corner: each tile's middle, and the middle of the edge that comes before it.
_MIDDLES = tuple(Vector2(at) / 2 for at in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
_EDGES = tuple(Vector2(at) / 2 for at in ((-1, 0), (0, -1), (1, 0), (0, 1)))

Shape = list[tuple[Vector2, Vector2]]  # Each point, in tiles, with the way outward from it.


class Piece(NamedTuple):
    shape: Shape
    bounds: FRect


class Layer(NamedTuple):
    color: Color
    grow: float = 0  # Outward, in tiles,
    drop: float = 0  # and down the screen.
    ragged: float = 0  # How much more or less it grows from place to place.


def sway(x: float, y: float) -> float:
    """From -1 to 1, and smooth, with about one rise and fall in three tiles."""
    return (math.sin(1.9 * x + 1.4 * math.sin(1.1 * y)) + math.sin(2.3 * y + 1.2 * math.sin(0.8 * x + 2))) / 2


class Outline:
    def __init__(self, has: Callable[[Tile], bool], stray: Callable[[Vector2], Vector2]) -> None:
        """`stray` moves each point off its true place."""
        self._has, self._stray = has, stray
        self._pieces_at = lru_cache(_CORNERS_KEPT)(self._make_pieces)  # Neighbouring areas share corners.

    def pieces(self, area: Rect) -> list[Piece]:
        """Those at the corners of an area's tiles."""
        corners = tiles_in(Rect(area.topleft, (area.width + 1, area.height + 1)))
        return [piece for corner in corners for piece in self._pieces_at(corner)]

    def _make_pieces(self, corner: Tile) -> list[Piece]:
        row, column = corner
        around = (Tile(row - 1, column - 1), Tile(row - 1, column), corner, Tile(row, column - 1))
        shapes = _SHAPES[tuple(map(self._has, around))]
        strayed = ([(self._stray(at + Vector2(column, row)), out) for at, out in shape] for shape in shapes)
        return [Piece(shape, _bounds(shape)) for shape in strayed]


def _bounds(shape: Shape) -> FRect:
    xs, ys = [at.x for at, _ in shape], [at.y for at, _ in shape]
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def paint(surface: Surface, area: Rect, pieces: Sequence[Piece], layer: Layer) -> None:
    """`surface` shows `area`."""
    size = surface.width / area.width
    color, grow, drop, ragged = layer
    corner, phase = Vector2(area.x, area.y - drop), 90 * grow
    reach = abs(grow) + ragged + 2 / size  # The smoothed edge takes a pixel or two.
    near = FRect(corner, area.size).inflate(2 * reach, 2 * reach)
    for shape in (piece.shape for piece in pieces if near.colliderect(piece.bounds)):
        if ragged:
            points = [at + out * (grow + ragged * sway(2 * at.y + phase, 2 * at.x)) for at, out in shape]
        else:
            points = [at + out * grow for at, out in shape]
        pixels = [(point - corner) * size for point in points]
        pygame.draw.polygon(surface, color, pixels)
        pygame.draw.aalines(surface, color, False, pixels[-_STEPS - 1 :])


def _shapes(inside: tuple[bool, ...]) -> Iterator[Shape]:
    """Tiles that touch only at the corner stay apart, since a diagonal step slips between them."""
    if all(inside):
        yield [(middle, Vector2()) for middle in _MIDDLES]
    for first in range(4):
        if inside[first] and not inside[first - 1]:
            last = first
            while inside[(last + 1) % 4]:
                last += 1
            shape = [(_MIDDLES[each % 4], Vector2()) for each in range(first, last + 1)]
            start, end = _EDGES[(last + 1) % 4], _EDGES[first]
            for along in (step / _STEPS for step in range(_STEPS + 1)):
                heading = end * along - start * (1 - along)
                shape.append((start * (1 - along) ** 2 + end * along**2, heading.normalize().rotate(-90)))
            yield shape


_SHAPES = {inside: list(_shapes(inside)) for inside in product((False, True), repeat=4)}
