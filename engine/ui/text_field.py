"""A box to type in, of one line or several. Unlike the other widgets it needs the app, to measure and to speak."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Rect

from engine.core.words import tr, tr_n
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import clipboard, intents
from engine.ui.input.intents import Gesture, Pointer, Press, Typed
from engine.ui.input.text_buffer import TextBuffer
from engine.ui.layout import inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import LINE_HEIGHT, line_spans
from engine.ui.widgets import Widget, WidgetState, draw_ring, draw_well, sentence

SELECTION = (70, 88, 160)
ONE_LINE_REACH = 300  # Letters on either side of the caret: more than a box shows, and quick to draw.


@dataclass
class TextField(Widget):
    """Shows and edits `buffer`. It fills its rect; `height(lines)` says how tall to make that."""

    app: App
    buffer: TextBuffer
    changed: Callable[[str], object]
    submit: Callable[[], object]  # On Enter, or with several lines on Ctrl+Enter.

    sound = ""
    takes_text = keeps_left_and_right = True

    @staticmethod
    def height(lines: int) -> float:
        return lines * theme.LEAD.size * LINE_HEIGHT + 2 * theme.PADDING + theme.TIGHT

    @property
    def spoken(self) -> str:
        return f"{sentence(self.label)} {sentence(self.buffer.text) or tr('It is empty.')}"

    # Where the letters are, in pixels.

    @cached_property
    def _box(self) -> Rect:
        return self.app.canvas.pixels(inset(self.rect, theme.MARGIN, theme.PADDING))

    @cached_property
    def _step(self) -> float:
        return self.app.canvas.typeface(theme.LEAD).pixels * LINE_HEIGHT

    @property
    def _rows(self) -> int:
        return max(1, int(self._box.height / self._step)) if self.buffer.multiline else 1

    def _spans(self) -> list[tuple[int, int]]:
        buffer = self.buffer
        if buffer.multiline:
            return line_spans(buffer.text, self.app.canvas.typeface(theme.LEAD), self._box.width)
        middle = buffer.caret // ONE_LINE_REACH * ONE_LINE_REACH
        return [(max(0, middle - ONE_LINE_REACH), min(len(buffer.text), middle + 2 * ONE_LINE_REACH))]

    def _line(self, span: tuple[int, int]) -> str:
        return "".join(c if c >= " " else " " for c in self.buffer.text[slice(*span)])

    def _x(self, span: tuple[int, int], index: int) -> int:
        return self.app.canvas.typeface(theme.LEAD).caret_x(self._line(span), index - span[0])

    def _caret_row(self, spans: list[tuple[int, int]]) -> int:
        return max(row for row, (start, _) in enumerate(spans) if start <= self.buffer.caret)

    def _index_at(self, span: tuple[int, int], x: float) -> int:
        return min(range(span[0], span[1] + 1), key=lambda index: abs(self._x(span, index) - x))

    def _origin(self) -> tuple[float, float]:
        """Of the first line, scrolled so that the caret shows."""
        buffer, box, spans = self.buffer, self._box, self._spans()
        if buffer.multiline:
            row = self._caret_row(spans)
            buffer.scroll = max(0, row - self._rows + 1, min(buffer.scroll, row, len(spans) - self._rows))
            return box.x, box.y - buffer.scroll * self._step
        x = self._x(spans[0], buffer.caret)
        width = self.app.canvas.typeface(theme.LEAD).width(self._line(spans[0]))
        buffer.scroll = max(0, x - box.width, min(buffer.scroll, x, width - box.width))
        return box.x - buffer.scroll, box.centery - self._step / 2

    # Input.

    def type(self, typed: Typed) -> None:
        if typed.composing:
            self.buffer.composing = typed.text
        else:
            self._edit(lambda: self.buffer.insert(typed.text))
            self.app.speech.say(typed.text)

    def paste(self) -> None:
        try:
            self.type(Typed(clipboard.paste().strip()))
        except ValueError as error:
            self.app.notices.show(str(error))

    def erase(self, way: int = -1, word: bool = False) -> None:
        self._edit(lambda: self.buffer.delete(way, word))
        self.app.speech.say(self.buffer.text[: self.buffer.caret].rsplit(" ", 1)[-1] or self.spoken)

    def _edit(self, action: Callable[[], object]) -> None:
        before, self.buffer.overflowed = self.buffer.text, False
        action()
        if self.buffer.overflowed:
            self.app.notices.show(
                tr_n(
                    "There is room for one letter here, and no more.",
                    "There is room for {count:,} letters here, and no more.",
                    self.buffer.longest,
                )
            )
        if self.buffer.text != before:
            self.changed(self.buffer.text)

    def press(self, press: Press) -> bool:
        buffer = self.buffer
        if buffer.composing and press.pad is None:  # The key is the input method's, though SDL sends it too.
            return True
        *held, key = press.control.split("+")
        if press.pad is not None or not press.control:  # A pad only passes through, or confirms.
            key = "submit" if press.intent == intents.CONFIRM else ""
        match (bool(held), key):
            case (False, "enter") if buffer.multiline:
                self.type(Typed("\n"))
            case (_, "enter" | "submit"):
                self.submit()
            case (word, "backspace" | "delete"):
                self.erase(-1 if key == "backspace" else 1, word)
            case (True, "a"):
                buffer.select_all()
            case (True, "c" | "x"):
                if buffer.selected and clipboard.copy(buffer.selected) and key == "x":
                    self.erase()
            case (True, "v"):
                self.paste()
            case (True, "z" | "y"):
                self._edit(buffer.redo if key == "y" or press.shift else buffer.undo)
            case (far, _):
                return self._move(key, far, press.shift)
        return True

    def _move(self, key: str, far: bool, select: bool) -> bool:
        buffer, spans = self.buffer, self._spans()
        row, before = self._caret_row(spans), buffer.caret
        rows = {"up": -1, "down": 1, "page up": -self._rows, "page down": self._rows}.get(key, 0)
        wanted = max(0, min(len(spans) - 1, row + rows))
        if key in ("left", "right"):
            way = -1 if key == "left" else 1
            index = buffer.span[way > 0] if buffer.selected and not select else buffer.beside(way, far)
        elif key in ("home", "end"):
            index = ((0, len(buffer.text)) if far or not buffer.multiline else spans[row])[key == "end"]
        elif wanted != row:
            index = self._index_at(spans[wanted], self._x(spans[row], buffer.caret))
        else:
            return False  # Up from the first line leaves the box.
        buffer.move_to(index, select)
        passed = buffer.text[min(before, buffer.caret) : max(before, buffer.caret)]
        self.app.speech.say(self._line(spans[wanted]) if rows else passed)
        return True

    def point(self, pointer: Pointer) -> bool:
        if pointer.gesture is Gesture.WHEEL:
            return self._move("up" if pointer.by[1] > 0 else "down", far=False, select=False)
        if pointer.gesture not in (Gesture.CLICK, Gesture.DRAG):
            return False
        (left, top), spans, scale = self._origin(), self._spans(), self.app.canvas.scale
        row = max(0, min(len(spans) - 1, int((pointer.at[1] * scale - top) // self._step)))
        index = self._index_at(spans[row], pointer.at[0] * scale - left)
        self.buffer.move_to(index, select=pointer.gesture is Gesture.DRAG)
        if pointer.double:
            self.buffer.select_word()
        return True

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        buffer, spans, (left, top) = self.buffer, self._spans(), self._origin()
        draw_well(canvas, self.rect)
        if state.focused:
            draw_ring(canvas, self.rect, theme.AMBER)
        first = int(buffer.scroll) if buffer.multiline else 0
        start, end = buffer.span

        def strip(row: int, x: float, width: float) -> FRect:
            return FRect(
                [part / canvas.scale for part in (left + x, top + row * self._step, width, self._step)]
            )

        with canvas.clipped(inset(self.rect, theme.PADDING, theme.THIN)):
            for row, span in list(enumerate(spans))[first : first + self._rows]:
                if (begins := max(start, span[0])) < (ends := min(end, span[1])):
                    one, other = sorted((self._x(span, begins), self._x(span, ends)))
                    canvas.fill(strip(row, one, other - one), SELECTION)
                canvas.line_of_text(self._line(span), strip(row, 0, 0).midleft, theme.LEAD)
            row = self._caret_row(spans)
            caret = strip(row, self._x(spans[row], buffer.caret), 2 * canvas.scale)
            if buffer.composing:
                width = canvas.text_width(buffer.composing, theme.LEAD)
                canvas.fill(caret.move_to(width=width), theme.RAISED)
                canvas.line_of_text(buffer.composing, caret.midleft, theme.LEAD, theme.AMBER)
            if state.focused or self.app.scene.takes_text:
                canvas.fill(caret, theme.AMBER)
            else:
                buffer.composing = ""  # Leaving the box ends it, and an input method may not say so.
        if len(spans) > self._rows:
            track = FRect(self.rect.right - 10, self.rect.y + 10, 4, self.rect.height - 20)
            each = track.height / len(spans)
            canvas.fill(FRect(track.x, track.y + each * first, 4, max(4, each * self._rows)), theme.MUTED)
