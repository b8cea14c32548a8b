"""The opening: three pictures, shown on request."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from engine.core.words import Message, tr
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render import effects
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget

SHADE_HEIGHT, TEXT_TOP, TEXT_HEIGHT, TEXT_MARGIN = 190, 184, 170, 80
HEADING_HEIGHT, WORDS_HEIGHT, BUTTONS_WIDTH = 56, 44, 380
FADE_SECONDS = 0.6


class Page(NamedTuple):
    sound: str
    heading: Message
    words: Message
    gentle_words: Message | None = None


PAGES = (
    Page(
        "wake",
        Message("Cold moss, black trees"),
        Message("You open your eyes in a dark forest, and cannot think how you came here."),
    ),
    Page(
        "snap",
        Message("Snap!"),
        Message(
            "A branch breaks. Something tall is picking its way between the trunks, toward your lantern."
        ),
        Message("A twig cracks. Somebody has seen your lantern, and wants to play."),
    ),
    Page(
        "scream",
        Message("How long can you last?"),
        Message("It screams, and the whole forest screams back. Then it charges."),
        Message("It is a game of tag, and here it comes!"),
    ),
)


class StoryScene(Scene):
    music = "monsterchase/music"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page, self._shown_for = 0, 0.0

    def enter(self) -> None:
        self.app.audio.play(f"monsterchase/{PAGES[self._page].sound}")
        self.read_out()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        page = PAGES[self._page]
        area = FRect(canvas.safe_area.x, canvas.area.bottom - TEXT_TOP, canvas.safe_area.width, TEXT_HEIGHT)
        space = Space(inset(area, TEXT_MARGIN, 0), gap=theme.TIGHT)
        yield Label(space.top(HEADING_HEIGHT), page.heading(), theme.TITLE, theme.AMBER, MIDDLE)
        words = (self.app.settings.is_on(preferences.GENTLE) and page.gentle_words) or page.words
        yield Label(space.top(WORDS_HEIGHT), words(), theme.LEAD, align=MIDDLE)
        onward, skip = columns(centred(space.rest.center, BUTTONS_WIDTH, theme.CONTROL), 2, theme.MARGIN)
        label = tr("Run!") if page is PAGES[-1] else tr("Next")
        key = intents.CONFIRM if self.focus != "skip" else None
        yield Button(onward, label, self._turn, primary=True, id="next", shortcut=key)
        yield Button(skip, tr("Skip"), self.back, id="skip", shortcut=intents.BACK)

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.CLICK and not any(
            each.rect.collidepoint(pointer.at) for each in self.controls
        ):
            self._turn()
        else:
            super().point(pointer)

    def _turn(self) -> None:
        if self._page + 1 == len(PAGES):
            self.back()
            return
        self._page, self._shown_for = self._page + 1, 0
        self.refresh()
        self.enter()

    def update(self, seconds: float) -> None:
        self._shown_for += seconds

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(f"monsterchase/story-{self._page + 1}", canvas.area)
        if self.is_moving:
            effects.fireflies(canvas, canvas.area, self.app.time)
            if self._shown_for < FADE_SECONDS:
                canvas.shade(canvas.area, self._shown_for / FADE_SECONDS)
        canvas.shade(FRect(0, canvas.area.bottom - SHADE_HEIGHT, canvas.area.width, SHADE_HEIGHT), 0.45)
        self.draw_widgets(canvas)
