"""What is wrong with a file, where, and how to fix it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from engine.core.grid import Tile

_KEPT = "\u2068\u2069"  # They isolate a right-to-left name within a sentence.


class Problem(NamedTuple):
    path: Path
    line: int  # From 1, like the column.
    column: int
    message: str
    warning: bool = False
    tile: Tile | None = None
    source: str = ""  # The offending line.
    may_pass: bool = False  # Nothing need be wrong with the file itself, so it is worth another try.

    def __str__(self) -> str:
        kind = "warning" if self.warning else "error"
        return f"{printable(str(self.path))}:{self.line}:{self.column}: {kind}: {self.message}"


class Refused(Exception):
    """A file cannot be used. At least one of its problems is an error."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(path: Path, message: str, line: int = 1, column: int = 1) -> Refused:
    return Refused([Problem(path, line, column, message)])


def printable(text: str) -> str:
    """Without the characters that would steer a terminal or upset a font."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or char in _KEPT else " " if char.isspace() else "\ufffd" for char in text
    )


def shown(text: str) -> str:
    """An author's words, as a message quotes them."""
    return f"'{printable(text[:40])}{'...' if len(text) > 40 else ''}'"
