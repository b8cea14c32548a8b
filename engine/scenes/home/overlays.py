"""What a game's home folds away: a menu of more things to do, and a list to pick from."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from engine.scenes.dialogs.dialog import Answer
from engine.scenes.menus import sentences
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Listing, ListRow, Widget, backing

WIDTH, FRAME_HEIGHT, CLOSE_WIDTH = 640, 100, 110
MOST_ROWS = 10


class LazyRows(Sequence[ListRow]):
    """Each is made when it is asked for, so that a long list opens at once."""

    def __init__(self, length: int, row: Callable[[int], ListRow]) -> None:
        self._indexes, self._row = range(length), row

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        return self._row(self._indexes[index])


class _Overlay(Scene):
    is_overlay = True

    def frame(self, canvas: Canvas, height: float) -> tuple[FRect, list[Widget]]:
        box = centred(canvas.dialog_centre, WIDTH, height + FRAME_HEIGHT)
        space = Space(inset(box, theme.WIDE), gap=theme.MARGIN)
        head = Space(space.top(theme.CONTROL))
        close = Button(head.right(CLOSE_WIDTH), sentences.CLOSE, self.back, id="close")
        return space.rest, [
            backing(box),
            Label(head.rest, self.title, theme.DIALOG_TITLE, theme.AMBER),
            close,
        ]

    def close_and(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()


class MoreMenu(_Overlay):
    title = sentences.MORE

    def __init__(self, app: App, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._answers, self.focus = answers, answers[0].id

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        count = (len(self._answers) + 1) // 2
        area, frame = self.frame(canvas, count * (theme.BIG_CONTROL + theme.GAP) - theme.GAP)
        yield from frame
        places = (place for row in rows(area, count, theme.GAP) for place in columns(row, 2, theme.GAP))
        for answer, place in zip(self._answers, places, strict=False):
            act = partial(self.close_and, answer.action)
            yield Button(place, answer.label, act, id=answer.id, help=answer.help)


class Picker(_Overlay):
    def __init__(
        self, app: App, title: str, items: Sequence[ListRow], selected: int, pick: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self.title, self._items, self._selected, self._pick = title, items, selected, pick
        self.focus = "list"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        length = min(MOST_ROWS, len(self._items))
        area, frame = self.frame(canvas, length * theme.CONTROL + theme.WIDE + theme.BUTTON + theme.GAP)
        yield from frame
        space = Space(area, gap=theme.GAP)
        button, select = space.bottom(theme.BUTTON), partial(setattr, self, "_selected")
        yield Listing(space.rest, self.title, self._items, self._selected, select, self._open, id="list")
        yield Button(button, sentences.OPEN, self._open, id="open", primary=True)

    def _open(self) -> None:
        self.close_and(partial(self._pick, self._selected))
