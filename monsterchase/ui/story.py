"""The opening: three pictures, shown once and then on request."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import FRect

from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.layout import Space, centred, columns
from engine.ui.render import effects
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget


class Page(NamedTuple):
    sound: str
    heading: str
    words: str


PAGES = (
    Page(
        "wake",
        "Cold moss, black trees",
        "You open your eyes in a dark forest, and cannot think how you came here.",
    ),
    Page(
        "snap",
        "Snap!",
        "A branch breaks. Something tall is picking its way between the trunks, toward your lantern.",
    ),
    Page(
        "scream",
        "How long can you last?",
        "It screams, and the whole forest screams back. Then it charges.",
    ),
)


class StoryScene(Scene):
    music = "monsterchase/music"

    def __init__(self, app: App, then: Callable[[], Scene | None]) -> None:
        super().__init__(app)
        self._then, self._page, self._shown_for = then, 0, 0.0

    def enter(self) -> None:
        self.app.audio.play(f"monsterchase/{PAGES[self._page].sound}")
        self.read_out()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        page = PAGES[self._page]
        space = Space(
            FRect(canvas.safe_area.x + 80, canvas.area.bottom - 184, canvas.safe_area.width - 160, 170), gap=4
        )
        yield Label(space.top(56), page.heading, theme.TITLE, theme.AMBER, MIDDLE)
        yield Label(space.top(44), page.words, theme.Style(22), align=MIDDLE)
        onward, skip = columns(centred(space.rest.center, 380, 44), 2, 14)
        label = "Run!" if page is PAGES[-1] else "Next"
        yield Button(
            onward,
            label,
            self._turn,
            primary=True,
            id="next",
            shortcut=intents.CONFIRM if self.focus != "Skip" else None,
        )
        yield Button(skip, "Skip", self.back, shortcut=intents.BACK)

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

    def back(self) -> None:
        self.app.swap(self, self._then())

    def update(self, seconds: float) -> None:
        self._shown_for += seconds

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(f"monsterchase/story-{self._page + 1}", canvas.area)
        if self.is_moving:
            effects.fireflies(canvas, canvas.area, self.app.time)
            if self._shown_for < 0.6:
                canvas.shade(canvas.area, self._shown_for / 0.6)
        canvas.shade(FRect(0, canvas.area.bottom - 190, canvas.area.width, 190), 0.45)
        self.draw_widgets(canvas)
