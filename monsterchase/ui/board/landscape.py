"""The ground under the pieces. It is painted in patches of a few tiles, which are kept while they are near."""

from collections.abc import Mapping
from itertools import product

import pygame
from pygame import Rect, Surface

from engine.core.grid import Grid, Tile
from engine.ui import theme
from engine.ui.board.camera import Camera, middle, whole
from engine.ui.board.tile_map import TileLook, TileMap
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.ui.board.places import Place
from monsterchase.ui.board.scenery import Scenery

PATCH = 4  # Tiles each way.
_LAMP_REACH = 2
_LAMP_COLOR: Color = (190, 135, 45)

Spot = tuple[int, int]  # A patch's column and row.


class Landscape:
    def __init__(self, place: Place, grid: Grid, tile_map: TileMap) -> None:
        self._place, self._grid, self._tile_map = place, grid, tile_map
        self._scenery = Scenery(place, grid)
        self._things: Mapping[Tile, str] = {}
        self._lamps: frozenset[Tile] = frozenset()
        self._changes = 0
        self._patches: dict[Spot, Surface] = {}
        self._size = 0

    def furnish(self, things: Mapping[Tile, str], lamps: frozenset[Tile]) -> None:
        """The sprite that lies on each tile, and the tiles that shed light."""
        stale = [_area(tile) for tile, _ in things.items() ^ self._things.items()]
        stale += [_area(tile, _LAMP_REACH) for tile in lamps ^ self._lamps]
        self._things, self._lamps, self._changes = things, lamps, self._changes + 1
        for area in stale:
            for spot in _spots(area):
                self._patches.pop(spot, None)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if canvas.high_contrast:
            self._draw_plainly(canvas, camera)
            return
        corner, box = canvas.pixels(camera.box(Tile(0, 0))), canvas.surface.get_clip()
        if corner.width != self._size:
            self._size, self._patches = corner.width, {}
        size, patches = self._size, self._patches
        seen = Rect((box.x - corner.x) // size, (box.y - corner.y) // size, 0, 0)
        seen.size = (
            (box.right - 1 - corner.x) // size + 1 - seen.x,
            (box.bottom - 1 - corner.y) // size + 1 - seen.y,
        )
        spots = _spots(seen)
        missing = [spot for spot in spots if spot not in patches]
        if not (missing or box.contains(canvas.pixels(camera.area(whole(self._grid))))):
            # The view may scroll, so the patches round it are made ready, one in a frame.
            near = _spots(seen.inflate(PATCH, PATCH))
            missing = [spot for spot in near if spot not in patches][:1]
            if len(patches) > 2 * len(near):
                self._patches = patches = {spot: patches[spot] for spot in near if spot in patches}
        for spot in missing:
            patches[spot] = self._furnished(canvas, Rect(spot[0] * PATCH, spot[1] * PATCH, PATCH, PATCH))
        span = size * PATCH
        canvas.surface.fblits([(patches[x, y], (corner.x + x * span, corner.y + y * span)) for x, y in spots])

    def _furnished(self, canvas: Canvas, area: Rect) -> Surface:
        size, sprites = self._size, canvas.sprites

        def paint() -> Surface:
            self._scenery.paint(picture := _blank(size * PATCH), area, sprites)
            return picture

        bare = sprites.cached((self._place, self._grid, area.topleft, size), paint)
        tiles = [Tile(*at) for at in product(range(area.top, area.bottom), range(area.left, area.right))]
        things = [tile for tile in tiles if tile in self._things]
        lamps = [tile for tile in self._lamps if _area(tile, _LAMP_REACH).colliderect(area)]
        if not (things or lamps):
            return bare
        picture = _blank(size * PATCH)
        picture.blit(bare)
        for tile in lamps:
            glow, lit = sprites.glow(size * _LAMP_REACH, _LAMP_COLOR), Surface(bare.size)
            lit.blit(glow, glow.get_rect(center=(middle(tile) - area.topleft) * size))
            lit.blit(bare, special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(lit, special_flags=pygame.BLEND_RGB_ADD)
        for tile in things:
            sprite = sprites.sprite(self._things[tile], (size, size))
            picture.blit(sprite, sprite.get_rect(center=(middle(tile) - area.topleft) * size))
        return picture

    def _draw_plainly(self, canvas: Canvas, camera: Camera) -> None:
        def look(tile: Tile) -> TileLook | None:
            if tile not in self._grid:
                return None
            thing = self._things.get(tile)
            return TileLook((*self._place.terrain(self._grid, tile), *([thing] if thing else [])))

        def behind() -> None:
            canvas.fill(camera.viewport, theme.BLACK)
            canvas.frame(camera.area(whole(self._grid)).inflate(theme.TIGHT, theme.TIGHT))

        self._tile_map.draw(canvas, camera, look, self._changes, behind)


def _area(tile: Tile, reach: int = 0) -> Rect:
    return Rect(tile.column, tile.row, 1, 1).inflate(2 * reach, 2 * reach)


def _spots(area: Rect) -> list[Spot]:
    """The patches that hold an area of tiles."""
    columns = range(area.left // PATCH, (area.right - 1) // PATCH + 1)
    return list(product(columns, range(area.top // PATCH, (area.bottom - 1) // PATCH + 1)))


def _blank(side: int) -> Surface:
    """One pixel askew, for the same reason as a tile's picture: SDL is slow to copy short, aligned rows."""
    return Surface((side + 1, side)).subsurface((1, 0, side, side))
