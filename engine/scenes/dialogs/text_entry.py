"""Asking for some text. For a mouse or a pad, it has keys of its own."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.core.words import tr
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.overlay import Overlay
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Input, Press, Typed
from engine.ui.input.text_buffer import TextBuffer
from engine.ui.input.titles import key_title
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Keys
from engine.ui.text_field import TextField
from engine.ui.widgets import Button, Label, Widget

FIELD = "text"
WIDTH, FRAME_HEIGHT = 760, 194
DONE_WIDTH, AID_WIDTH = 220, 130
KEY_ROWS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-'.")
KEYS_HEIGHT = (len(KEY_ROWS) + 1) * (theme.CONTROL + theme.GAP)
MOST_LINES_ABOVE_KEYS = 6
EDITING_KEYS = ("backspace", "delete", "ctrl+v", "ctrl+z")


class TextEntry(Overlay):
    takes_text = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        accept: Callable[[str], object],
        longest: int = 20,
        lines: int = 1,
        suggested: bool = False,
    ) -> None:
        """`accept` may raise ValueError with a sentence, and then the player can mend the text.

        Text that is only `suggested` starts selected, so that typing replaces it.
        """
        super().__init__(app)
        self.title, self._accept, self._lines = title, accept, lines
        self._first, self.buffer = text, TextBuffer(text, longest, multiline=lines > 1)
        if suggested:
            self.buffer.select_all()
        self._complaint = ""
        self._shows_keys = app.controls.pad_in_use
        self.focus = FIELD

    @property
    def text(self) -> str:
        return self.buffer.text

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self._shows_keys |= self.app.controls.pad_in_use
        height = TextField.height(min(self._lines, MOST_LINES_ABOVE_KEYS if self._shows_keys else 14))
        whole = FRAME_HEIGHT + height + KEYS_HEIGHT * self._shows_keys
        space, frame = self.panel(canvas, WIDTH, whole, theme.GAP)
        yield from frame
        space.top(0)
        field = TextField(
            space.top(height), self.title, self.app, self.buffer, self._changed, self._done, id=FIELD
        )
        yield field
        yield Label(space.top(theme.LIST_ROW), self._complaint, theme.SMALL, theme.DANGER, MIDDLE)
        if self._shows_keys:
            yield from self._keys(space, field)
        buttons = Space(space.bottom(theme.BUTTON))
        yield Button(
            buttons.right(DONE_WIDTH), tr("Done"), self._done, id="done", primary=True, icon="ui/icons/yes"
        )
        if not self._shows_keys:
            aids = Space(inset(buttons.rest, 0, theme.GAP - 1))
            yield Button(aids.left(AID_WIDTH), tr("Show keys"), self._show_keys, id="keys")
            if not self._first:  # What starts empty, such as a code, mostly comes from elsewhere.
                yield Button(aids.left(AID_WIDTH), tr("Paste"), field.paste, id="paste")
        yield self.close_button()

    def _keys(self, space: Space, field: TextField) -> Iterator[Widget]:
        def tap(letter: str) -> None:
            starts_word = self.text[: self.buffer.span[0]][-1:] in ("", " ")
            field.type(Typed(letter if starts_word else letter.lower()))

        for letters in KEY_ROWS:
            places = columns(space.top(theme.CONTROL), len(letters), theme.TIGHT)
            for letter, place in zip(letters, places, strict=True):
                yield Button(place, letter, partial(tap, letter), id=f"key {letter}")
        delete, gap, paste = columns(space.top(theme.CONTROL), 3, theme.TIGHT)
        yield Button(delete, tr("Delete"), field.erase, id="delete")
        yield Button(gap, key_title("space"), partial(tap, " "), id="space")
        yield Button(paste, tr("Paste"), field.paste, id="paste")

    def key_hints(self) -> Keys:
        controls = self.app.controls
        if controls.pad_in_use or self.focus != FIELD:
            return [
                (controls.name(intents.CONFIRM), tr("Confirm")),
                (controls.name(intents.BACK), tr("Cancel")),
            ]
        return [
            (key_title("ctrl+enter" if self.buffer.multiline else "enter"), tr("Done")),
            (key_title("esc"), tr("Cancel")),
        ]

    def handle(self, event: Input) -> None:
        # Typing goes to the box, whichever button has the focus.
        if isinstance(event, Typed) or (isinstance(event, Press) and event.control in EDITING_KEYS):
            self.focus = FIELD
        if isinstance(event, Press) and event.control == "esc" and not self.buffer.composing:
            self.back()
        else:
            super().handle(event)

    def back(self) -> None:
        if self.buffer.multiline and self.text != self._first:  # Too much work to lose by one key.
            answers = [
                Answer(tr("Keep it"), self._done, icon="save"),
                Answer(tr("Throw it away"), self.app.pop, icon="delete"),
            ]
            self.app.push(Dialog(self.app, tr("Keep what you wrote?"), answers=answers))
        else:
            super().back()

    def _show_keys(self) -> None:
        self._shows_keys, self.focus = True, "key A"

    def _changed(self, text: str) -> None:
        self._complaint = ""

    def _done(self) -> None:
        try:
            self._accept(self.text.rstrip() if self.buffer.multiline else self.text.strip())
        except ValueError as error:
            self._complaint = str(error)
            self.app.audio.play("ui/refuse")
            self.app.speech.say(self._complaint)
            return
        if self.app.scene is self:
            self.app.pop()
