"""The frame that all dialogs and forms share."""

from collections.abc import Callable

from pygame import FRect

from engine.core.words import tr_in
from engine.ui import theme
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import CROSS, Button, Drawing, Label, Widget, draw_dialog, draw_rule

RULE_SIZE = (260, 8)
FRAME_HEIGHT = 112  # The title and the margins.


class Overlay(Scene):
    is_overlay = True
    _box = FRect()

    def place(self, canvas: Canvas, box: FRect) -> FRect:
        return box.move_to(center=canvas.dialog_centre)

    def panel(
        self, canvas: Canvas, width: float, height: float, gap: float = theme.PADDING
    ) -> tuple[Space, list[Widget]]:
        """The frame with the title on it, and the space that it leaves."""
        self._box = box = self.place(canvas, FRect(0, 0, width, height + theme.GAP))
        space = Space(inset(box, theme.PANEL_MARGIN, theme.WIDE), gap)
        space.rest.height -= theme.GAP  # Clear of the ornaments in the corners.
        title = inset(space.top(theme.CONTROL), theme.KEY_SIZE, 0).move(0, -theme.TIGHT)
        return space, [
            Drawing(box, "", draw_dialog),
            Label(title, self.title, theme.DIALOG_TITLE, theme.AMBER, MIDDLE),
            Drawing(centred((title.centerx, title.bottom + theme.THIN), *RULE_SIZE), "", draw_rule),
        ]

    def close_button(self) -> Button:
        """A cross in the corner of the `panel`, which does for the mouse what Esc does."""
        corner = inset(self._box, theme.PADDING).topright
        place = FRect(0, 0, theme.LIST_ROW, theme.LIST_ROW).move_to(topright=corner)
        return Button(place, tr_in("verb", "Close"), self.back, id="close", paint=_paint_cross)

    def close_and(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()


def _paint_cross(canvas: Canvas, rect: FRect) -> None:
    canvas.outline(centred(rect.center, theme.WIDE).move(0, -1), CROSS, theme.TEXT, 13)
