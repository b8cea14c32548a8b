"""The row of packs at the top of a game's home."""

from engine.ui import theme
from engine.ui.layout import inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, WidgetState

TAB_WIDTH = 156


class Tab(Button):
    """The one that is open is `primary`, but must not outshine Play."""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        lit = self.primary or state.hovered or state.focused
        edge, color = (theme.AMBER, theme.AMBER) if self.primary else (None, theme.TEXT)
        canvas.panel(self.rect, theme.RAISED if lit else theme.NIGHT, edge, radius=10, opacity=0.8)
        canvas.text(self.label, inset(self.rect, theme.GAP, theme.THIN), theme.STRONG, color, MIDDLE)
        if state.focused:
            self.draw_focus(canvas)
