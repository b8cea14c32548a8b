"""The frame that all dialogs and forms share."""

from pygame import FRect

from engine.ui import theme
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Drawing, Label, Widget, draw_dialog, draw_rule

RULE_SIZE = (260, 8)


class Overlay(Scene):
    is_overlay = True

    def place(self, canvas: Canvas, box: FRect) -> FRect:
        return box.move_to(center=canvas.dialog_centre)

    def panel(
        self, canvas: Canvas, width: float, height: float, gap: float = theme.PADDING
    ) -> tuple[Space, list[Widget]]:
        """The frame with the title on it, and the space that it leaves."""
        box = self.place(canvas, FRect(0, 0, width, height + theme.GAP))
        space = Space(inset(box, theme.PANEL_MARGIN, theme.WIDE), gap)
        space.rest.height -= theme.GAP  # Clear of the ornaments in the corners.
        title = inset(space.top(theme.CONTROL), theme.MARGIN, 0).move(0, -theme.TIGHT)
        return space, [
            Drawing(box, "", draw_dialog),
            Label(title, self.title, theme.DIALOG_TITLE, theme.AMBER, MIDDLE),
            Drawing(centred((title.centerx, title.bottom + theme.THIN), *RULE_SIZE), "", draw_rule),
        ]
