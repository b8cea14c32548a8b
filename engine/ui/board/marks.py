"""What a scene draws on a board to show a choice."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color


class Marks:
    """What a scene adds to a board: lit tiles and paths under the pieces, figures and a cursor over them."""

    def draw_under(self, canvas: Canvas) -> None:
        pass

    def draw_over(self, canvas: Canvas) -> None:
        pass


BRACKETS = "M6 30V6H30M70 6H94V30M94 70V94H70M30 94H6V70"


def draw_edged(canvas: Canvas, box: FRect, path: str, color: Color, thickness: float, edge: float) -> None:
    """A sign that shows on any ground."""
    canvas.outline(box, path, theme.NIGHT, edge)
    canvas.outline(box, path, color, thickness)


def mark_choice(canvas: Canvas, box: FRect, color: Color = theme.AMBER) -> None:
    inner = box.inflate(-box.width * 0.08, -box.width * 0.08)
    canvas.panel(inner, color, color, radius=box.width * 0.14, thickness=2, opacity=0.24)


def mark_cursor(canvas: Canvas, box: FRect, color: Color = theme.WHITE) -> None:
    draw_edged(canvas, box.inflate(box.width * 0.12, box.width * 0.12), BRACKETS, color, 6, 11)


def mark_route(canvas: Canvas, camera: Camera, path: Sequence[Tile], color: Color = theme.TEXT) -> None:
    # A way that is walked twice has lanes, like a road, so that a walk that doubles back can be followed.
    steps = list(pairwise(path))
    has_lanes = len(set(path)) < len(path)
    walked: Counter[tuple[Tile, Tile]] = Counter()
    points, stops = [], []
    for step in steps:
        start, end = map(camera.centre, step)
        aside = (end - start).rotate(90) * (0.12 + 0.15 * walked[step]) * has_lanes
        along = (end - start) * 0.12 * has_lanes
        walked[step] += 1
        points += [start + aside + along, end + aside - along]
        stops.append(points[-1])
    for ink, width in ((theme.NIGHT, 0.12), (color, 0.06)):
        canvas.line(points, ink, camera.size * width)
        for stop in stops:
            canvas.disc(stop, camera.size * (width / 2 + (0.04 if has_lanes else 0.06)), ink)
