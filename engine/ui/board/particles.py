"""Sparks and floating words on a board. Nothing waits for them."""

from dataclasses import dataclass

from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.effects import sparks
from engine.ui.theme import Color


@dataclass
class _Particle:
    tile: Tile
    color: Color
    words: str
    age: float = 0


class Particles:
    SECONDS = 0.9

    def __init__(self) -> None:
        self._live: list[_Particle] = []

    @property
    def busy(self) -> bool:
        return bool(self._live)

    def add(self, tile: Tile, color: Color, words: str = "") -> None:
        """Words float up from the tile. Without any, sparks fly."""
        self._live = [*self._live[-5:], _Particle(tile, color, words)]

    def update(self, seconds: float) -> None:
        for particle in self._live:
            particle.age += seconds / self.SECONDS
        self._live = [particle for particle in self._live if particle.age < 1]

    def draw(self, canvas: Canvas, camera: Camera, still: bool) -> None:
        for particle in self._live:
            centre = camera.centre(particle.tile)
            if particle.words:
                rise = camera.size * (0.75 + (0 if still else 0.4 * particle.age))
                box = centred((centre.x, centre.y - rise), 240, 40).clamp(camera.viewport)
                for shift, color in ((2, theme.BLACK), (0, particle.color)):
                    style, alpha = theme.NUMBER, min(1, 3 * (1 - particle.age))
                    canvas.text(particle.words, box.move(shift, shift), style, color, MIDDLE, alpha=alpha)
            elif not still:
                sparks(canvas, centre, camera.size, particle.age, particle.color)
