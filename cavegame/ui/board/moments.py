"""The flourishes of a cave's big moments. They run on their own time, so no player waits for one."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import BLEND_RGB_MULT, Surface, Vector2

from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.render.timeline import arch, smooth
from engine.ui.theme import Color

Paint = Callable[[Canvas, Vector2, float, float], None]  # At a point, for tiles of a size, so far along.
_STILL = 0.5  # With reduced motion, each is this one picture.


def ripples(color: Color, reach: float = 2.2) -> Paint:
    """A sound goes out."""

    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        for ring in range(3):
            if 0 < (spread := progress * 1.5 - ring * 0.25) < 1:
                ink = theme.mix(color, theme.NIGHT, spread**2)
                canvas.disc(at, size * (0.3 + reach * spread), ink, thickness=1 + 4 * (1 - spread))

    return paint


def daylight(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
    color = theme.mix(theme.BLACK, (255, 240, 190), round(6 * arch(progress)) / 6)
    canvas.haze(centred(at - Vector2(0, size * 1.2), size * 1.3, size * 4.4), color)
    canvas.light(at, size * 2.5, color)


def brushing_past(monster: str) -> Paint:
    """Only its shadow. Always from left to right, since which way it really went is a secret."""

    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        canvas.shade(canvas.area, 1 - 0.6 * min(1, 1.6 * arch(progress)))
        canvas.glow(at, size * 1.9, theme.mix(theme.BLACK, (150, 60, 30), round(6 * arch(progress)) / 6))
        box = canvas.pixels(centred(at + Vector2((progress - 0.5) * 4.4, -0.5) * size, size * 2.6))

        def shadow() -> Surface:
            picture = canvas.sprites.sprite(monster, box.size).copy()
            picture.fill((22, 12, 14), special_flags=BLEND_RGB_MULT)
            return picture

        canvas.blit(
            canvas.sprites.cached(("shadow", monster, box.size), shadow), box, min(0.88, 1.6 * arch(progress))
        )

    return paint


def pounce(monster: str) -> Paint:
    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        canvas.shade(canvas.area, 1 - 0.6 * arch(progress))
        canvas.glow(at, size * 2, theme.mix(theme.BLACK, (170, 30, 10), round(4 * arch(progress)) / 4))
        drop = 1 - smooth(min(1, progress * 4))
        shudder = 0.04 * math.sin(progress * 60) * (1 - progress)
        beast = centred(at + Vector2(shudder, -0.3 - 1.6 * drop) * size, size * 2.1)
        canvas.sprite(monster, beast, min(1, progress * 6, (1 - progress) * 5))

    return paint


@dataclass
class _Moment:
    paint: Paint
    tile: Tile
    seconds: float
    age: float = 0


class Moments:
    def __init__(self) -> None:
        self._live: list[_Moment] = []

    @property
    def busy(self) -> bool:
        return bool(self._live)

    def add(self, paint: Paint, tile: Tile, seconds: float = 1) -> None:
        self._live = [*self._live[-2:], _Moment(paint, tile, seconds)]

    def update(self, seconds: float) -> None:
        for moment in self._live:
            moment.age += seconds
        self._live = [moment for moment in self._live if moment.age < moment.seconds]

    def draw(self, canvas: Canvas, camera: Camera, still: bool) -> None:
        for moment in self._live:
            progress = _STILL if still else moment.age / moment.seconds
            moment.paint(canvas, camera.centre(moment.tile), camera.size, progress)
