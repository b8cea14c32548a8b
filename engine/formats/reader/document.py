"""The forgiving reader, for files that people type: bytes in, values with positions out."""

from collections.abc import Sequence
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import NoReturn

from engine.core.grid import Tile
from engine.core.level import Typed
from engine.core.words import Message
from engine.formats.nodes import Builder, ListNode, MappingNode, Node, Pair, TextNode, Unreadable, squashed
from engine.formats.problems import Problem, Refused, printable, shown
from engine.formats.reader.decoding import MIB, read_text
from engine.formats.reader.repair import Repairer, Shape

Entries = dict[str, Pair]  # By squashed key.

_PLACE = attrgetter("line", "column")
MOST_PROBLEMS = 50  # Of each kind, errors and warnings.
_DATA = Shape(most_bytes=4 * MIB, most_values=400_000)


class Document:
    """A parsed file, and the problems found in it so far. Lines and columns count from 0 here."""

    def __init__(self, path: Path, text: str, shape: Shape) -> None:
        self.path, self.text = path, text
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        repairer = Repairer(text, shape)
        builder = Builder(repairer.drawings, shape.most_values)
        self.lines, self._repaired, self.comments = repairer.raw, repairer.repaired, repairer.comments
        self.unread_from: int | None = None  # The line at which reading had to stop.
        try:
            repairer.repair()
            builder.build("\n".join(repairer.repaired))
        except Unreadable as error:
            self.unread_from = min(error.line, len(self.lines) - 1)
            self.report_at(self.unread_from, self.raw_column(self.unread_from, error.column), error.message)
        self.skipped = repairer.skipped
        self.left_out: list[Pair] = []  # Keys whose values could not be used.
        for each in repairer.errors:
            self.report_at(each.line, each.column, each.message)
        self.root = builder.root

    @classmethod
    def read(cls, path: Path, shape: Shape) -> "Document":
        """Raises Refused if the file is not text of a sensible size."""
        text, warnings = read_text(path, shape.most_bytes)
        document = cls(path, text, shape)
        document.warnings += warnings
        return document

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Errors first, each kind in the file's order."""
        return (*sorted(self.errors, key=_PLACE), *sorted(self.warnings, key=_PLACE))

    def is_full(self, warning: bool) -> bool:
        return len(self.warnings if warning else self.errors) >= MOST_PROBLEMS

    def report(self, node: Node, message: str, warning: bool = False, may_pass: bool = False) -> None:
        if not self.is_full(warning):
            line = min(node.line, len(self.lines) - 1)
            self.report_at(line, self.raw_column(line, node.column), message, warning, None, may_pass)

    def warn(self, node: Node, message: str) -> None:
        self.report(node, message, warning=True)

    def refuse(self, node: Node, message: str) -> NoReturn:
        """For an error past which nothing can be read."""
        self.report(node, message)
        raise Refused(self.problems)

    def report_at(
        self,
        line: int,
        column: int,
        message: str,
        warning: bool = False,
        tile: Tile | None = None,
        may_pass: bool = False,
    ) -> None:
        if not self.is_full(warning):
            source = printable(self.lines[line][:300])
            problem = Problem(
                self.path, line + 1, column + 1, printable(message[:500]), warning, tile, source, may_pass
            )
            (self.warnings if warning else self.errors).append(problem)

    def raw_column(self, line: int, column: int) -> int:
        """Repairing moves only spaces and quotes, so the same count of other characters finds the place."""
        raw, repaired = self.lines[line], self._repaired[line]
        if column > 2000:
            return min(column, len(raw))
        before = sum(not char.isspace() and char != '"' for char in repaired[:column])
        places = (at for at, char in enumerate(raw) if not char.isspace() and char != '"')
        found = next(islice(places, before, None), len(raw))
        return found - 1 if raw[found - 1 : found] == '"' == repaired[column : column + 1] else found

    def entries(self, pairs: Sequence[Pair], exact: bool = False) -> Entries:
        """A repeated key is an error: neither value may win in silence."""
        found: Entries = {}
        for key, value in pairs:
            name = key.value if exact else squashed(key.value) or key.value
            if name in found:
                self.left_out.append((key, value))
                twice = Message("{key} is given twice: here and on line {line}. Delete one.")
                self.report(key, twice(key=shown(key.value), line=found[name][0].line + 1))
            else:
                found[name] = key, value
        return found

    def root_entries(self) -> Entries:
        return self.entries(self.root.pairs) if isinstance(self.root, MappingNode) else {}

    def data(self, node: Node | None) -> Typed:
        if isinstance(node, MappingNode):
            return {key: self.data(value) for key, (_, value) in self.entries(node.pairs, exact=True).items()}
        if isinstance(node, ListNode):
            return [self.data(item) for item in node.items]
        return node.value if isinstance(node, TextNode) else {}


def read_data(path: Path) -> Typed:
    """Every scalar is the text as typed, and an empty file is an empty dict. Raises Refused."""
    document = Document.read(path, _DATA)
    data = document.data(document.root)
    if document.errors:
        raise Refused(document.problems)
    return data
