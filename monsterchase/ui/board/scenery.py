"""Paints any part of a level's landscape: a moonlit rise with the board on it, and wild country all round."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface, Vector2

from engine.core.grid import EAST, NORTH, SOUTH, WEST, Grid, Tile
from engine.ui import theme
from engine.ui.board.camera import middle
from engine.ui.board.tile_map import tiles_in, variant
from engine.ui.render.sprites import SpriteCache
from monsterchase.ui.board import outlines
from monsterchase.ui.board.outlines import Layer, Outline, sway
from monsterchase.ui.board.places import Place, is_blocked, square

_MOTTLES = (
    "M8 36q-2-14 16-14q4-12 22-9q16-7 24 5q24-1 22 15q6 16-18 17q-8 12-26 6q-22 6-26-7q-14-1-14-13z",
    "M14 28q4-14 24-10q12-12 28-2q18 2 12 16q16 10 2 20q-14 8-28 0q-14 4-18-8q-22 0-20-16z",
    "M10 44q-4-12 14-14q0-14 22-12q14-2 16 8q22-4 22 10q-2 12-20 10q-4 12-22 10q-12-2-14-6q-16 4-18-6z",
)
_WALL_SIZE, _TREE_SIZE = 1.22, 1.7
_TILES_KEPT = 2000
_LIGHT = (1.0, 0.62, 0.4, 0.27, 0.17, 0.1, 0.04)  # By how many tiles outside the board.


class Scenery:
    def __init__(self, place: Place, grid: Grid) -> None:
        self._place, self._grid = place, grid
        # Neighbouring patches ask about the same tiles.
        self._is_hollow = lru_cache(_TILES_KEPT)(self._find_if_hollow)
        self._growth = lru_cache(_TILES_KEPT)(self._find_growth)
        self._hollows, self._rise = Outline(self._is_hollow, self._meander), Outline(grid.__contains__, _fray)

    def paint(self, picture: Surface, area: Rect, sprites: SpriteCache) -> Iterator[None]:
        """`area` is in tiles. It pauses often, so that the work can be spread over several frames."""
        place, size = self._place, picture.width // area.width

        def put(name: str, foot: Vector2, width: float) -> None:
            pixels = round(size * width)
            sprite = sprites.sprite(name, (pixels, 2 * pixels))
            x, y = round(foot.x * size) - pixels // 2, round(foot.y * size) - sprite.height
            picture.blit(sprite, (x - area.x * size, y - area.y * size))

        yield from self._paint_rise(picture, area)
        self._paint_mottling(picture, area, sprites)
        for tile in tiles_in(area):
            if tile in self._grid:
                foot = middle(tile) + Vector2(0, 0.5)
                put(square(tile), foot, 1)
                if tuft := place.tuft(tile):
                    put(tuft, foot, 1)
        yield
        pieces = self._hollows.pieces(area.inflate(2, 2) if place.flooded else area)
        for layer in place.hollow if pieces else ():
            yield
            outlines.paint(picture, area, pieces, layer)
        yield
        for tile in tiles_in(area.inflate(2, 2)) if place.flooded else ():
            if shore := self._shore(tile):
                put(*shore)
        for tile in tiles_in(Rect(area.x - 2, area.y - 1, area.width + 4, area.height + 5)):
            if growth := self._growth(tile):
                put(*growth)
        yield
        self._light(picture, area)

    def _outside(self, x: float, y: float) -> float:
        """How far from the board."""
        return math.hypot(max(-x, 0, x - self._grid.width), max(-y, 0, y - self._grid.height))

    def _find_if_hollow(self, tile: Tile) -> bool:
        """Water that reaches the map's edge flows on beyond it."""
        if self._place.flooded:
            return is_blocked(self._grid, tile) or bool(self._bridge(tile))
        return tile in self._grid and is_blocked(self._grid, tile)

    def _bridge(self, tile: Tile) -> str:
        """A way between two waters is a bridge, and they flow on under it."""
        if not self._place.flooded or tile not in self._grid or is_blocked(self._grid, tile):
            return ""
        water = {way for way in (NORTH, EAST, SOUTH, WEST) if is_blocked(self._grid, tile.step(way))}
        return "across" if water == {NORTH, SOUTH} else "down" if water == {EAST, WEST} else ""

    def _meander(self, at: Vector2) -> Vector2:
        """On the board a bank keeps close to its tiles. Beyond, it may wind."""
        x, y = at
        free = min(1, self._outside(x, y) / 2)
        near = (
            Vector2(sway(x, y), sway(y + 7, x)) * 0.115 + Vector2(sway(3 * y, 3 * x), sway(3 * x, 3 * y)) / 45
        )
        return at + near + Vector2(math.sin(y * 1.1 + 1), math.sin(x * 1.1)) * 0.45 * free

    def _paint_rise(self, picture: Surface, area: Rect) -> Iterator[None]:
        place, grid = self._place, self._grid
        if Rect(0, 0, grid.width, grid.height).contains(area.inflate(2, 2)):
            picture.fill(place.turf)
            return
        picture.fill(place.wild)
        shade = partial(theme.mix, other=theme.NIGHT)
        edge = [piece for piece in self._rise.pieces(area.inflate(2, 2)) if piece.shape[-1][1]]
        for layer in (
            Layer(shade(place.wild, share=0.5), 0.24, 0.34),
            Layer(shade(place.earth, share=0.45), 0.15, 0.26),
            Layer(place.earth, 0.16, 0.14),
            Layer(shade(place.turf, share=0.4), 0.18, 0.04),
            Layer(place.bloom, 0.17),
            Layer(place.turf, 0.12, ragged=0.04),
        ):
            outlines.paint(picture, area, edge, layer)
            yield
        picture.fill(place.turf, self._board_in(picture, area, 0.3))

    def _board_in(self, picture: Surface, area: Rect, margin: float = 0) -> Rect:
        size = picture.width // area.width
        board = Rect(-area.x * size, -area.y * size, self._grid.width * size, self._grid.height * size)
        return board.inflate(-2 * round(margin * size), -2 * round(margin * size)).clip(picture.get_rect())

    def _paint_mottling(self, picture: Surface, area: Rect, sprites: SpriteCache) -> None:
        """Turf of other shades, which pays the grid no heed."""
        place, size = self._place, picture.width // area.width
        picture.set_clip(self._board_in(picture, area))
        for tile in tiles_in(area.inflate(2, 2)):
            kind = variant(Tile(tile.column, tile.row + 5), 7)
            if kind <= 2 and tile in self._grid:
                color = theme.mix(place.turf, place.bloom if kind == 1 else place.moss, 0.5)
                path = f'd="{_MOTTLES[variant(tile, len(_MOTTLES)) - 1]}" transform="scale({size / 50})"'
                mottle = sprites.shape(f'<path {path} fill="rgb{color}"/>', (2 * size, round(1.4 * size)))
                x, y = (middle(tile) + _scatter(tile) / 2) * size
                picture.blit(
                    mottle, mottle.get_rect(center=(round(x) - area.x * size, round(y) - area.y * size))
                )
        picture.set_clip(None)

    def _shore(self, tile: Tile) -> tuple[str, Vector2, float] | None:
        """Reeds or stones, here and there at the water's edge."""
        way, kind = (WEST, EAST, NORTH)[variant(tile, 3) - 1], variant(tile, 5)
        if kind > 4 or not is_blocked(self._grid, tile) or self._is_hollow(tile.step(way)):
            return None
        at = middle(tile) + Vector2(way.right, way.down * 0.7) * 0.34 + Vector2(0, 0.14)
        return f"monsterchase/{self._place.name}/shore-{kind % 2 + 1}", self._meander(at), 0.6

    def _find_growth(self, tile: Tile) -> tuple[str, Vector2, float] | None:
        """What stands on a tile, where its foot is, and its width. Nothing outside reaches over the board."""
        place, grid, foot = self._place, self._grid, middle(tile) + Vector2(0, 0.5)
        if bridge := self._bridge(tile):
            return f"monsterchase/{place.name}/bridge-{bridge}", foot + Vector2(0, 0.09), 1.18
        if self._is_hollow(tile):
            if place.flooded:
                return place.wall(tile), self._meander(middle(tile)) + Vector2(0, 0.45), 0.85
            return place.wall(tile), foot + _scatter(tile) / 16, _WALL_SIZE - 0.14 * (variant(tile, 5) % 2)
        if tile in grid:
            return None
        beside, below = max(-tile.column, tile.column + 1 - grid.width), tile.row + 1 - grid.height
        stray = _scatter(tile) * 0.3
        if place.flooded:
            foot = self._meander(foot)
        if beside > 1 or below > 2 or tile.row < -1:
            width = _TREE_SIZE + 0.2 * (variant(tile, 3) - 2)
            return (place.tree(tile), foot + stray, width) if variant(tile, 11) <= 8 else None
        if beside == 1:
            stray.x = math.copysign(0.3 + abs(stray.x) / 2, tile.column)
        else:
            stray.y = 0.62 + abs(stray.y) if below > 0 else -0.1 - abs(stray.y) / 2
        return place.hedge(tile), foot + stray, _WALL_SIZE

    def _light(self, picture: Surface, area: Rect) -> None:
        corners = Surface((area.width + 1, area.height + 1))
        for row, column in tiles_in(Rect(area.topleft, corners.size)):
            away = min(len(_LIGHT) - 1, round(self._outside(column, row)))
            clouded = 0.13 * (1 + sway(column / 2.6, row / 2.6))
            color = theme.mix(self._place.dusk, self._place.light, _LIGHT[away] * (1 - clouded))
            corners.set_at((column - area.x, row - area.y), color)
        picture.blit(pygame.transform.smoothscale(corners, picture.size), special_flags=pygame.BLEND_RGB_MULT)
        if sun := self._place.sun:
            day = Surface(picture.size)
            day.fill(sun)
            day.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(day, special_flags=pygame.BLEND_RGB_ADD)
            day.fill(theme.mix(theme.BLACK, sun, 0.1))
            picture.blit(day, special_flags=pygame.BLEND_RGB_ADD)


def _scatter(tile: Tile) -> Vector2:
    """From -1 to 1 each way."""
    return Vector2((variant(tile, 13) - 7) / 6, (variant(tile, 17) - 9) / 8)


def _fray(at: Vector2) -> Vector2:
    x, y = at
    return at + Vector2(sway(x, y), sway(y, x)) / 20 + Vector2(sway(5 * y, 5 * x), sway(5 * x, 5 * y)) / 35
