"""The medals of a level in a row: those won, and what each of the others takes."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.board.flourishes import sparks
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import draw_well

HEIGHT = 122
BEST_SIZE, USUAL_SIZE, TRACK_HEIGHT = 84, 60, 10
STEP_SECONDS, STAMP_SECONDS = 0.35, 0.6  # From one medal to the next, and for one to land.


class Rung(NamedTuple):
    medal: str  # "bronze", "silver" or "gold".
    takes: str
    held: bool = False  # From an earlier game.


class Ladder(NamedTuple):
    rungs: Sequence[Rung]
    climbed: float  # 1.5 is the first medal, and half of the way to the second.

    def won_after(self, seconds: float) -> int:
        """How many medals have been handed out so far."""
        return int(min(self.climbed, seconds / STEP_SECONDS))


def draw_ladder(canvas: Canvas, rect: FRect, ladder: Ladder, age: float) -> None:
    space, steps = Space(rect, gap=theme.THIN), len(ladder.rungs)
    labels = columns(space.bottom(theme.KEY_SIZE), steps, 0)
    track = space.bottom(TRACK_HEIGHT)
    climbed, won = min(ladder.climbed, age / STEP_SECONDS), ladder.won_after(age)
    stops = [track.left, *(label.centerx for label in labels), track.right]
    reached = track.right if won == steps else pygame.math.lerp(stops[won], stops[won + 1], climbed - won)
    draw_well(canvas, track)
    if climbed:
        canvas.line([track.midleft, (reached, track.centery)], theme.AMBER, TRACK_HEIGHT / 2)
    for number, (rung, label) in enumerate(zip(ladder.rungs, labels, strict=True), 1):
        is_won, sprite = number <= won, f"ui/medal-{rung.medal}"
        size = BEST_SIZE if is_won and number == int(ladder.climbed) else USUAL_SIZE
        box = centred((label.centerx, space.rest.bottom - size / 2 - theme.GAP), size)
        knob = (label.centerx, track.centery)
        canvas.disc(knob, 7, theme.AMBER if is_won else theme.LINE)
        if is_won:
            landed = min(1, (age - number * STEP_SECONDS) / STAMP_SECONDS)
            if size == BEST_SIZE:
                canvas.glow(box.move(0, theme.GAP).center, size * 0.75, (92, 62, 20))
            canvas.sprite(sprite, box.move(0, -theme.WIDE * max(0, 1 - 4 * landed) ** 2))
            if landed < 1:
                sparks(canvas, box.center, size, landed, theme.LAMPLIGHT)
        elif rung.held:
            canvas.sprite(sprite, box, alpha=0.6)
            canvas.sprite("ui/tick", centred(box.move(-theme.GAP, -theme.GAP).bottomright, theme.WIDE))
        else:
            _draw_unwon(canvas, sprite, box)
        canvas.text(rung.takes, label, theme.TAG, theme.AMBER if is_won else theme.MUTED, MIDDLE)


def _draw_unwon(canvas: Canvas, sprite: str, rect: FRect) -> None:
    box = canvas.pixels(rect)

    def greyed() -> Surface:
        return pygame.transform.grayscale(canvas.sprites.sprite(sprite, box.size))

    canvas.blit(canvas.sprites.cached((sprite, box.size, "unwon"), greyed), box, 0.25)
