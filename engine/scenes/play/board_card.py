"""The board as a game left it, small, on a button that leads to its replay."""

from typing import Any

from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.board.board_view import BoardView
from engine.ui.board.marks import Marks
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, WidgetState, draw_key, key_width

LABEL_HEIGHT = 34


class Snapshot:
    """Draws a board once, and after that only copies it."""

    def __init__(self, board_view: BoardView[Any, Any], marks: Marks) -> None:
        self._board_view, self._marks = board_view, marks
        self._taken: tuple[Canvas, FRect, Surface] | None = None

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        box = canvas.pixels(rect).clip(canvas.surface.get_rect())
        if self._taken and self._taken[:2] == (canvas, rect):
            canvas.blit(self._taken[2], box)
            return
        canvas.fill(rect, theme.NIGHT)
        self._board_view.draw(canvas, rect, self._marks)
        self._taken = canvas, rect, canvas.surface.subsurface(box).copy()


class BoardCard(Button):
    """Its `paint` draws the board, over its label."""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state)
        space = Space(inset(self.rect, theme.GAP - 1), gap=0)
        label = space.bottom(LABEL_HEIGHT)
        if self.paint:
            self.paint(canvas, space.rest)
        canvas.text(self.label, label, theme.STRONG, align=MIDDLE)
        if state.key:
            draw_key(
                canvas, state.key, Space(inset(label, theme.TIGHT, 0)).right(key_width(canvas, state.key))
            )
