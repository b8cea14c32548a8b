"""Strict YAML's values with their places, within limits. No text is ever turned into an object."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from engine.core.words import Message, tr

MAX_DEPTH = 20
_HARMLESS_TAGS = ("str", "int", "float", "bool", "null", "seq", "map")


@dataclass(slots=True)
class Node:
    line: int  # From 0, like the column.
    column: int
    last_line: int


@dataclass(slots=True)
class TextNode(Node):
    """Every scalar is text: `No` stays a word, and `45:00` a time."""

    value: str
    style: str = ""  # The quote or the block's sign, if it had one.


Pair = tuple[TextNode, Node]


@dataclass(slots=True)
class ListNode(Node):
    items: list[Node] = field(default_factory=list)


@dataclass(slots=True)
class MappingNode(Node):
    pairs: list[Pair] = field(default_factory=list)  # A repeated key is here twice.


@dataclass(slots=True)
class MapNode(Node):
    """A map that YAML never saw, for it would drop every row that starts with #. Read its raw lines."""

    has_bar: bool


@dataclass
class Unreadable(Exception):
    line: int
    column: int
    message: str


def squashed(name: str) -> str:
    """What is left of a name without its case, spaces and punctuation: `Spawn every` is `spawn_every`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name[:100]).lower())


def is_blank(node: Node) -> bool:
    return isinstance(node, TextNode) and node.value in ("", "~", "null")


def pairs_under(node: Node) -> list[Pair] | None:
    """What stands under a key, with or without dashes. None if that is not keys and values."""
    pairs = []
    for part in node.items if isinstance(node, ListNode) else [node]:
        if isinstance(part, MappingNode):
            pairs += part.pairs
        elif not is_blank(part):
            return None
    return pairs


def too_much(line: int, most_values: int) -> Unreadable:
    message = tr("This file is too large: the limit is {most} values. Shorten it.", most=f"{most_values:,}")
    return Unreadable(line, 0, message)


def too_deep(line: int, column: int) -> Unreadable:
    message = tr("This is nested too deeply: the nesting limit is {most}. Flatten it.", most=MAX_DEPTH)
    return Unreadable(line, column, message)


class Builder:
    """After `Unreadable`, `root` holds all that came before the trouble."""

    def __init__(self, drawings: Mapping[int, MapNode], most_values: int) -> None:
        self.root: Node | None = None
        self._drawings = drawings  # By the line of their key.
        self._most_values = most_values
        self._weight = 0  # The values so far, each alias counted at the full size of what it repeats.
        # Each with its anchor and first weight.
        self._open: list[tuple[ListNode | MappingNode, str | None, int]] = []
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._key: TextNode | None = None

    def build(self, text: str) -> None:
        try:
            for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
                self._take(event)
        except yaml.MarkedYAMLError as error:
            raise _explained(error) from None
        except (yaml.YAMLError, ValueError, OverflowError):
            raise Unreadable(0, 0, _BAD_ESCAPE()) from None

    def _take(self, event: Any) -> None:
        line, column, last_line = event.start_mark.line, event.start_mark.column, event.end_mark.line
        if isinstance(event, yaml.ScalarEvent):
            text = TextNode(line, column, last_line, event.value, event.style or "")
            if not text.value.isascii() and re.search("[\ud800-\udfff]", text.value):
                raise Unreadable(line, column, _BAD_ESCAPE())
            weight = 1 + len(text.value) // 256
            self._add(text, weight, event.tag)
            if event.anchor:
                self._anchors[event.anchor] = text, weight
        elif isinstance(event, yaml.CollectionStartEvent):
            kind = ListNode if isinstance(event, yaml.SequenceStartEvent) else MappingNode
            node = kind(line, column, line)
            if len(self._open) >= MAX_DEPTH:
                raise too_deep(line, column)
            self._add(node, 1, event.tag)
            self._open.append((node, event.anchor, self._weight - 1))
        elif isinstance(event, yaml.CollectionEndEvent):
            node, anchor, before = self._open.pop()
            node.last_line = line
            if isinstance(node, MappingNode) and any(key.value == "<<" for key, _ in node.pairs):
                _merge(node)
            if anchor:
                self._anchors[anchor] = node, self._weight - before
        elif isinstance(event, yaml.AliasEvent):
            self._repeat(str(event.anchor), line, column)

    def _repeat(self, anchor: str, line: int, column: int) -> None:
        if anchor not in self._anchors:
            raise Unreadable(
                line, column, tr("A * starts an alias, and this one names nothing. Put it in quotes.")
            )
        node, weight = self._anchors[anchor]
        if self._weight + weight > self._most_values:
            raise Unreadable(
                line, column, tr("Its aliases (*) make this file too large. Write the values out.")
            )
        if len(self._open) + _depth(node) > MAX_DEPTH:
            raise too_deep(line, column)
        self._add(node, weight, None)

    def _add(self, node: Node, weight: int, tag: str | None) -> None:
        self._weight += weight
        if self._weight > self._most_values:
            raise too_much(node.line, self._most_values)
        if tag and tag != "!" and tag.removeprefix("tag:yaml.org,2002:") not in _HARMLESS_TAGS:
            message = tr(
                "A ! starts a YAML tag, and tags are not allowed. Delete it, or put the text in quotes."
            )
            raise Unreadable(node.line, node.column, message)
        if not self._open:
            if self.root is not None and not is_blank(node):
                raise Unreadable(node.line, node.column, _SECOND_DOCUMENT())
            self.root = self.root if is_blank(node) else node
        elif isinstance(parent := self._open[-1][0], ListNode):
            parent.items.append(node)
        elif self._key is not None:
            parent.pairs.append((self._key, self._drawings.get(self._key.line, node)))
            self._key = None
        elif isinstance(node, TextNode):
            self._key = node
        else:
            raise Unreadable(
                node.line, node.column, tr("A key must be a word. Write it like 'name: My level'.")
            )


def _merge(node: MappingNode) -> None:
    """`<<` stands for the pairs of other mappings. The mapping's own win, and then the earlier ones."""
    taken = {squashed(key.value) for key, _ in node.pairs}
    pairs = []
    for key, value in node.pairs:
        if key.value != "<<":
            pairs.append((key, value))
            continue
        for source in value.items if isinstance(value, ListNode) else [value]:
            if not isinstance(source, MappingNode):
                raise Unreadable(
                    key.line, key.column, tr("Keys and values belong after <<, like '<<: *usual'.")
                )
            pairs += [pair for pair in source.pairs if squashed(pair[0].value) not in taken]
            taken |= {squashed(name.value) for name, _ in source.pairs}
    node.pairs = pairs


def _depth(node: Node) -> int:
    if isinstance(node, MappingNode):
        return 1 + max((_depth(value) for _, value in node.pairs), default=0)
    return 1 + max(map(_depth, node.items), default=0) if isinstance(node, ListNode) else 0


_SECOND_DOCUMENT = Message(
    "A second document starts here, after --- or ... Delete that line, or use two files."
)
_BAD_ESCAPE = Message("Inside double quotes a backslash starts a code. Write \\\\, or use single quotes.")


def _explained(error: yaml.MarkedYAMLError) -> Unreadable:
    """In our words, which are the same whichever of PyYAML's two parsers complained."""
    complaint = f"{error.context} {error.problem}"
    mark = error.problem_mark
    if "escape" in complaint or "hex" in complaint:
        message, mark = _BAD_ESCAPE(), error.context_mark
    elif "flow" in complaint:
        message = tr("These brackets cannot be read. Put a comma between items, and odd text in quotes.")
    else:
        message = tr("This line cannot be read. Write 'key: value' or '- item', and put odd text in quotes.")
        mark = error.context_mark if "scanning" in complaint else mark
    return Unreadable(mark.line, mark.column, message) if mark else Unreadable(0, 0, message)
