"""Which tiles are on the screen, and where. Tiles are always a whole number of pixels, so they stay crisp."""

import math
from collections.abc import Iterable

from pygame import FRect, Vector2

from engine.core.grid import Grid, Tile
from engine.ui.input.intents import ZOOM_IN, ZOOM_OUT, Gesture, Input, Pointer, Press
from engine.ui.layout import Point
from engine.ui.render.canvas import Canvas

SMALLEST, LARGEST = 16, 150  # In layout units, however far the player zooms.


def middle(tile: Tile) -> Vector2:
    return Vector2(tile.column + 0.5, tile.row + 0.5)


def bounds(tiles: Iterable[Tile]) -> FRect:
    rows, columns = zip(*tiles, strict=True)
    return FRect(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)


def whole(grid: Grid) -> FRect:
    return FRect(0, 0, grid.width, grid.height)


class Camera:
    def __init__(self, least: float = 40, most: float = 96) -> None:
        """Left alone, it fits its subject with tiles between these sizes, and follows if that is not enough."""
        self._least, self._most = least, most
        self.viewport = FRect(0, 0, 100, 100)
        self._scale = 1.0
        self._subject, self._focus = FRect(0, 0, 1, 1), Vector2()
        self._zoom = 1.0
        self._centre = self._goal = Vector2()
        self.size = 1.0
        self._jolt = 0.0
        self.origin = Vector2()  # Where the map's top left corner is, on a whole pixel.

    def place(self, canvas: Canvas, viewport: FRect) -> None:
        if (viewport, canvas.scale) != (self.viewport, self._scale):
            self.viewport, self._scale = viewport.copy(), canvas.scale
            self._aim()
            self.arrive()

    def frame(self, subject: FRect, focus: Tile) -> None:
        self._subject, self._focus = subject, middle(focus)
        self._aim()

    def keep_in_view(self, subject: FRect, focus: Tile, margin: float = 1.5) -> None:
        """Moves only if it must, so that the board does not slide about under the mouse."""
        away = (middle(focus) - self._goal) * self.size
        room = Vector2(self.viewport.size) / 2 - Vector2(margin * self.size)
        if abs(away.x) > room.x or abs(away.y) > room.y:
            self.frame(subject, focus)

    def bring_into_view(self, tiles: FRect) -> None:
        """By the shortest slide, if any is needed, and at the same size."""
        seen = FRect((0, 0), Vector2(self.viewport.size) / self.size).move_to(center=self._goal)
        if not seen.contains(tiles):
            self._goal = self._goal + tiles.center - tiles.clamp(seen).center

    def steer(self, event: Input) -> bool:
        """Zooms or pans, if that is what the input is for."""
        match event:
            case Press(intent) if intent in (ZOOM_IN, ZOOM_OUT):
                self.zoom(1 if intent == ZOOM_IN else -1)
            case Pointer(Gesture.WHEEL, at, by) if self.viewport.collidepoint(at):
                self.zoom(by[1])
            case Pointer(Gesture.PAN, at, by) if self.viewport.collidepoint(at):
                self._focus = self._goal - Vector2(by) / self.size
                self._aim()
                self.arrive()
            case _:
                return False
        return True

    def zoom(self, steps: float) -> None:
        zoom = self._zoom * 1.25**steps
        if min(SMALLEST, self._fitting()) <= self._fitting() * zoom <= LARGEST:
            self._zoom = zoom
            self._aim()

    def _fitting(self) -> float:
        fits = min(self.viewport.width / self._subject.width, self.viewport.height / self._subject.height)
        return max(self._least, min(self._most, fits))

    def _aim(self) -> None:
        self.size = max(1, math.floor(self._fitting() * self._zoom * self._scale)) / self._scale
        seen = FRect((0, 0), Vector2(self.viewport.size) / self.size).move_to(center=self._focus)
        self._goal = Vector2(seen.clamp(self._subject).center)  # Centres on any axis where all of it fits.
        self._move_to(self._centre)

    @property
    def moving(self) -> bool:
        return self._centre != self._goal or bool(self._jolt)

    def arrive(self) -> None:
        self._move_to(self._goal)

    def jolt(self, down: float) -> None:
        """In layout units."""
        self._jolt = down
        self._move_to(self._centre)

    def glide(self, seconds: float) -> None:
        """Slows as it nears, but never to a creep, which would show as a jitter of single pixels."""
        eased = self._centre.distance_to(self._goal) * (1 - math.exp(-9 * seconds))
        self._move_to(self._centre.move_towards(self._goal, max(eased, 150 * seconds / self.size)))

    def _move_to(self, centre: Vector2) -> None:
        scale, viewport = self._scale, self.viewport
        pixels = round(self.size * scale)
        x = round(viewport.centerx * scale) - math.floor(centre.x * pixels + 0.501)
        y = round(viewport.centery * scale) - math.floor(centre.y * pixels + 0.501)
        self._centre, self.origin = centre, Vector2(x, y + round(self._jolt * scale)) / scale

    def point(self, position: Vector2) -> Vector2:
        return self.origin + position * self.size

    def centre(self, tile: Tile) -> Vector2:
        return self.point(middle(tile))

    def box(self, tile: Tile) -> FRect:
        return FRect(self.point(Vector2(tile.column, tile.row)), (self.size, self.size))

    def area(self, tiles: FRect) -> FRect:
        return FRect(self.point(Vector2(tiles.topleft)), Vector2(tiles.size) * self.size)

    def tile_at(self, point: Point) -> Tile:
        position = (Vector2(point) - self.origin) / self.size
        return Tile(math.floor(position.y), math.floor(position.x))
