"""A die in three dimensions. It is animated backward from its resting pose, so it always lands on the roll."""

import math
from functools import cache, lru_cache
from random import Random

import pygame
from pygame import FRect, Rect, Surface, Vector3

from engine.session.timeline import Animation, Beat, arch
from engine.ui import theme
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color

SECONDS = 0.65
# From, to and height, in step with the sound.
_BOUNCES = ((0.0, 0.34, 1.0), (0.34, 0.62, 0.42), (0.62, 0.8, 0.14))
_CORNERS, _MIDDLES = [(-1, -1), (1, 1), (-1, 1), (1, -1)], [(-1, 0), (1, 0)]
PIPS = {
    1: [(0, 0)],
    2: _CORNERS[2:],
    3: [(0, 0), *_CORNERS[2:]],
    4: _CORNERS,
    5: [(0, 0), *_CORNERS],
    6: _CORNERS + _MIDDLES,
}
_LIGHT = Vector3(-0.25, -0.4, 1).normalize()

Face = tuple[int, Vector3, Vector3, Vector3]  # Its number, the way it faces, and the two ways along it.


class Die:
    def __init__(self) -> None:
        self.number = 0  # Nothing rolled yet.
        self.color: Color = theme.TEXT
        self.progress = 1.0
        self._axis = Vector3(1, 0, 0)
        self._throws = Random(0)  # Looks only: the roll itself comes from the match.

    def roll(self, number: int, color: Color, seconds: float = SECONDS, tumble: bool = True) -> Animation:
        self.number, self.color = number, color
        self._axis = Vector3(self._throws.uniform(0.5, 1), self._throws.uniform(-1, 1), 0.45).normalize()
        yield Beat(seconds, lambda progress: setattr(self, "progress", progress if tumble else 1.0))

    def _posed(self, way: Vector3) -> Vector3:
        if not self.number:  # On its corner, so that it shows no value.
            return way.rotate_y(45).rotate_x(-33) * 0.86
        return way.rotate(760 * (1 - self.progress) ** 1.7, self._axis)

    def faces(self) -> list[Face]:
        """Those that are turned toward the player."""
        front = self.number or 3
        side, top = (number for number in (1, 2, 3) if number not in (front, 7 - front))
        x, y, z = (self._posed(Vector3(axis)) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
        halves = ((front, z, x, y), (side, x, y, z), (top, y, z, x))
        return [
            (number, way, a, b) if way.z > 0 else (7 - number, -way, a, b)
            for number, way, a, b in halves
            if abs(way.z) > 0.01
        ]

    def draw(self, canvas: Canvas, rect: FRect, alpha: float = 1) -> None:
        height = sum(
            top * arch((self.progress - a) / (b - a)) for a, b, top in _BOUNCES if a <= self.progress < b
        )
        slide = -((1 - self.progress) ** 2) * rect.width * 0.08
        shadow = FRect(0, 0, rect.width * 0.62, rect.height * 0.14)
        shadow.center = (rect.centerx + slide, rect.y + rect.height * 0.8)
        if alpha == 1:
            canvas.panel(shadow, theme.BLACK, None, radius=rect.width, opacity=0.45)
        box = canvas.pixels(rect.move(slide, -height * rect.height * 0.1))
        if self.progress < 1:
            self._paint(canvas.surface, box)
        else:
            key = ("die", self.number, self.color, box.width)
            picture = canvas.sprites.cached(key, lambda: self._at_rest(box.width))
            canvas.blit(picture, picture.get_rect(center=box.center), alpha)

    def _at_rest(self, width: int) -> Surface:
        """Painted at twice the size, for smooth edges, and no larger than the die."""
        side = math.ceil(width * (0.58 if self.number else 0.86))
        large = Surface((2 * side, 2 * side), pygame.SRCALPHA)
        large.fill((*self._edge, 0))
        self._paint(large, Rect(0, 0, 2 * width, 2 * width).move_to(center=(side, side)))
        return pygame.transform.smoothscale(large, (side, side))

    @property
    def _edge(self) -> Color:
        return theme.mix(self.color, theme.NIGHT, 0.42)

    def _paint(self, surface: Surface, box: Rect) -> None:
        def placed(face: Face, outline: list[tuple[float, float]]) -> list[tuple[float, float]]:
            _, (x, y, _), (ax, ay, _), (dx, dy, _) = face
            x, y = x + box.centerx, y + box.centery
            return [(x + ax * u + dx * v, y + ay * u + dy * v) for u, v in outline]

        half, edge = box.width * 0.28, self._edge
        points = 20 if self.progress == 1 else 8  # No eye sees a corner on a tumbling pip.
        faces = [(number, way * half, a * half, b * half) for number, way, a, b in self.faces()]
        for face in faces:
            outline = _rounded_square(1, 0.26 if len(faces) == 1 else 0.1, points)
            pygame.draw.polygon(surface, edge, placed(face, outline))
        for face in faces:
            lit = theme.mix(edge, self.color, min(1, 0.2 + 0.9 * max(0, face[1].dot(_LIGHT) / half)))
            pygame.draw.polygon(surface, lit, placed(face, _rounded_square(0.92, 0.24, points)))
            for u, v in PIPS[face[0]]:
                pip = _circle(u * 0.48, v * 0.48, 0.26 if face[0] == 1 else 0.17, points)
                pygame.draw.polygon(surface, theme.NIGHT, placed(face, pip))


@cache
def _circle(x: float, y: float, radius: float, points: int) -> list[tuple[float, float]]:
    turns = (math.tau * (step + 0.5) / points for step in range(points))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


@cache
def _rounded_square(half: float, radius: float, points: int) -> list[tuple[float, float]]:
    inner = half - radius
    return [
        (x + math.copysign(inner, x), y + math.copysign(inner, y)) for x, y in _circle(0, 0, radius, points)
    ]


def draw_face(canvas: Canvas, rect: FRect, number: int, color: Color = theme.TEXT) -> None:
    """A die at rest, with a little of its side showing below `rect`."""
    box = canvas.pixels(FRect(rect.topleft, (rect.width, rect.height * 1.11)))
    for part in _flat_parts(number, color, canvas.ink(color), box.width):
        canvas.shape(part, box)


@lru_cache(256)
def _flat_parts(number: int, color: Color, top: Color, width: int) -> list[str]:
    """The blank and the pips are rendered apart, as any two may meet."""
    square = f'x="1.5" width="97" height="97" rx="20" stroke="rgb{theme.NIGHT}" stroke-width="3"'
    side, radius = theme.mix(color, theme.NIGHT, 0.5), 14 if number == 1 else 10
    blank = f'<rect y="12" {square} fill="rgb{side}"/><rect y="1.5" {square} fill="rgb{top}"/>'
    pips = "".join(f'<circle cx="{50 + 24 * x}" cy="{50 + 24 * y}" r="{radius}"/>' for x, y in PIPS[number])
    return [
        f'<g fill="rgb{theme.NIGHT}" transform="scale({width / 100})">{part}</g>' for part in (blank, pips)
    ]
