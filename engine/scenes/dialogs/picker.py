"""Picking one thing from a list."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.core.words import tr_in
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.overlay import FRAME_HEIGHT, Overlay
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import columns
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Button, Widget
from engine.ui.widgets.listing import Listing, ListRow

WIDTH = 760
FEWEST_ROWS, MOST_ROWS = 3, 9


class LazyRows(Sequence[ListRow]):
    """Each is made when it is asked for, so that a long list opens at once."""

    def __init__(self, length: int, row: Callable[[int], ListRow]) -> None:
        self._indexes, self._row = range(length), row

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        return self._row(self._indexes[index])


class Picker(Overlay):
    """Closes, then hands on which row it was. `others` gives what else can be done with a row."""

    def __init__(
        self,
        app: App,
        title: str,
        items: Sequence[ListRow],
        selected: int,
        pick: Callable[[int], object],
        verb: str = "",
        others: Callable[[int], Sequence[Answer]] = lambda row: (),
    ) -> None:
        super().__init__(app)
        self.title, self._items, self._selected = title, items, selected
        self._pick, self._verb, self._others = pick, verb or tr_in("verb", "Open"), others
        self.focus = "list"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        listed = min(MOST_ROWS, max(FEWEST_ROWS, len(self._items))) * theme.CONTROL + theme.WIDE
        space, frame = self.panel(canvas, WIDTH, FRAME_HEIGHT + listed + theme.BUTTON)
        yield from frame
        others = self._others(self._selected)
        first, *places = columns(space.bottom(theme.BUTTON), 1 + len(others))
        select = partial(setattr, self, "_selected")
        yield Listing(space.rest, self.title, self._items, self._selected, select, self._open, id="list")
        yield Button(first, self._verb, self._open, id="open", primary=True)
        for other, place in zip(others, places, strict=True):
            yield replace(other, action=partial(self.close_and, other.action)).button(place)
        yield self.close_button()

    def _open(self) -> None:
        self.close_and(partial(self._pick, self._selected))
