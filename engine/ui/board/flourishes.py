"""Sparks, confetti, floating words and whatever else marks a moment. Nothing waits for them."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import Camera, middle
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.effects import scatter
from engine.ui.theme import Color

SPARKS, CONFETTI = 12, 90
CONFETTI_COLORS = (theme.AMBER, theme.TEXT, (255, 222, 96), theme.GOOD, (255, 118, 104), (130, 200, 255))
MOST_AT_ONCE = 10

Paint = Callable[[Canvas, Vector2, float, float], None]  # At a point, for tiles of a size, so far along.


def sparks(canvas: Canvas, centre: Point, reach: float, progress: float, color: Color) -> None:
    """Streaks that fly out white-hot, and shorten as their tails catch up."""
    ink = theme.mix(theme.WHITE, color, min(1, 3 * progress))
    head, tail = 1 - (1 - progress) ** 4, 1 - (1 - progress) ** 2
    for number in range(SPARKS):
        turn, length = scatter(number)
        way = Vector2(reach * (0.55 + 0.45 * length), 0).rotate((number + turn / 2) * 360 / SPARKS)
        start, side = Vector2(centre), way.rotate(90) * 0.06 * (1 - progress)
        widest = start + way * (0.25 * tail + 0.75 * head)
        corners = (start + way * tail, widest + side, start + way * head, widest - side)
        pygame.draw.polygon(canvas.surface, ink, [corner * canvas.scale for corner in corners])


def confetti(canvas: Canvas, area: FRect, progress: float) -> None:
    """Shot from the area's lower corners. It flutters down, and is gone when `progress` reaches 1."""
    for number in range(CONFETTI):
        far, high = scatter(number)
        age = (progress - number % 3 * 0.07) / 0.86
        if not 0 < age < 1:
            continue
        flown = 1 - math.exp(-11 * age)
        across = 0.75 * far * flown + 0.015 * math.sin(age * 14 + number)
        up = (0.55 + 0.55 * high) * flown - 0.55 * age**1.5
        at = Vector2(area.width * (across if number % 2 else 1 - across), -area.height * up) + area.bottomleft
        long = Vector2(8 * min(1, 5 * (1 - age)), 0).rotate(number * 47 + age * 900 * (far - 0.5))
        turned = math.sin(age * 30 + number)
        wide = long.rotate(90) * 0.55 * turned
        color = theme.mix(
            CONFETTI_COLORS[number // 6 % len(CONFETTI_COLORS)], theme.NIGHT, 0.2 * (turned < 0)
        )
        corners = (at + long + wide, at + long - wide, at - long - wide, at - long + wide)
        pygame.draw.polygon(canvas.surface, color, [corner * canvas.scale for corner in corners])


def floating(words: str, color: Color, within: FRect) -> Paint:
    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        box = centred((at.x, at.y - size * (0.75 + 0.4 * progress)), 240, 40).clamp(within)
        for shift, ink in ((2, theme.BLACK), (0, color)):
            canvas.text(
                words, box.move(shift, shift), theme.NUMBER, ink, MIDDLE, alpha=min(1, 3 - 3 * progress)
            )

    return paint


class _Flourish(NamedTuple):
    paint: Paint
    at: Vector2  # In tiles.
    began: float
    seconds: float


class Flourishes:
    def __init__(self) -> None:
        self.live: list[_Flourish] = []
        self._time = 0.0

    def add(self, paint: Paint, at: Tile | Vector2, seconds: float = 1) -> None:
        flourish = _Flourish(paint, middle(at) if isinstance(at, Tile) else at, self._time, seconds)
        self.live = [*self.live, flourish][-MOST_AT_ONCE:]

    def update(self, seconds: float) -> None:
        self._time += seconds
        self.live = [each for each in self.live if self._time - each.began < each.seconds]

    def draw(self, canvas: Canvas, camera: Camera, still: bool) -> None:
        """With reduced motion, each is one picture."""
        for paint, at, began, seconds in self.live:
            paint(canvas, camera.point(at), camera.size, 0.5 if still else (self._time - began) / seconds)
