"""Text that is being typed: its caret, its selection and its undo. A scene keeps it; a `TextField` shows it."""

import re
import unicodedata

Snapshot = tuple[str, int, int]


class TextBuffer:
    def __init__(self, text: str = "", longest: int = 200, multiline: bool = False) -> None:
        """A file may hold more than `longest`. That is kept whole, with room to work on it."""
        self.text, self.multiline = text, multiline
        self.longest = longest if len(text) <= longest else len(text) + longest
        self.caret = self.anchor = len(text)  # What lies between them is selected.
        self.composing = ""  # What an input method has not handed over yet.
        self.overflowed = False  # Whether the last thing typed did not fit.
        self.scroll = 0.0  # Pixels sideways, or lines down if it has several.
        self._undo: list[Snapshot] = []
        self._redo: list[Snapshot] = []
        self._typed_to: int | None = None  # Typing on from here belongs to the last step of undo.

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def move_to(self, index: int, select: bool = False) -> None:
        self.caret, self._typed_to = max(0, min(len(self.text), index)), None
        if not select:
            self.anchor = self.caret

    def select(self, start: int, end: int) -> None:
        self.move_to(start)
        self.move_to(end, select=True)

    def select_all(self) -> None:
        self.select(0, len(self.text))

    def select_word(self) -> None:
        words = (word.span() for word in re.finditer(r"\S+", self.text))
        self.select(*next(((a, b) for a, b in words if a <= self.caret <= b), self.span))

    def beside(self, way: int, word: bool = False) -> int:
        """The place one letter or one word before the caret (-1), or after it (1)."""
        if word:
            rest = self.text[self.caret :] if way > 0 else self.text[: self.caret][::-1]
            return self.caret + way * (len(rest) - len(re.sub(r"^\s*\S*", "", rest)))
        index = self.caret + way
        while 0 < index < len(self.text) and unicodedata.category(self.text[index]) == "Mn":
            index += way  # An accent stays with its letter.
        return max(0, min(len(self.text), index))

    def insert(self, typed: str) -> None:
        """In place of the selection."""
        typed = typed.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
        if not self.multiline:
            typed = re.sub(r" *\n\s*", " ", typed)
        typed = "".join(c for c in typed if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
        start, end = self.span
        room = self.longest - len(self.text) + end - start
        self.overflowed, self.composing, typed = len(typed) > room, "", typed[:room]
        if not typed and start == end:
            return
        if self._typed_to != start or len(typed) != 1 or typed.isspace():
            self._undo.append((self.text, self.anchor, self.caret))
        self._redo.clear()
        self.text = self.text[:start] + typed + self.text[end:]
        self.move_to(start + len(typed))
        self._typed_to = self.caret if len(typed) == 1 else None

    def set(self, text: str) -> None:
        """In place of it all, and exactly as given."""
        self._undo.append((self.text, self.anchor, self.caret))
        self.text, self.longest = text, max(self.longest, len(text))
        self.move_to(len(text))

    def delete(self, way: int, word: bool = False) -> None:
        if not self.selected:
            self.anchor = self.beside(way, word)
        self.insert("")

    def undo(self) -> None:
        self._restore(self._undo, self._redo)

    def redo(self) -> None:
        self._restore(self._redo, self._undo)

    def _restore(self, source: list[Snapshot], other: list[Snapshot]) -> None:
        if source:
            other.append((self.text, self.anchor, self.caret))
            self.text, anchor, caret = source.pop()
            self.select(anchor, caret)
