"""A large panel of settings over the scene that it belongs to, with a tab for each of its pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from pygame import FRect

from engine.core.words import tr
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.overlay import Overlay
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Tabs, Widget

SIZE = (1080, 620)
SETTINGS_WIDTH = 420  # On a page with settings on the left and a map on the right.
MAIN_BUTTON_WIDTH = 280
MAIN = "done"


class Page(ABC):
    """It is made afresh whenever its tab is opened."""

    def __init__(self, form: Overlay) -> None:
        self.form, self.app = form, form.app

    @abstractmethod
    def build(self, area: FRect) -> Iterator[Widget]: ...

    @property
    def main_button(self) -> Answer:
        return Answer(tr("Done"), self.form.back)

    def keep(self) -> None:  # noqa: B027
        """The form is about to close."""

    def update(self) -> None:  # noqa: B027
        """Every frame."""

    def take_drop(self, paths: list[Path]) -> bool:
        return False


Pages = dict[str, tuple[str, Callable[[Overlay], Page]]]  # By id: its tab's label, and what makes it.


class Form(Overlay):
    def __init__(self, app: App, title: str, pages: Pages, first: str) -> None:
        super().__init__(app)
        self.title, self._pages = title, pages
        self.turn_to(first)

    def turn_to(self, tab: str) -> None:
        _, page = self._pages[tab]
        self.tab, self.open_page = tab, page(self)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *SIZE)
        yield from frame
        if len(self._pages) > 1:
            yield from self.tabs(space.top(theme.BUTTON))
        foot = Space(space.bottom(theme.BUTTON)).right(MAIN_BUTTON_WIDTH)
        widgets = list(self.open_page.build(space.rest))
        self.focus = self.focus or next((each.id for each in widgets if each.focusable), MAIN)
        yield from widgets
        yield replace(self.open_page.main_button, id=MAIN).button(foot, primary=True)
        yield self.close_button()

    def back(self) -> None:
        self.open_page.keep()
        super().back()
        self.app.scene.poll()

    def may_go(self, then: Callable[[], object]) -> bool:
        self.open_page.keep()
        return True

    def tabs(self, row: FRect) -> Iterator[Widget]:
        names = {id: label for id, (label, _) in self._pages.items()}
        yield Tabs(row, tr("Page"), list(names), self.tab, self.turn_to, id="page", names=names)

    def update(self, seconds: float) -> None:
        self.open_page.update()

    def take_drop(self, paths: list[Path]) -> bool:
        return self.open_page.take_drop(paths)
