"""A replay's slider, which is also the chart of the whole game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.charts import PIN_SIZE, draw_area, draw_pin
from engine.ui.theme import Color
from engine.ui.widgets import Widget, WidgetState, draw_well


class Chart(NamedTuple):
    title: str = ""
    points: Sequence[tuple[int, float]] = ()  # After so many moves, a height from 0 to 1.
    color: Color = theme.AMBER
    pins: Sequence[tuple[int, Color]] = ()  # Moves that matter. They are numbered from 1.


@dataclass(eq=False, repr=False)
class Scrubber(Widget):
    """A place from 0 to `most`, which can be dragged."""

    value: int
    most: int
    choose: Callable[[int], object]
    chart: Chart

    keeps_left_and_right = True
    sound = ""

    def press(self, press: Press) -> bool:
        if not press.direction or press.direction.down:
            return False
        self.choose(max(0, min(self.most, self.value + press.direction.right * (10 if press.shift else 1))))
        return True

    def point(self, pointer: Pointer) -> bool:
        if pointer.gesture not in (Gesture.CLICK, Gesture.DRAG):
            return False
        track = inset(self.rect, theme.WIDE)
        self.choose(round(self.most * max(0, min(1, (pointer.at[0] - track.x) / track.width))))
        return True

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        draw_well(canvas, self.rect)
        if state.focused:
            self.draw_focus(canvas)
        chart, most = self.chart, max(1, self.most)
        space = Space(inset(self.rect, theme.WIDE, theme.TIGHT), gap=0)
        title, track = space.top(theme.KEY_SIZE), space.bottom(PIN_SIZE + theme.THIN)
        plot = FRect(space.rest.topleft, (track.width, track.centery - space.rest.top))

        def on_track(moves: int) -> Vector2:
            return Vector2(track.midleft).lerp(track.midright, moves / most)

        canvas.text(chart.title, title, theme.SMALL, theme.MUTED)
        draw_area(canvas, plot, [(moves / most, height) for moves, height in chart.points], chart.color)
        knob = on_track(self.value)
        canvas.line([track.midleft, track.midright], theme.LINE, 4)
        canvas.line([track.midleft, knob], theme.TEXT, 4)
        canvas.line([(knob.x, plot.top), knob], theme.TEXT, 2)
        canvas.disc(knob, PIN_SIZE / 2 + (3 if self.value in dict(chart.pins) else -2), theme.TEXT)
        limit = track.right  # Pins that are close make way to the left, so that none hides another.
        for number, (moves, color) in reversed(list(enumerate(chart.pins, 1))):
            across = max(min(on_track(moves).x, limit), track.left + (number - 1) * PIN_SIZE)
            draw_pin(canvas, (across, track.centery), number, color)
            limit = across - PIN_SIZE
