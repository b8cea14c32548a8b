"""What drifts over each place. It follows from the time alone, and is faint enough to play through."""

import math
from collections.abc import Iterator

from pygame import FRect, Vector2

from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.render.effects import scatter

_LEAF = "M4 70Q20 10 96 24Q76 92 4 70Z"
_LEAF_COLORS = ((196, 120, 48), (168, 84, 44), (206, 158, 66))


def _falling(area: FRect, time: float, count: int, fall: float, wind: float) -> Iterator[Vector2]:
    """`fall` and `wind` are in screens a second."""
    for number in range(count):
        across, down = scatter(number)
        speed = time * (0.7 + 0.6 * (number * 0.41 % 1))
        yield Vector2(
            area.x + area.width * ((across + wind * speed) % 1),
            area.y + area.height * ((down + fall * speed) % 1),
        )


def leaves(canvas: Canvas, area: FRect, time: float) -> None:
    for number, at in enumerate(_falling(area, time, 14, 0.05, 0.025)):
        sway = math.sin(time * 1.6 + number)
        leaf = centred((at.x + 16 * sway, at.y), 11, 5 + round(5 * abs(sway)))
        canvas.outline(leaf, _LEAF, _LEAF_COLORS[number % len(_LEAF_COLORS)])


def snow(canvas: Canvas, area: FRect, time: float) -> None:
    for number, at in enumerate(_falling(area, time, 34, 0.07, -0.012)):
        canvas.glow((at.x + 9 * math.sin(time + number), at.y), 2 + number % 3, (130, 135, 150))


def rain(canvas: Canvas, area: FRect, time: float) -> None:
    for at in _falling(area, time, 20, 0.9, -0.12):
        canvas.line([at, at + Vector2(-3.5, 15)], (96, 116, 118), 1)
