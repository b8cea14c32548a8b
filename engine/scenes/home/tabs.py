"""The row of packs at the top of a game's home."""

from pygame import FRect

from engine.ui import theme
from engine.ui.layout import inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Drawing, WidgetState

TAB_WIDTH = 156


def tab_bar(rect: FRect) -> Drawing:
    return Drawing(rect, "", lambda canvas, area: canvas.panel(area, theme.NIGHT, radius=10, opacity=0.85))


class Tab(Button):
    """The one that is open is `primary`, but must not outshine Play."""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        edge, color = (theme.AMBER, theme.AMBER) if self.primary else (None, theme.TEXT)
        if self.primary or state.hovered or state.focused:
            canvas.panel(self.rect, theme.RAISED, edge, radius=10)
        canvas.text(self.label, inset(self.rect, theme.GAP, theme.THIN), theme.STRONG, color, MIDDLE)
        if state.focused:
            self.draw_focus(canvas)
