"""Small charts."""

from collections.abc import Collection, Sequence

from pygame import FRect

from engine.ui import theme
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import BOTTOM, MIDDLE, RIGHT, TOP, Canvas


def draw_bars(canvas: Canvas, rect: FRect, bars: Sequence[tuple[str, float, str]]) -> None:
    """Each bar has a name below it, a height from 0 to 1, and a figure above it."""
    for (name, height, figure), column in zip(bars, columns(rect, len(bars), theme.TIGHT), strict=True):
        space = Space(column, gap=theme.THIN)
        canvas.text(name, space.bottom(theme.KEY_SIZE), theme.SMALL, theme.MUTED, MIDDLE)
        bar = space.bottom(max(2, (space.rest.height - 26) * height))
        canvas.panel(bar.inflate(-max(0, bar.width - 60), 0), theme.AMBER, None, radius=4)
        canvas.text(figure, space.bottom(theme.KEY_SIZE), theme.TAG, align=MIDDLE, down=BOTTOM)


def draw_line(
    canvas: Canvas,
    rect: FRect,
    heights: Sequence[float],
    marked: int,
    ends: tuple[str, str],
    color: theme.Color = theme.AMBER,
    flagged: Collection[int] = (),
) -> None:
    """Heights from 0 to 1, evenly spaced. `ends` name the bottom and the top."""
    space = Space(rect, gap=theme.TIGHT)
    names = space.left(theme.CONTROL)
    area = space.rest.inflate(-10, -12)
    for name, down, y in zip(ends, (BOTTOM, TOP), (area.bottom, area.top), strict=True):
        canvas.text(name, names, theme.SMALL, theme.MUTED, RIGHT, down)
        canvas.line([(area.left, y), (area.right, y)], theme.LINE, 1)
    step = area.width / max(1, len(heights) - 1)
    points = [
        (area.left + index * step, area.bottom - height * area.height) for index, height in enumerate(heights)
    ]
    if not points:
        return
    # A long game has more moves than the chart has pixels, so keep each stretch's peak.
    stride = max(1, round(2 / step))
    peaks = [
        min(points[first : first + stride], key=lambda point: point[1])
        for first in range(0, len(points), stride)
    ]
    x, y = points[min(marked, len(points) - 1)]
    canvas.line([(x, area.top), (x, area.bottom)], theme.MUTED, 1)
    canvas.line(peaks, color, 2)
    for index in flagged:
        canvas.outline(centred(points[min(index, len(points) - 1)], 15), "M50 4L98 92H2Z", theme.DANGER)
    canvas.disc((x, y), 4.5, theme.WHITE)
