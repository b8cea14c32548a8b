"""A part of the screen that is dear to draw and seldom changes."""

from collections.abc import Callable, Hashable

from pygame import Rect, Surface

from engine.ui import theme
from engine.ui.render.canvas import Canvas
from engine.ui.render.sprites import patch


class Snapshot:
    def __init__(self) -> None:
        self._of: Hashable = None
        self._picture = Surface((0, 0))

    def draw(self, canvas: Canvas, box: Rect, shown: Hashable, paint: Callable[[], None]) -> None:
        """Paints it when what is `shown` has changed, and copies it otherwise."""
        box = box.clip(canvas.surface.get_clip())
        if self._of == (of := (shown, tuple(box), canvas)):
            canvas.blit(self._picture, box)
            return
        canvas.surface.fill(canvas.ink(theme.NIGHT), box)
        paint()
        self._of, self._picture = of, self._picture if self._picture.size == box.size else patch(box.size)
        self._picture.blit(canvas.surface, (0, 0), box)
