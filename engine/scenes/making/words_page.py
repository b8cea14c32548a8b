"""What a level or a pack says in words."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.core.words import Message
from engine.formats.levels.reading import LONGEST_PROSE
from engine.scenes.dialogs.form import Form, Page
from engine.scenes.dialogs.text_entry import TextEntry
from engine.ui import theme
from engine.ui.input.text_buffer import TextBuffer
from engine.ui.layout import Space, columns
from engine.ui.text_field import TextField
from engine.ui.widgets import Label, Widget


class Field(NamedTuple):
    key: str
    label: Message
    lines: int
    help: Message | None = None


NEW_LINE = Message("Enter starts a new line, and an empty line a new paragraph.")
COLUMNS = (
    (
        Field("name", Message("Name"), 1),
        Field("author", Message("Made by"), 1),
        Field(
            "description",
            Message("Description"),
            6,
            Message("A line or two that players read before they pick it."),
        ),
    ),
    (
        Field("story", Message("Story, told before the level"), 6, NEW_LINE),
        Field("ending", Message("Ending, told after a win"), 4, NEW_LINE),
    ),
)


class WordsPage(Page):
    def __init__(self, form: Form, words: Mapping[str, str], change: Callable[[str, str], object]) -> None:
        """It has a box for each key of `words`, and hands on every change as it is typed."""
        super().__init__(form)
        self._change = change
        self._columns = [column for column in COLUMNS if column[0].key in words]
        self._buffers = {
            field.key: TextBuffer(words[field.key], LONGEST_PROSE[field.key], multiline=field.lines > 1)
            for column in self._columns
            for field in column
        }
        self._buffers["name"].select_all()  # The game may have made it up, so typing replaces it.

    def build(self, area: FRect) -> Iterator[Widget]:
        for column, place in zip(self._columns, columns(area, len(self._columns), theme.WIDE), strict=True):
            boxes = Space(place, gap=theme.TIGHT)
            for field in column:
                yield Label(boxes.top(theme.KEY_SIZE), field.label(), theme.TAG, theme.AMBER)
                yield TextField(
                    boxes.rest if field is column[-1] else boxes.top(TextField.height(field.lines)),
                    field.label(),
                    self.app,
                    self._buffers[field.key],
                    id=field.key,
                    help=str(field.help or ""),
                    changed=partial(self._typed, field),
                    submit=partial(self._submit, field),
                )

    def _typed(self, field: Field, text: str) -> None:
        if text.strip() or field.key != "name":  # Everything keeps a name.
            self._change(field.key, text.rstrip() if field.lines > 1 else text.strip())

    def _submit(self, field: Field) -> None:
        """On to the next box. A pad has no letters, so it gets keys on the screen."""
        buffer = self._buffers[field.key]

        def accept(text: str) -> None:
            buffer.set(text)
            self._typed(field, text)

        if self.app.controls.pad_in_use:
            box = buffer.longest, field.lines
            self.app.push(
                TextEntry(self.app, field.label(), buffer.text, accept, *box, suggested=bool(buffer.selected))
            )
        else:
            controls = self.form.controls
            self.form.move_focus(controls[[each.id for each in controls].index(field.key) + 1])
