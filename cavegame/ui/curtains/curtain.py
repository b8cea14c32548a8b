"""What hangs before the whole cave until the right eyes are closed: for a Dungeon Master, and the Clairvoyant."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.ui import theme
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Drawing, Label, Widget, draw_dialog, picture

_WIDTH, _HEIGHT = 1000, 340
_PICTURE = 140
_LINE = 32
_BUTTON_WIDTH = 290


def curtain(
    canvas: Canvas, sprite: str, headline: Widget, lines: Sequence[str], foot: Sequence[Button | Label]
) -> Iterator[Widget]:
    """It gives the headline and the foot their places. The first line leads."""
    box = centred(canvas.dialog_centre, _WIDTH, _HEIGHT + max(1, len(lines)) * (_LINE + theme.GAP))
    space = Space(inset(box, theme.PANEL_MARGIN), gap=theme.GAP)
    yield Drawing(box, "", draw_dialog)
    yield picture(space.top(_PICTURE), sprite)
    yield replace(headline, rect=space.top(theme.BUTTON))
    for number, line in enumerate(lines):
        style, color = (theme.BODY, theme.MUTED) if number else (theme.LEAD, theme.TEXT)
        yield Label(space.top(_LINE), line, style, color, MIDDLE)
    row = space.bottom(theme.BIG_CONTROL) if lines else space.rest
    row = centred(row.center, _BUTTON_WIDTH * len(foot), row.height)
    for widget, place in zip(foot, columns(row, len(foot)), strict=True):
        yield replace(widget, rect=place)
