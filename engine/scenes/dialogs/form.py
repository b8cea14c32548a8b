"""A large panel of settings over the scene that it belongs to, with a tab for each of its pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from engine.core.words import tr
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.overlay import Overlay
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Tabs, Widget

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
        return Answer(tr("Done"), self.form.back)

    @property
    def small_buttons(self) -> Sequence[Answer]:
        return ()

    def update(self) -> None:  # noqa: B027
        """Every frame."""

    def finish(self) -> None:  # noqa: B027
        """The form is closing, or the program is."""

    def take_drop(self, paths: list[Path]) -> bool:
        return False


class Tab(NamedTuple):
    id: str
    label: str
    page: Callable[["Form"], Page]


class Form(Overlay):
    def __init__(self, app: App, title: str, tabs: Sequence[Tab], first: str = "") -> None:
        super().__init__(app)
        self.title, self._tabs = title, {tab.id: tab for tab in tabs}
        self.turn_to(first or tabs[0].id)

    def turn_to(self, tab: str) -> None:
        self.tab, self.open_page = tab, self._tabs[tab].page(self)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *SIZE)
        yield from frame
        if len(self._tabs) > 1:
            yield from self.tabs(space.top(theme.BUTTON))
        foot = Space(space.bottom(theme.BUTTON))
        widgets = list(self.open_page.build(space.rest))
        self.focus = self.focus or next((each.id for each in widgets if each.focusable), MAIN)
        yield from widgets
        yield replace(self.open_page.main_button, id=MAIN).button(foot.right(MAIN_BUTTON_WIDTH), primary=True)
        for small in self.open_page.small_buttons:
            yield small.button(inset(foot.left(SMALL_BUTTON_WIDTH), 0, theme.TIGHT))
        yield self.close_button()

    def tabs(self, row: FRect) -> Iterator[Widget]:
        names = {id: tab.label for id, tab in self._tabs.items()}
        yield Tabs(row, tr("Page"), list(names), self.tab, self.turn_to, id="page", names=names)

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
