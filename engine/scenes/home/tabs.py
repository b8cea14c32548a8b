"""The row of packs at the top of a game's home."""

from pygame import FRect

from engine.ui import theme
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Button, Drawing, WidgetState, draw_panel, draw_tab, draw_well

TAB_WIDTH = 156


def tab_bar(rect: FRect) -> Drawing:
    return Drawing(rect, "", draw_well)


class Tab(Button):
    """The one that is open is `primary`, but must not outshine Play."""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        if state.hovered:
            draw_panel(canvas, self.rect, fill=theme.RAISED)
        draw_tab(canvas, self.rect, self.label, self.primary)
        if state.focused:
            self.draw_focus(canvas)
