"""The bursts of light and claw that mark a moment."""

from pygame import FRect, Vector2

from engine.session.timeline import arch
from engine.ui import theme
from engine.ui.board.marks import draw_edged
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.ui.board.stage import LAMPLIGHT

_POSES = 8  # Each is painted once and kept.
_CLAWS = "M62 4Q52 44 6 72Q40 36 62 4ZM84 10Q68 62 14 92Q54 52 84 10ZM96 32Q82 74 40 96Q72 66 96 32Z"


def ripple(canvas: Canvas, at: Vector2, size: float, age: float, color: Color = LAMPLIGHT) -> None:
    """Light that spreads."""
    reach = size * (0.4 + 1.6 * (1 - (1 - age) ** 3))
    canvas.glow(at, size * 1.3, _faded(color, 0.4 * (1 - age)))
    canvas.disc(at, reach, color, thickness=0.5 + 6 * (1 - age) ** 2)


def beam(canvas: Canvas, at: Vector2, size: float, age: float, color: Color = LAMPLIGHT) -> None:
    """A shaft of light, in which someone comes or goes."""
    shaft = centred((at.x, at.y - size * 0.8), size * 1.3, size * 3.6)
    canvas.haze(shaft, _faded(color, arch(age)))
    canvas.disc(at, size * (1.6 - 1.15 * age), color, thickness=1 + 3 * age)


def claws(canvas: Canvas, at: Vector2, size: float, age: float, color: Color, scale: float) -> None:
    """Three cuts, torn from the top down."""
    cuts = centred(at + Vector2(-1, 1) * size * scale * 0.2 * (age - 0.5), size * scale)
    if age < 0.75:
        with canvas.clipped(FRect(cuts.topleft, (cuts.width, cuts.height * min(1, 6 * age)))):
            draw_edged(canvas, cuts, _CLAWS, color, 0, 4)


def _faded(color: Color, strength: float) -> Color:
    return theme.mix(theme.BLACK, color, round(strength * _POSES) / _POSES)
