"""The ground under the pieces. It is painted in patches of a few tiles, which are kept while they are near."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import chain, islice, product

import pygame
from pygame import Rect, Surface, Vector2

from engine.core.grid import Grid, Tile
from engine.ui import theme
from engine.ui.board.camera import Camera, middle, whole
from engine.ui.board.tile_map import TileLook, TileMap
from engine.ui.render.canvas import Canvas
from engine.ui.render.sprites import SpriteCache
from engine.ui.theme import Color
from monsterchase.ui.board.places import Place
from monsterchase.ui.board.scenery import Scenery

PATCH = 4  # Tiles each way.
_AHEAD, _STEPS_AHEAD = 4, 2  # How many tiles beyond the view are made ready, and how fast.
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
        self._size = 0  # Of a tile, in pixels.
        self._patches: dict[Spot, Surface] = {}
        self._begun: dict[Spot, Iterator[None]] = {}
        # All that is seen, as one picture, which is quicker to copy than its patches.
        self._view, self._view_of = Surface((0, 0)), (Rect(), Rect())

    def furnish(self, things: Mapping[Tile, str], lamps: frozenset[Tile]) -> None:
        """The sprite that lies on each tile, and the tiles that shed light."""
        if self._patches:
            stale = [_area(tile) for tile, _ in things.items() ^ self._things.items()]
            stale += [_area(tile, _LAMP_REACH) for tile in lamps ^ self._lamps]
            for spot in chain.from_iterable(map(_spots, stale)):
                self._patches.pop(spot, None)
        self._things, self._lamps, self._changes = things, lamps, self._changes + 1

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if canvas.high_contrast:
            self._draw_plainly(canvas, camera)
            return
        corner, box = canvas.pixels(camera.box(Tile(0, 0))), canvas.surface.get_clip()
        if corner.width != self._size:
            self._size, self._patches, self._begun = corner.width, {}, {}
        size = self._size
        left, top = (box.x - corner.x) // size, (box.y - corner.y) // size
        seen = Rect(
            left,
            top,
            (box.right - 1 - corner.x) // size + 1 - left,
            (box.bottom - 1 - corner.y) // size + 1 - top,
        )
        spots = _spots(seen)
        missing = [spot for spot in spots if spot not in self._patches]
        for spot in missing:
            work = self._begun.pop(spot, self._make(canvas.sprites, spot))
            deque(work, maxlen=0)
        if not (
            missing or canvas.pixels(camera.viewport).contains(canvas.pixels(camera.area(whole(self._grid))))
        ):
            self._look_ahead(canvas.sprites, _spots(seen.inflate(2 * _AHEAD, 2 * _AHEAD)))

        def lay(surface: Surface, origin: Rect, which: list[Spot]) -> None:
            surface.fblits(
                [(self._patches[x, y], origin.move(x * size * PATCH, y * size * PATCH)) for x, y in which]
            )

        if camera.moving or box != canvas.pixels(camera.viewport).clip(canvas.surface.get_rect()):
            self._view_of = (Rect(), Rect())
            lay(canvas.surface, corner, spots)
            return
        if self._view.size != box.size:
            self._view = Surface(box.size)
        lay(self._view, corner.move(-box.x, -box.y), missing if self._view_of == (corner, box) else spots)
        self._view_of = (corner, box)
        canvas.surface.blit(self._view, box)

    def _look_ahead(self, sprites: SpriteCache, near: list[Spot]) -> None:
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
            if len(list(islice(work, _STEPS_AHEAD))) < _STEPS_AHEAD:
                del self._begun[spot]

    def _make(self, sprites: SpriteCache, spot: Spot) -> Iterator[None]:
        """The bare ground is kept too, so that a heart can change without all being painted again."""
        area = Rect(spot[0] * PATCH, spot[1] * PATCH, PATCH, PATCH)
        key = (self._place, self._grid, spot, self._size)
        if key not in sprites:
            yield from self._scenery.paint(fresh := _blank(self._size * PATCH), area, sprites)
        self._patches[spot] = self._furnished(sprites, area, sprites.cached(key, lambda: fresh))

    def _furnished(self, sprites: SpriteCache, area: Rect, bare: Surface) -> Surface:
        size = self._size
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
