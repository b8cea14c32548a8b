"""Where an arrow key leads among the widgets of a scene."""

from collections.abc import Sequence

from pygame import FRect

from engine.core.grid import Direction
from engine.ui.widgets import Widget


def neighbour(widgets: Sequence[Widget], current: Widget, way: Direction) -> Widget | None:
    index = next(number for number, widget in enumerate(widgets) if widget is current)
    in_order = widgets[(index + way.down) % len(widgets)]
    # These keep left and right for themselves, so up and down must lead through every one of them.
    if way.down and (current.keeps_left_and_right or in_order.keeps_left_and_right):
        return in_order
    ahead = [widget for widget in widgets if _gap(current.rect, widget.rect, way) > -1]
    across = Direction(abs(way.down), abs(way.right))

    def effort(widget: Widget) -> float:
        aside = max(_gap(current.rect, widget.rect, across), _gap(widget.rect, current.rect, across))
        return round(_gap(current.rect, widget.rect, way) + (40 + 3 * aside if aside > -1 else 0))

    return min(ahead, key=effort, default=in_order if way.down else None)


def _gap(start: FRect, end: FRect, way: Direction) -> float:
    if way.right:
        return end.left - start.right if way.right > 0 else start.left - end.right
    return end.top - start.bottom if way.down > 0 else start.top - end.bottom
