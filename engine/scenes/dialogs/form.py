"""A large panel of settings over the scene that it belongs to, with a tab for each of its pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from pygame import FRect

from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.overlay import Overlay
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Button, Tabs, Widget

SIZE = (1080, 620)
SETTINGS_WIDTH = 420  # On a page with settings on the left and a map on the right.
MAIN_BUTTON_WIDTH, SMALL_BUTTON_WIDTH = 280, 170
MAIN = "done"


class Page(ABC):
    """It is made afresh whenever its tab is opened."""

    def __init__(self, form: "Form") -> None:
        self.form, self.app = form, form.app

    @abstractmethod
    def build(self, area: FRect) -> Iterator[Widget]: ...

    @property
    def main_button(self) -> Answer:
        return Answer("Done", self.form.back)

    @property
    def small_buttons(self) -> Sequence[Answer]:
        return ()

    def update(self) -> None:  # noqa: B027
        """Every frame."""

    def finish(self) -> None:  # noqa: B027
        """The form is closing, or the program is."""

    def take_drop(self, paths: list[Path]) -> bool:
        return False


class Form(Overlay):
    def __init__(
        self, app: App, title: str, pages: Mapping[str, Callable[["Form"], Page]], first: str = ""
    ) -> None:
        super().__init__(app)
        self.title, self._pages = title, pages
        self.turn_to(first or next(iter(pages)))

    def turn_to(self, tab: str) -> None:
        self.tab, self.open_page = tab, self._pages[tab](self)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *SIZE)
        yield from frame
        if len(self._pages) > 1:
            yield from self.tabs(space.top(theme.BUTTON))
        foot = Space(space.bottom(theme.BUTTON))
        widgets = list(self.open_page.build(space.rest))
        self.focus = self.focus or next((each.id for each in widgets if each.focusable), MAIN)
        yield from widgets
        main, place = self.open_page.main_button, foot.right(MAIN_BUTTON_WIDTH)
        yield Button(place, main.label, main.action, id=MAIN, primary=True, help=main.help)
        for small in self.open_page.small_buttons:
            place = inset(foot.left(SMALL_BUTTON_WIDTH), 0, theme.TIGHT)
            yield Button(place, small.label, small.action, id=small.id, help=small.help)
        yield self.close_button()

    def tabs(self, row: FRect) -> Iterator[Widget]:
        yield Tabs(row, "Page", list(self._pages), self.tab, self.turn_to, id="page")

    def update(self, seconds: float) -> None:
        self.open_page.update()

    def take_drop(self, paths: list[Path]) -> bool:
        return self.open_page.take_drop(paths)

    def back(self) -> None:
        super().back()
        self.open_page.finish()
        self.app.scene.poll()

    def may_go(self, then: Callable[[], object]) -> bool:
        self.open_page.finish()
        return True
