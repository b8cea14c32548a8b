"""What the scenes that follow a level share: an entrance, perhaps confetti, and a picture beside a column."""

import math

from pygame import FRect

from engine.scenes.ending_picture import Picture, draw_picture, ground_line
from engine.ui import theme
from engine.ui.board.flourishes import confetti
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import FOOTER_HEIGHT, Scene

ENTRY_SECONDS, PARTY_SECONDS = 0.8, 4.0
LONGEST_STEP = 0.1  # Rendering the picture makes the first frame long, which must not skip the entrance.


class EndingScene(Scene):
    deaf_seconds = 0.7  # A press that was hurrying the last animation must not make a choice.
    moves_for = ENTRY_SECONDS  # Unless it celebrates.
    age = 0.0
    words = FRect()  # Under the picture's middle.
    _is_told = False

    @property
    def celebrates(self) -> bool:
        return False

    def tell(self) -> None:
        """When it first comes up."""
        self.read_out()

    def lay_out(self, canvas: Canvas, column_width: float) -> FRect:
        """Places `words`, and gives the column."""
        page = Space(inset(canvas.play_area, theme.PADDING, theme.TIGHT), gap=theme.GAP)
        page.bottom(FOOTER_HEIGHT - theme.MARGIN)
        column = page.right(column_width)
        page.top(ground_line(canvas) - page.rest.top + theme.GAP)
        self.words = inset(page.rest, theme.GAP, 0)
        return column

    def enter(self) -> None:
        if self._is_told:
            self.announce_focus()
            return
        self._is_told = True
        if self.celebrates:
            self.app.audio.play("ui/record")
        self.tell()

    def handle(self, event: Input) -> None:
        is_click = isinstance(event, Pointer) and event.gesture is Gesture.CLICK
        is_confirm = isinstance(event, Press) and event.intent == intents.CONFIRM
        if self.age >= self.deaf_seconds or not (is_click or is_confirm):
            super().handle(event)

    def update(self, seconds: float) -> None:
        self.age += min(seconds, LONGEST_STEP)

    @property
    def shown_for(self) -> float:
        """With reduced motion, or under another scene, all is as it will end up."""
        return math.inf if self.app.still or self.app.scene is not self else self.age

    @property
    def entered(self) -> float:
        """From 0 to 1."""
        return 1 - (1 - min(1, self.shown_for / ENTRY_SECONDS)) ** 3

    @property
    def is_moving(self) -> bool:
        return self.shown_for < (PARTY_SECONDS if self.celebrates else self.moves_for)

    @property
    def sky(self) -> FRect:
        return FRect(0, 0, self.words.right, self.words.top)

    def draw_ending(self, canvas: Canvas, picture: Picture) -> None:
        draw_picture(canvas, picture, self.words.centerx, self.entered)
        if self.celebrates and self.is_moving:
            with canvas.clipped(self.sky):
                confetti(canvas, self.sky, self.age / (PARTY_SECONDS - 0.2))
