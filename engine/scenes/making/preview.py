"""A level in small, with its problems marked."""

from collections.abc import Sequence

from pygame import FRect

from engine.core.grid import Tile
from engine.core.level import Fault, Level
from engine.core.words import tr
from engine.formats.levels.reading import LevelFile
from engine.formats.problems import Problem
from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.scenes.making.map_picture import MapPicture
from engine.ui import theme
from engine.ui.board.camera import Camera, whole
from engine.ui.board.marks import mark_choice, mark_cursor
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Drawing, draw_well

WARNING_SIZE = 90


def describe(problem: Problem) -> str:
    blanks = {"line": problem.line, "column": problem.column, "problem": problem.message}
    if problem.warning:
        return tr("Warning, line {line}, column {column}: {problem}", **blanks)
    return tr("Line {line}, column {column}: {problem}", **blanks)


def fault_color(fault: Fault | Problem) -> theme.Color:
    return theme.AMBER if fault.warning else theme.DANGER


def mark_faults(canvas: Canvas, camera: Camera, faults: Sequence[Fault | Problem]) -> None:
    """With a sign as well as a colour."""
    for fault in reversed(faults):
        if fault.tile is not None and camera.box(fault.tile).colliderect(camera.viewport):
            box = centred(camera.centre(fault.tile), max(14, camera.size))
            mark_choice(canvas, box, fault_color(fault))
            sign = max(14, box.width * 0.42)
            canvas.sprite("ui/warning", centred((box.left + sign / 3, box.top + sign / 3), sign))


class Preview(MapPicture):
    shows_own_letters = False  # They mean something only to whoever paints with them.

    def draw(
        self, canvas: Canvas, rect: FRect, file: LevelFile, hidden: bool, pointed_at: Tile | None = None
    ) -> None:
        if file.game is None or file.draft is None:
            draw_well(canvas, rect)
            canvas.sprite("ui/warning", centred(rect.center, min(WARNING_SIZE, rect.height - 16)))
        elif hidden:
            draw_face_down(canvas, rect, file.game)
        else:
            camera = self.draw_level(canvas, rect, file.game, file.level or file.draft)
            with canvas.clipped(rect):
                mark_faults(canvas, camera, file.problems)
                if pointed_at:
                    mark_cursor(canvas, centred(camera.centre(pointed_at), max(22, camera.size)))

    def of_level(self, rect: FRect, game: Game, level: Level) -> Drawing:
        return Drawing(rect, "", lambda canvas, area: self.draw_level(canvas, area, game, level))

    def draw_level(self, canvas: Canvas, rect: FRect, game: Game, level: Level) -> Camera:
        draw_well(canvas, rect)
        camera = Camera(least=0.5, most=72)
        camera.frame(whole(level.grid).inflate(1, 1), Tile(0, 0))
        camera.place(canvas, inset(rect, theme.GAP))
        self.draw_map(canvas, camera, game, level)
        return camera


def draw_face_down(canvas: Canvas, rect: FRect, game: Game) -> None:
    draw_well(canvas, rect)
    inner = inset(rect, theme.GAP)
    canvas.cover(game_asset(game.id, "card"), inner, theme.CARD_ASPECT)
    strip = Space(inner).bottom(theme.TEXT_ROW)
    canvas.fill(strip, theme.NIGHT)
    canvas.text(tr("The map lies face down"), strip, theme.SMALL, theme.MUTED, MIDDLE)
