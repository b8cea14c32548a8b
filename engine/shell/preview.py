"""A level in small, with its problems marked."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from engine.core.game import Game
from engine.core.grid import Tile
from engine.core.level import Level
from engine.files.levels import LevelFile
from engine.files.problems import Problem
from engine.ui import theme
from engine.ui.camera import Camera, whole
from engine.ui.canvas import MIDDLE, Canvas
from engine.ui.layout import Space, centred, inset
from engine.ui.marks import mark_choice, mark_cursor
from engine.ui.terrain import Terrain


def describe(problem: Problem) -> str:
    line = "Warning, line" if problem.warning else "Line"
    return f"{line} {problem.line}, column {problem.column}: {problem.message}"


class Preview:
    def __init__(self) -> None:
        self._terrain = Terrain()

    def draw(self, canvas: Canvas, rect: FRect, file: LevelFile, hidden: bool) -> None:
        canvas.panel(rect, theme.NIGHT)
        inner = inset(rect, 8)
        if file.game is None or file.draft is None:
            canvas.sprite("ui/warning", centred(rect.center, min(90, inner.height)))
        elif hidden:
            canvas.cover(f"{file.game.id}/card", inner, 600 / 420)
            strip = Space(inner).bottom(30)
            canvas.fill(strip, theme.NIGHT)
            canvas.text("The map lies face down", strip, theme.SMALL, theme.MUTED, MIDDLE)
        else:
            self._draw_map(canvas, inner, file.game, file.draft, file.problems)

    def _draw_map(
        self, canvas: Canvas, rect: FRect, game: Game, level: Level, problems: Sequence[Problem]
    ) -> None:
        grid, look = level.grid, game.screens().look
        camera = Camera(least=0.5, most=72)
        camera.frame(whole(grid), Tile(0, 0))
        camera.place(canvas, rect)
        night = partial(canvas.fill, rect, theme.NIGHT)
        self._terrain.draw(
            canvas, camera, lambda tile: look(grid, tile) if tile in grid else None, (game.id, grid), night
        )
        with canvas.clipped(rect):
            for problem in problems[:40]:
                if problem.tile is not None:
                    box = centred(camera.box(problem.tile).center, max(14, camera.size))
                    mark_choice(canvas, box, theme.AMBER if problem.warning else theme.DANGER)
                    mark_cursor(canvas, box)
