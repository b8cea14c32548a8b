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
from engine.ui.widgets import Widget
from engine.ui.widgets.listing import Listing, ListRow

WIDTH, MENU_WIDTH = 760, 680
FEWEST_ROWS, TALLEST_LIST = 3, 9 * theme.CONTROL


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
        is_menu: bool = False,
    ) -> None:
        """A menu's rows have large pictures, and one click picks."""
        super().__init__(app)
        self.title, self._items, self._selected = title, items, selected
        self._pick, self._verb, self._others = pick, verb or tr_in("verb", "Open"), others
        self.focus, self._is_menu = "list", is_menu

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        is_menu = self._is_menu
        others = self._others(self._selected)
        answers = [replace(other, action=partial(self.close_and, other.action)) for other in others]
        if not is_menu:
            answers.insert(0, Answer(self._verb, self._open, id="open", icon="yes"))
        row, foot = theme.BIG_CONTROL if is_menu else theme.CONTROL, theme.BUTTON if answers else 0
        shown = min(
            (TALLEST_LIST + theme.BUTTON + theme.GAP - foot) // row, max(FEWEST_ROWS, len(self._items))
        )
        height = FRAME_HEIGHT + shown * row + theme.WIDE + foot
        space, frame = self.panel(canvas, MENU_WIDTH if is_menu else WIDTH, height)
        yield from frame
        places = columns(space.bottom(foot), len(answers)) if answers else []
        select = partial(setattr, self, "_selected")
        yield Listing(
            space.rest,
            self.title,
            self._items,
            self._selected,
            select,
            self._open,
            id="list",
            row_height=row,
            is_menu=is_menu,
        )
        for answer, place in zip(answers, places, strict=True):
            yield answer.button(place, primary=answer.id == "open")
        yield self.close_button()

    def _open(self) -> None:
        self.close_and(partial(self._pick, self._selected))
