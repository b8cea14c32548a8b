"""The bursts of light, claw and mud that mark a moment."""

from pygame import FRect, Vector2

from engine.session.timeline import arch
from engine.ui import theme
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color
from monsterchase.ui.board.looks import LAMPLIGHT, SLIME

FLOURISH_SECONDS = 0.7
BADGE_SIZE = 0.62  # In tiles: a charm or a life that shows over a figure.
_POSES = 8  # Each is painted once and kept.
_DROPS, _BUBBLES = 10, 5
_MUD: Color = (74, 58, 28)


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


def claws(canvas: Canvas, at: Vector2, size: float, age: float, scale: float) -> None:
    """Three cuts, torn from the top down."""
    cuts = centred(at + Vector2(-1, 1) * size * scale * 0.2 * (age - 0.5), size * scale)
    if age < 0.75:
        with canvas.clipped(FRect(cuts.topleft, (cuts.width, cuts.height * min(1, 6 * age)))):
            canvas.sprite("monsterchase/claws", cuts)


def splash(canvas: Canvas, at: Vector2, size: float, age: float) -> None:
    """Mud is thrown up, and falls back."""
    for drop in range(_DROPS):
        across, height = 2 * drop / (_DROPS - 1) - 1, 0.5 + drop * 0.618 % 1
        centre = at + Vector2(across * (0.4 + age), 0.25 + 0.2 * age - height * arch(age)) * size
        radius = size * (0.05 + 0.02 * (drop % 3)) * min(1, 4 * (1 - age))
        canvas.disc(centre, radius + 1.5, theme.NIGHT)
        canvas.disc(centre, radius, SLIME if drop % 2 else _MUD)


def bubbles(canvas: Canvas, at: Vector2, size: float, age: float) -> None:
    """Each swells at the waterline, and bursts."""
    canvas.glow(at, size * 1.2, _faded(SLIME, 0.3 * arch(age)))
    for bubble in range(_BUBBLES):
        grown = (3 * age + bubble * 0.618) % 1
        centre = at + Vector2(0.8 * bubble / (_BUBBLES - 1) - 0.4, 0.3 - 0.1 * grown) * size
        canvas.disc(centre, size * 0.09 * grown + 1.5, theme.NIGHT)
        canvas.disc(centre, size * 0.09 * grown, SLIME)


def whirl(canvas: Canvas, at: Vector2, size: float, age: float) -> None:
    """Rings that close in from far off, and draw the eye to the bog."""
    for ring in range(2):
        closed = (1.6 * age + ring / 2) % 1
        canvas.disc(at, size * (0.5 + 1.7 * (1 - closed) ** 2), SLIME, thickness=1 + 4 * closed)


def proclamation(
    canvas: Canvas, at: Vector2, size: float, age: float, words: str, color: Color, within: FRect
) -> None:
    """A plate that springs up, and stays to be read."""
    width = canvas.text_width(words, theme.TITLE) + 2 * theme.WIDE
    plate = centred((at.x, at.y - size * (1.3 - (1 - age) ** 12)), width, theme.BIG_CONTROL).clamp(within)
    canvas.panel(plate, color, theme.NIGHT, radius=16, thickness=4)
    canvas.text(words, plate, theme.TITLE, theme.NIGHT, MIDDLE)


def rising(canvas: Canvas, at: Vector2, size: float, age: float, sprite: str, aside: float = 0) -> None:
    """A picture that springs up over a figure's head, and fades."""
    centre = at + Vector2(aside, -0.95 + 0.6 * (1 - age) ** 4) * size
    canvas.sprite(sprite, centred(centre, size * BADGE_SIZE), min(1, 4 * (1 - age)))


def _faded(color: Color, strength: float) -> Color:
    return theme.mix(theme.BLACK, color, round(strength * _POSES) / _POSES)
