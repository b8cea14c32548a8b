"""What a level or a pack says in words."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from types import MappingProxyType

from pygame import FRect

from engine.core.words import Message
from engine.formats.levels.presentation import LONGEST_PROSE
from engine.scenes.dialogs.form import Page
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.dialogs.text_entry import TextEntry
from engine.ui import theme
from engine.ui.input.text_buffer import TextBuffer
from engine.ui.layout import Space, columns
from engine.ui.text_field import TextField
from engine.ui.widgets import Label, Widget

NEW_LINE = Message("Enter starts a new line, and an empty line a new paragraph.")
HELP = {
    "description": Message("A line or two that players read before they pick it."),
    "story": NEW_LINE,
    "ending": NEW_LINE,
}
COLUMNS = (
    {"name": Message("Name"), "author": Message("Made by"), "description": Message("Description")},
    {"story": Message("Story, told before the level"), "ending": Message("Ending, told after a win")},
)
LINES = {"name": 1, "author": 1, "description": 6, "story": 6, "ending": 4}
LONGEST_NAME = 30  # Of a thing in a level.


def _height(lines: int) -> float:
    """Of a box with its label."""
    return theme.KEY_SIZE + theme.TIGHT + TextField.height(lines)


class WordsPage(Page):
    def __init__(
        self,
        form: Overlay,
        words: Mapping[str, str],
        change: Callable[[str, str], object],
        names: Mapping[str, tuple[Message, str]] = MappingProxyType({}),
    ) -> None:
        """It has a box for each of `words` and `names`, and hands on every change as it is typed."""
        super().__init__(form)
        self._change = change
        self._columns = [column for column in COLUMNS if column.keys() <= words.keys()]
        self._buffers = {key: TextBuffer(words[key], LONGEST_PROSE[key], LINES[key] > 1) for key in words}
        self._names = {key: label for key, (label, _) in names.items()}
        self._buffers |= {key: TextBuffer(text, LONGEST_NAME) for key, (_, text) in names.items()}
        self._buffers["name"].select_all()  # The game may have made it up, so typing replaces it.

    def build(self, area: FRect) -> Iterator[Widget]:
        for column, place in zip(self._columns, columns(area, len(self._columns), theme.WIDE), strict=True):
            boxes = Space(place, gap=theme.TIGHT)
            names = self._names if "name" in column else {}
            strips = columns(boxes.bottom(_height(1)), len(names), theme.GAP) if names else []
            for key, label in column.items():
                yield from self._field(
                    boxes.rest if key == list(column)[-1] else boxes.top(_height(LINES[key])), key, label
                )
            for (key, label), strip in zip(names.items(), strips, strict=True):
                yield from self._field(strip, key, label)

    def _field(self, place: FRect, key: str, label: Message) -> Iterator[Widget]:
        space = Space(place, gap=theme.TIGHT)
        yield Label(space.top(theme.KEY_SIZE), label(), theme.TAG, theme.AMBER)
        typed, submit = partial(self._typed, key), partial(self._submit, key, label())
        text = str(HELP.get(key, ""))
        yield TextField(space.rest, label(), self.app, self._buffers[key], typed, submit, id=key, help=text)

    def _typed(self, key: str, text: str) -> None:
        if text.strip() or key != "name":  # Everything keeps a name.
            self._change(key, text.rstrip() if LINES.get(key, 1) > 1 else text.strip())

    def _submit(self, key: str, label: str) -> None:
        """On to the next box. A pad has no letters, so it gets keys on the screen."""
        app, buffer, controls = self.app, self._buffers[key], self.form.controls

        def accept(text: str) -> None:
            buffer.set(text)
            self._typed(key, text)

        if app.controls.pad_in_use:
            app.push(
                TextEntry(
                    app, label, buffer.text, accept, buffer.longest, LINES.get(key, 1), bool(buffer.selected)
                )
            )
        else:
            self.form.move_focus(controls[[each.id for each in controls].index(key) + 1])
