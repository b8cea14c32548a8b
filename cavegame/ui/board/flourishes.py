"""The flourishes of a cave's big moments. They run on their own time, so no player waits for one."""

import math

from pygame import BLEND_RGB_MULT, FRect, Surface, Vector2

from cavegame.team.looks import Flourish
from cavegame.ui.board.figures import STEEL, draw_bars
from engine.session.timeline import arch, smooth
from engine.ui import theme
from engine.ui.board.flourishes import Paint
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color

SHADOW_SIZE, BEAST_SIZE = 2.6, 2.4  # In tiles: the monster as it brushes past, and as it pounces.
_SPIKES = "M2 100L13 38 24 100 33 14 44 100 54 0 64 100 73 20 82 100 90 44 98 100z"
_CLAWS = "M34 2Q36 48 4 84Q48 54 34 2zM60 6Q62 58 28 98Q76 62 60 6zM86 12Q88 60 58 96Q100 64 86 12z"


def ripples(color: Color, reach: float = 2.2) -> Paint:
    """A sound goes out."""

    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        for ring in range(3):
            if 0 < (spread := progress * 1.5 - ring * 0.25) < 1:
                ink = theme.mix(color, theme.NIGHT, spread**2)
                canvas.disc(at, size * (0.3 + reach * spread), ink, thickness=1 + 4 * (1 - spread))

    return paint


def whirl(color: Color) -> Paint:
    """Something is drawn in."""

    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        for mote in range(12):
            if 0 < (left := 1 - (progress * 1.4 - mote % 4 * 0.13)) < 1:
                away = Vector2(size * 1.5 * left, 0).rotate(mote * 30 + progress * 520)
                canvas.disc(at + away, size * (0.02 + 0.07 * arch(left)), color)

    return paint


def loss(words: str, within: FRect) -> Paint:
    """On a plate, under the tile: a pouncing monster fills the room above it."""

    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        width = canvas.text_width(words, theme.NUMBER) + 2 * theme.PADDING
        plate = centred(at + Vector2(0, size * (1.1 + 0.2 * progress)), width, theme.CONTROL)
        plate.clamp_ip(within)
        canvas.panel(plate, theme.NIGHT, theme.DANGER, plate.height / 2, 2)
        canvas.text(words, plate, theme.NUMBER, theme.DANGER, MIDDLE)

    return paint


def spikes(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
    """They shoot out of the floor, and sink back."""
    box = centred(at - Vector2(0, size * 0.3), size * 0.96, size * 1.4)
    sunk = max(0, 1 - progress * 10, progress * 3 - 2)
    with canvas.clipped(box):
        canvas.outline(box.move(0, box.height * sunk), _SPIKES, theme.NIGHT, 7)
        canvas.outline(box.move(0, box.height * sunk), _SPIKES, STEEL)


def dust(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
    """The floor gives way."""
    for puff in range(10):
        away = Vector2(size * (0.4 + 0.55 * smooth(progress)), 0).rotate(puff * 36 + 12)
        centre = at + Vector2(away.x, away.y * 0.6 - size * 0.2 * progress)
        canvas.disc(centre, size * (0.12 + 0.04 * (puff % 3)) * (1 - progress), (216, 196, 164))


def slamming_bars(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
    draw_bars(canvas, centred(at - Vector2(0, size * 1.2 * max(0, 1 - progress * 4) ** 2), size))


def sunburst(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
    for ray in range(16):
        way = Vector2(size * (1 + ray % 2 * 0.5), 0).rotate(ray * 22.5 + progress * 30)
        ends = [at + way * (0.6 + 2.6 * share) for share in (progress**2, 1 - (1 - progress) ** 3)]
        canvas.line(ends, (255, 232, 160), size * 0.07 * (1 - progress))


def daylight(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
    color = theme.mix(theme.BLACK, (120, 106, 70), round(6 * arch(progress)) / 6)
    canvas.haze(centred(at - Vector2(0, size * 1.2), size * 1.3, size * 4.4), color)
    canvas.light(at, size * 2.5, color)


def brushing_past(monster: str) -> Paint:
    """Only its shadow. Always from left to right, since which way it really went is a secret."""

    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        canvas.shade(canvas.area, 1 - 0.6 * min(1, 1.6 * arch(progress)))
        canvas.glow(at, size * 1.9, theme.mix(theme.BLACK, (150, 60, 30), round(6 * arch(progress)) / 6))
        box = canvas.pixels(centred(at + Vector2((progress - 0.5) * 4.4, -0.5) * size, size * SHADOW_SIZE))

        def shadow() -> Surface:
            picture = canvas.sprites.sprite(monster, box.size).copy()
            picture.fill((22, 12, 14), special_flags=BLEND_RGB_MULT)
            return picture

        canvas.blit(
            canvas.sprites.cached(("shadow", monster, box.size), shadow), box, min(0.88, 1.6 * arch(progress))
        )

    return paint


def pounce(monster: str, is_gentle: bool) -> Paint:
    def paint(canvas: Canvas, at: Vector2, size: float, progress: float) -> None:
        canvas.shade(canvas.area, 1 - 0.6 * arch(progress))
        glow = (150, 110, 50) if is_gentle else (170, 30, 10)
        canvas.glow(at, size * 2, theme.mix(theme.BLACK, glow, round(4 * arch(progress)) / 4))
        drop = 1 - smooth(min(1, progress * 4))
        shudder = 0.04 * math.sin(progress * 60) * (1 - progress)
        beast = centred(at + Vector2(shudder, -0.3 - 1.6 * drop) * size, size * BEAST_SIZE)
        beast.clamp_ip(canvas.area)
        canvas.sprite(monster, beast, min(1, progress * 6, (1 - progress) * 5))
        if 0.25 < progress < 0.6 and not is_gentle:
            canvas.outline(centred(at + Vector2(0, size * 0.3), size * 1.3), _CLAWS, theme.WHITE)

    return paint


BY_NAME: dict[Flourish, Paint] = {"spikes": spikes, "daylight": daylight}
