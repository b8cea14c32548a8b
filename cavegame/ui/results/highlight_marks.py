"""A finished game's highlights, numbered alike in a list and on the map."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from cavegame.ui.colors import MONSTER_ORANGE
from cavegame.ui.results.highlights import Highlight
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import Space, rows
from engine.ui.render.canvas import Canvas
from engine.ui.render.charts import PIN_SIZE, draw_pin
from engine.ui.widgets import Drawing


def color_of(highlight: Highlight) -> theme.Color:
    return theme.DANGER if highlight.is_setback else MONSTER_ORANGE


def listed(space: Space, highlights: Sequence[Highlight]) -> Iterator[Drawing]:
    places = (
        rows(space.top(len(highlights) * (theme.TEXT_ROW + theme.THIN)), len(highlights), 0)
        if highlights
        else []
    )
    for number, (each, place) in enumerate(zip(highlights, places, strict=True), 1):
        yield Drawing(place, each.spoken, partial(_paint_row, number, each))


def draw_on_map(canvas: Canvas, camera: Camera, highlights: Sequence[Highlight]) -> None:
    for number, each in enumerate(highlights, 1):
        earlier = sum(other.at == each.at for other in highlights[: number - 1])
        centre = camera.centre(each.at)
        canvas.disc(centre, camera.size * 0.5, color_of(each), thickness=min(3, camera.size / 12))
        above = Vector2(earlier * PIN_SIZE, -max(camera.size, PIN_SIZE * 1.4) / 2)
        draw_pin(canvas, centre + above, number, color_of(each))


def _paint_row(number: int, highlight: Highlight, canvas: Canvas, rect: FRect) -> None:
    space = Space(rect)
    draw_pin(canvas, space.left(PIN_SIZE).center, number, color_of(highlight))
    canvas.text(highlight.shown, space.rest, theme.SMALL)
