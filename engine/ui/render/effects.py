"""Decoration: fireflies, fog, speech bubbles. It has its own randomness."""

import math

from pygame import FRect

from engine.ui import theme
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color


def scatter(number: int) -> tuple[float, float]:
    """Multiples of irrational numbers scatter evenly, with no state to keep."""
    return number * 0.7548777 % 1, number * 0.5698403 % 1


def fireflies(canvas: Canvas, area: FRect, time: float, strength: float = 1, count: int = 26) -> None:
    for number in range(count):
        a, b = scatter(number)
        x = area.x + area.width * a + 26 * math.sin(time * (0.25 + b * 0.3) + number)
        y = area.y + area.height * b + 18 * math.cos(time * (0.2 + a * 0.3) + number * 2)
        pulse = round(8 * strength * max(0.0, math.sin(time * (0.6 + a * 0.5) + number * 1.7))) / 8
        if pulse:
            canvas.glow((x, y), 10, theme.mix(theme.BLACK, (52, 60, 16), pulse))
            canvas.glow((x, y), 3, theme.mix(theme.BLACK, (235, 245, 150), pulse))


def fog(canvas: Canvas, area: FRect, time: float) -> None:
    for number in range(0 if canvas.high_contrast else 2):
        drift = (number * 0.37 + time * (0.011 + number * 0.004)) % 1
        bank = centred(
            (area.x - 210 + (area.width + 420) * drift, area.y + area.height * (0.28 + 0.42 * number)),
            400,
            110,
        )
        canvas.haze(bank, (15, 22, 26))


def bubble(canvas: Canvas, tip: Point, words: str, color: Color, within: FRect) -> None:
    width = min(within.width - 8, canvas.text_width(words, theme.SMALL) + 24)
    box = centred((tip[0], tip[1] - 24), width, theme.HEADING_ROW).clamp(within.inflate(-8, -8))
    canvas.outline(centred((tip[0], box.bottom + 3), theme.PADDING), "M0 20H100L50 100Z", color)
    canvas.panel(box, theme.NIGHT, color, radius=12, thickness=2)
    canvas.text(words, box.inflate(-12, 0), theme.SMALL, align=MIDDLE)
