"""What a level or a pack says in words."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from engine.formats.levels.reading import LONGEST_PROSE
from engine.scenes.dialogs.form import LONE_BUTTON_WIDTH, Form
from engine.scenes.dialogs.text_entry import TextEntry
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input.text_buffer import TextBuffer
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import Canvas
from engine.ui.text_field import TextField
from engine.ui.widgets import Button, Label, Widget

COLUMN_WIDTH, HEIGHT = 540, 600


class Field(NamedTuple):
    key: str
    label: str
    lines: int
    help: str


COLUMNS = (
    (
        Field("name", "Name", 1, "What it is called."),
        Field("author", "Made by", 1, "Who made it."),
        Field("description", "Description", 6, "A line or two that players read as they choose it."),
    ),
    (
        Field("story", "Story, told before the level", 6, "As long as you like. Enter starts a new line."),
        Field("ending", "Ending, told after a win", 4, "As long as you like. Enter starts a new line."),
    ),
)


class WordsForm(Form):
    def __init__(
        self,
        app: App,
        title: str,
        words: Mapping[str, str],
        change: Callable[[str, str], object],
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """It has a box for each key of `words`, and hands on every change as it is typed."""
        super().__init__(app)
        self.title, self._change, self._done = title, change, done
        self._columns = [column for column in COLUMNS if column[0].key in words]
        self.buffers = {
            field.key: TextBuffer(words[field.key], LONGEST_PROSE[field.key], multiline=field.lines > 1)
            for column in self._columns
            for field in column
        }
        self.buffers["name"].select_all()  # The game may have made it up, so typing replaces it.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, COLUMN_WIDTH * len(self._columns), HEIGHT)
        yield from frame
        done = centred(space.bottom(theme.BUTTON).center, LONE_BUTTON_WIDTH, theme.BUTTON)
        for column, area in zip(
            self._columns, columns(space.rest, len(self._columns), theme.WIDE), strict=True
        ):
            boxes = Space(area, gap=theme.TIGHT)
            for field in column:
                yield Label(boxes.top(theme.TEXT_ROW), field.label, theme.SMALL, theme.MUTED)
                yield TextField(
                    boxes.rest if field is column[-1] else boxes.top(TextField.height(field.lines)),
                    field.label,
                    self.app,
                    self.buffers[field.key],
                    id=field.key,
                    help=field.help,
                    changed=partial(self._typed, field.key),
                    submit=partial(self._submit, field),
                )
        yield Button(done, "Done", self.back, id="done", primary=True)

    def back(self) -> None:
        super().back()
        self._done()

    def may_go(self, then: Callable[[], object]) -> bool:
        self._done()
        return True

    def _typed(self, key: str, text: str) -> None:
        if text.strip() or key != "name":  # Everything keeps a name.
            self._change(key, text.strip())

    def _submit(self, field: Field) -> None:
        """On to the next box. A pad has no letters, so it gets keys on the screen."""
        buffer = self.buffers[field.key]

        def accept(text: str) -> None:
            buffer.select_all()
            buffer.insert(text)
            self._typed(field.key, text)

        if self.app.controls.pad_in_use:
            box = buffer.longest, field.lines
            self.app.push(
                TextEntry(self.app, field.label, buffer.text, accept, *box, suggested=bool(buffer.selected))
            )
        else:
            self.move_focus(self.controls[list(self.buffers).index(field.key) + 1])
