"""The bursts of light and claw that mark a moment. Nothing waits for them, and reduced motion holds them still."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.session.timeline import arch
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color

SECONDS = 0.7
_POSES = 8  # Each is painted once and kept.
_CLAWS = "M62 4Q52 44 6 72Q40 36 62 4ZM84 10Q68 62 14 92Q54 52 84 10ZM96 32Q82 74 40 96Q72 66 96 32Z"

Paint = Callable[[Canvas, FRect, Color, float], None]  # Given a tile's box, and an age from 0 to 1.


def ripple(canvas: Canvas, box: FRect, color: Color, age: float) -> None:
    """Light that spreads."""
    reach = box.width * (0.4 + 1.6 * (1 - (1 - age) ** 3))
    canvas.glow(box.center, box.width * 1.3, _faded(color, 0.4 * (1 - age)))
    canvas.disc(box.center, reach, color, thickness=0.5 + 6 * (1 - age) ** 2)


def beam(canvas: Canvas, box: FRect, color: Color, age: float) -> None:
    """A shaft of light, in which someone comes or goes."""
    shaft = centred((box.centerx, box.top - box.height * 0.3), box.width * 1.3, box.height * 3.6)
    canvas.haze(shaft, _faded(color, arch(age)))
    canvas.disc(box.center, box.width * (1.6 - 1.15 * age), color, thickness=1 + 3 * age)


def claws(canvas: Canvas, box: FRect, color: Color, age: float) -> None:
    """Three cuts, torn from the top down."""
    cuts = box.move(Vector2(-1, 1) * box.width * 0.2 * (age - 0.5))
    if age < 0.75:
        with canvas.clipped(FRect(cuts.topleft, (cuts.width, cuts.height * min(1, 6 * age)))):
            canvas.outline(cuts, _CLAWS, theme.NIGHT, 4)
            canvas.outline(cuts, _CLAWS, color)


def _faded(color: Color, strength: float) -> Color:
    return theme.mix(theme.BLACK, color, round(strength * _POSES) / _POSES)


class Flourish(NamedTuple):
    paint: Paint
    at: Vector2
    size: float  # Both in tiles.
    color: Color
    began: float


class Flourishes:
    def __init__(self) -> None:
        self.live: list[Flourish] = []
        self._time = 0.0

    def add(self, paint: Paint, at: Vector2, color: Color, size: float = 1) -> None:
        self.live = [*self.live[-3:], Flourish(paint, at, size, color, self._time)]

    def update(self, seconds: float) -> None:
        self._time += seconds
        self.live = [each for each in self.live if self._time - each.began < SECONDS]

    def draw(self, canvas: Canvas, camera: Camera, still: bool) -> None:
        for paint, at, size, color, began in self.live:
            box = centred(camera.point(at), camera.size * size)
            paint(canvas, box, color, 0.5 if still else (self._time - began) / SECONDS)
