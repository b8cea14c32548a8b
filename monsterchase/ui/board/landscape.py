"""The ground under the pieces. It is painted in patches of a few tiles, which are kept while they are near."""

from collections import ChainMap, deque
from collections.abc import Iterator, Mapping
from itertools import chain, islice, product

import pygame
from pygame import Rect, Surface, Vector2

from engine.core.grid import Grid, Tile
from engine.ui import theme
from engine.ui.board.camera import Camera, middle, whole
from engine.ui.board.scroll_buffer import ScrollBuffer
from engine.ui.board.tile_map import TileLook, TileMap, tiles_in, tiles_touching
from engine.ui.render.canvas import Canvas, darken
from engine.ui.render.sprites import SpriteCache, patch
from engine.ui.theme import Color
from monsterchase.ui.board.places import Place, is_blocked, thing
from monsterchase.ui.board.scenery import Scenery

PATCH = 4  # Tiles each way.
_AHEAD, _STEPS_AHEAD = 4, 2  # How many tiles beyond the view are made ready, and how fast.
_LAMP_REACH = _WALL_REACH = 2  # In tiles.
_LAMP_COLOR: Color = (190, 135, 45)

Spot = tuple[int, int]  # A patch's column and row.


class Landscape:
    def __init__(self, place: Place, grid: Grid, tile_map: TileMap, things: Mapping[Tile, str]) -> None:
        """`things` has the sprite that lies on each tile."""
        self._place, self._grid, self._tile_map = place, grid, tile_map
        self._scenery = Scenery(place, grid)
        self._things = ChainMap({}, dict(things))
        self._lamps: frozenset[Tile] = frozenset()
        self._changes = 0
        self._size = 0  # Of a tile, in pixels.
        self._patches: dict[Spot, Surface] = {}
        self._begun: dict[Spot, Iterator[None]] = {}
        self._buffer = ScrollBuffer()

    def furnish(self, changes: dict[Tile, str], lamps: frozenset[Tile]) -> None:
        """Sprites that take the place of things (an empty name takes one away), and the tiles that shed light."""
        if self._patches:
            stale = [_area(tile) for tile, _ in changes.items() ^ self._things.maps[0].items()]
            stale += [_area(tile, _LAMP_REACH) for tile in lamps ^ self._lamps]
            for spot in chain.from_iterable(map(_spots, stale)):
                self._patches.pop(spot, None)
        self._things.maps[0], self._lamps, self._changes = changes, lamps, self._changes + 1

    def reshape(self, grid: Grid, things: Mapping[Tile, str]) -> None:
        """For the editor. Only the patches that a change can reach are painted again."""
        before, stale = self._grid, set(self._patches)
        if (grid.width, grid.height) == (before.width, before.height):
            walls = [tile for tile in grid if is_blocked(grid, tile) != is_blocked(before, tile)]
            inland = Rect(1, 1, grid.width - 2, grid.height - 2)
            # Water at the map's edge flows on to the horizon.
            if not self._place.flooded or all(inland.contains(_area(tile)) for tile in walls):
                areas = [_area(tile, _WALL_REACH) for tile in walls]
                areas += [_area(tile) for tile, _ in things.items() ^ self._things.items()]
                stale = set(chain.from_iterable(map(_spots, areas)))
        self._patches = {spot: picture for spot, picture in self._patches.items() if spot not in stale}
        self._grid, self._scenery, self._begun = grid, Scenery(self._place, grid), {}
        self._things, self._changes = ChainMap({}, dict(things)), self._changes + 1
        self._buffer = ScrollBuffer()

    def draw(self, canvas: Canvas, camera: Camera, brightness: float = 1) -> None:
        if canvas.high_contrast:
            self._draw_plainly(canvas, camera)
            return
        corner, box = canvas.pixels(camera.box(Tile(0, 0))), canvas.surface.get_clip()
        if corner.width != self._size:
            self._size, self._patches, self._begun = corner.width, {}, {}
        size, side = self._size, self._size * PATCH
        seen = tiles_touching(corner, box)
        spots = _spots(seen)
        missing = [spot for spot in spots if spot not in self._patches]
        for spot in missing:
            work = self._begun.pop(spot, self._make(canvas.sprites, spot))
            deque(work, maxlen=0)
        if not (
            missing or canvas.pixels(camera.viewport).contains(canvas.pixels(camera.area(whole(self._grid))))
        ):
            near = _spots(seen.inflate(2 * _AHEAD, 2 * _AHEAD))
            self._look_ahead(canvas.sprites, near, 1 if camera.moving else _STEPS_AHEAD)

        def lay(surface: Surface, origin: tuple[int, int]) -> None:
            left, top = origin
            surface.fblits([(self._patches[x, y], (left + x * side, top + y * side)) for x, y in spots])
            if brightness < 1:
                darken(surface, surface.get_clip(), brightness)

        if box != canvas.pixels(camera.viewport).clip(canvas.surface.get_rect()):
            self._buffer = ScrollBuffer()  # Only a part is shown, as at sunrise.
            lay(canvas.surface, corner.topleft)
            return
        first = corner.move(-box.x, -box.y)
        stale = self._buffer.follow(box.size, first.topleft, (size, brightness))
        if Rect((0, 0), box.size) not in stale:
            stale += [Rect(first.x + x * side, first.y + y * side, side, side) for x, y in missing]
        for area in stale:
            self._buffer.paint(area, lay)
        self._buffer.show(canvas.surface, box)

    def _look_ahead(self, sprites: SpriteCache, near: list[Spot], steps: int) -> None:
        """The view may scroll, so the patches round it are made ready, a little in each frame."""
        if len(self._patches) > 1.5 * len(near):
            self._patches = {spot: self._patches[spot] for spot in near if spot in self._patches}
        if not self._begun:
            wanted = [spot for spot in near if spot not in self._patches]
            centre = Vector2(near[0]).lerp(near[-1], 0.5)
            self._begun = {
                spot: self._make(sprites, spot) for spot in sorted(wanted, key=centre.distance_to)[:1]
            }
        for spot, work in list(self._begun.items()):
            if len(list(islice(work, steps))) < steps:
                del self._begun[spot]

    def _make(self, sprites: SpriteCache, spot: Spot) -> Iterator[None]:
        """The bare ground is kept too, so that a heart can change without all being painted again."""
        area = Rect(spot[0] * PATCH, spot[1] * PATCH, PATCH, PATCH)
        key = (self._place, self._grid, spot, self._size)
        if key not in sprites:
            yield from self._scenery.paint(fresh := patch((self._size * PATCH,) * 2), area, sprites)
        self._patches[spot] = self._furnished(sprites, area, sprites.cached(key, lambda: fresh))

    def _furnished(self, sprites: SpriteCache, area: Rect, bare: Surface) -> Surface:
        size = self._size
        things = [tile for tile in tiles_in(area) if self._things.get(tile)]
        lamps = [tile for tile in self._lamps if _area(tile, _LAMP_REACH).colliderect(area)]
        if not (things or lamps):
            return bare
        picture = patch(bare.size)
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
            terrain = self._place.terrain(self._grid, tile)
            return TileLook((*terrain, self._things[tile]) if self._things.get(tile) else terrain)

        self._tile_map.draw(canvas, camera, look, self._changes)
        canvas.frame(camera.area(whole(self._grid)).inflate(theme.TIGHT, theme.TIGHT))


class Overview:
    """A level before play begins, with everything on the tile that the map gives it."""

    def __init__(self, place: Place, portraits: Mapping[str, str]) -> None:
        self._portraits, self._grid = portraits, Grid((".",))
        self._landscape = Landscape(place, self._grid, TileMap(), {})

    def draw(self, canvas: Canvas, camera: Camera, grid: Grid) -> None:
        if grid != self._grid:
            things = {tile: self._portraits.get(grid[tile]) or thing(grid, tile) for tile in grid}
            self._landscape.reshape(grid, {tile: sprite for tile, sprite in things.items() if sprite})
            self._grid = grid
        self._landscape.draw(canvas, camera)


def _area(tile: Tile, reach: int = 0) -> Rect:
    return Rect(tile.column, tile.row, 1, 1).inflate(2 * reach, 2 * reach)


def _spots(area: Rect) -> list[Spot]:
    """The patches that hold an area of tiles."""
    spots = tiles_touching(Rect(0, 0, PATCH, PATCH), area)
    return list(product(range(spots.left, spots.right), range(spots.top, spots.bottom)))
