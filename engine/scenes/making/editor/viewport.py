"""The map as the editor shows it: a camera, a cursor, and rulers that name the tiles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from engine.core.grid import FLOOR, WALL, Grid, Tile, column_name
from engine.core.level import Fault, Level
from engine.game import Game
from engine.scenes.making.map_picture import (
    Look,
    MapPicture,
    comes_in_pairs,
    draw_badge,
    draw_letter,
    look_of,
    symbol_of,
)
from engine.scenes.making.preview import mark_faults
from engine.ui import theme
from engine.ui.board.camera import Camera, whole
from engine.ui.board.marks import mark_cursor
from engine.ui.board.tile_map import paint_tile
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.layout import Point, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, WidgetState, draw_well

RULER = Vector2(34, 24)
MOST_CROSSES = 12
CROSS = "M28 28L72 72M72 28L28 72"


def draw_swatch(
    canvas: Canvas, rect: FRect, game: Game, look: Look, letter: str, is_own: bool = False
) -> None:
    box = canvas.pixels(rect)
    paint_tile(canvas, canvas.surface, look(Grid((letter,)), Tile(0, 0)), box.topleft, box.width)
    if comes_in_pairs(symbol_of(game, letter)):
        draw_letter(canvas, rect, letter)
    elif is_own:
        draw_badge(canvas, rect, letter)


def draw_cross(canvas: Canvas, box: FRect) -> None:
    canvas.outline(box, CROSS, theme.NIGHT, 26)
    canvas.outline(box, CROSS, theme.DANGER, 14)


class EditorViewport:
    def __init__(self, game: Game, level: Callable[[], Level]) -> None:
        self._game, self._level = game, level
        self.camera = Camera(least=24, most=72)
        self.cursor = Tile(0, 0)
        self._picture = MapPicture()
        self.framed = FRect()
        self._rect = FRect()

    @property
    def grid(self) -> Grid:
        return self._level().grid

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self._rect = rect
        self.camera.place(canvas, FRect(rect.topleft + RULER, rect.size - RULER - (10, 10)))
        if whole(self.grid) != self.framed:
            self.framed = whole(self.grid)
            self.look_at(self.cursor)

    @property
    def _subject(self) -> FRect:
        """With a glimpse of the land round the map."""
        return self.framed.inflate(0.8, 0.8)

    def _nearest(self, tile: Tile) -> Tile:
        grid = self.grid
        return Tile(max(0, min(grid.height - 1, tile.row)), max(0, min(grid.width - 1, tile.column)))

    def go_to(self, tile: Tile) -> None:
        self.cursor = self._nearest(tile)
        self.camera.keep_in_view(self._subject, self.cursor)

    def look_at(self, tile: Tile) -> None:
        self.cursor = self._nearest(tile)
        self.camera.frame(self._subject, self.cursor)
        self.camera.arrive()

    def shows(self, tile: Tile) -> bool:
        return tile in self.grid and self.camera.box(tile).colliderect(self.camera.viewport)

    @property
    def seen(self) -> FRect:
        """The part of the map that is on the screen, in tiles."""
        camera = self.camera
        corner = (camera.viewport.topleft - camera.origin) / camera.size
        return FRect(corner, Vector2(camera.viewport.size) / camera.size).clip(self.framed)

    @property
    def shows_all(self) -> bool:
        return self.seen.inflate(0.2, 0.2).contains(self.framed)

    def next_part(self) -> None:
        """A screenful on, in reading order."""
        seen, (row, column) = self.seen, self.cursor
        if seen.right < self.framed.right - 0.5:
            column = int(seen.centerx + seen.width * 0.8)
        else:
            at_end = seen.bottom > self.framed.bottom - 0.5
            row, column = 0 if at_end else int(seen.centery + seen.height * 0.8), 0
        self.look_at(Tile(row, column))

    def zoom(self, steps: float, at: Point | None = None) -> None:
        """What lies under `at` stays there. Without it, the cursor stays in view."""
        camera = self.camera
        held = (Vector2(at or (0, 0)) - camera.origin) / camera.size
        camera.zoom(steps)
        self.look_at(self.cursor)
        if at:
            drift = Vector2(at) - camera.point(held)
            camera.steer(Pointer(Gesture.PAN, camera.viewport.center, (drift.x, drift.y)))

    def draw(
        self,
        canvas: Canvas,
        faults: Sequence[Fault],
        danger: Mapping[Tile, float],
        holding: str | None,
        active: bool,
    ) -> None:
        camera = self.camera
        draw_well(canvas, self._rect)
        self._picture.draw_map(canvas, camera, self._game, self._level())
        self._draw_rulers(canvas)
        with canvas.clipped(camera.viewport.inflate(10, 10)):
            self._draw_partner(canvas)
            self._mark_danger(canvas, danger)
            mark_faults(canvas, camera, faults)
            box = camera.box(self.cursor)
            mark_cursor(canvas, box, theme.WHITE if active else theme.LINE)
            if active and holding and box.width > 36:
                held = centred(box.bottomright, max(20, box.width * 0.42)).clamp(camera.viewport)
                canvas.panel(held.inflate(4, 4), theme.WHITE, None, radius=3)
                draw_swatch(canvas, held, self._game, look_of(self._game, self._level()), holding)

    def _mark_danger(self, canvas: Canvas, danger: Mapping[Tile, float]) -> None:
        """The worst tiles only, and the worse the larger."""
        worst = sorted(filter(danger.get, danger), key=lambda tile: -danger[tile])[:MOST_CROSSES]
        for tile in filter(self.shows, worst):
            size = self.camera.size * (0.35 + 0.45 * danger[tile] / danger[worst[0]])
            draw_cross(canvas, centred(self.camera.centre(tile), round(size)))

    def _draw_partner(self, canvas: Canvas) -> None:
        letter = self.grid[self.cursor]
        if comes_in_pairs(symbol_of(self._game, letter)):
            here = self.camera.centre(self.cursor)
            for tile in self.grid.find(letter)[:4]:
                if tile != self.cursor:
                    there = self.camera.centre(tile)
                    rim = (there - here).normalize() * self.camera.size * 0.45
                    canvas.line([here + rim, there - rim], theme.TEXT, 2)
                    canvas.disc(there, self.camera.size * 0.45, theme.TEXT, thickness=2)

    def _draw_rulers(self, canvas: Canvas) -> None:
        camera = self.camera
        shown = camera.area(self.seen)
        every = 1 if camera.size >= 22 * canvas.text_scale else 2

        def label(text: str, at: Point, number: int, of_cursor: int) -> None:
            if (number - of_cursor) % every == 0:
                color = theme.AMBER if number == of_cursor else theme.MUTED
                canvas.text(text, centred(at, theme.CONTROL, theme.KEY_SIZE), theme.TINY, color, MIDDLE)

        for column in range(int(self.seen.left), round(self.seen.right)):
            if (x := camera.centre(Tile(0, column)).x) > shown.left:
                label(column_name(column), (x, camera.viewport.top - RULER.y / 2), column, self.cursor.column)
        for row in range(int(self.seen.top), round(self.seen.bottom)):
            if (y := camera.centre(Tile(row, 0)).y) > shown.top:
                label(str(row + 1), (camera.viewport.left - RULER.x / 2, y), row, self.cursor.row)


@dataclass
class Overview(Button):
    """The whole map in small, for when it does not fit."""

    viewport: EditorViewport

    sound = ""

    @property
    def _box(self) -> FRect:
        return self.viewport.framed.fit(inset(self.rect, theme.TIGHT))

    def point(self, pointer: Pointer) -> bool:
        if pointer.gesture in (Gesture.CLICK, Gesture.DRAG):
            place = (Vector2(pointer.at) - self._box.topleft) * self.viewport.framed.width / self._box.width
            self.viewport.look_at(Tile(int(place.y), int(place.x)))
        return False

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state, theme.PANEL)
        grid, box = self.viewport.grid, self._box
        # A byte a tile, coloured by a palette, is quick enough to make afresh for every frame.
        letters, colors = (
            "".join(grid.rows).encode("ascii", "replace"),
            {FLOOR: theme.LINE, WALL: theme.BLACK},
        )
        dots = pygame.image.frombytes(letters, (grid.width, grid.height), "P")
        dots.set_palette([colors.get(chr(code), theme.TEXT) for code in range(256)])
        pixels = canvas.pixels(box)
        canvas.blit(pygame.transform.scale(dots, pixels.size), pixels)
        scale, seen = box.width / grid.width, self.viewport.seen
        window = FRect(box.topleft + Vector2(seen.topleft) * scale, Vector2(seen.size) * scale)
        canvas.panel(window, None, theme.AMBER, radius=2, thickness=2)
