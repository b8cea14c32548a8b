"""Writing a file anew as tidy YAML, while keeping its author's comments, order and unknown keys."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from engine.formats.levels.presentation import shown_part
from engine.formats.nodes import ListNode, MapNode, MappingNode, Node, Pair, TextNode, pairs_under, squashed
from engine.formats.quoting import flow, quoted, scalar
from engine.formats.reader.document import Document


class FileLine(NamedTuple):
    text: str
    origin: int | None = None  # Its line in the original, whose comments go with it.
    in_map: bool = False  # A comment among the rows would be a row to any other YAML reader.


class Rewriter:
    """Each key stays as its author had it, until it is set. Setting one to nothing takes it out."""

    def __init__(self, document: Document) -> None:
        self.document, self.entries = document, document.root_entries()
        self._blocks = {name: _kept(document, *pair) for name, pair in self.entries.items()}

    def text(self, usual_order: Sequence[str]) -> str:
        """A new key goes after the one that usually comes before it."""
        order = list(self.entries)
        for at, name in enumerate(usual_order):
            if name not in order:
                order.insert(order.index(usual_order[at - 1]) + 1 if at else 0, name)
        lines = [line for name in order for line in self._blocks.get(name, [])]
        return "".join(f"{line}\n" for line in _with_comments(lines, self.document))

    def _head(self, key: str, value: str) -> FileLine:
        written = self.entries.get(squashed(key))
        return FileLine(f"{key}: {value}".rstrip(), written[0].line if written else None, key == "map")

    def set_line(self, key: str, value: str) -> None:
        self._blocks[squashed(key)] = [self._head(key, value)] if value else []

    def set_lines(self, key: str, lines: Sequence[FileLine], bar: str = "") -> None:
        self._blocks[squashed(key)] = [self._head(key, bar), *_indented(lines)] if lines else []

    def set_texts(self, keys: Iterable[str], old: object, new: object) -> None:
        """From the fields of those names. A text that was only cut short for showing has not changed."""
        for key in keys:
            text, whole = getattr(new, key), getattr(old, key)
            if key in self.entries and text in (whole, shown_part(key, whole)):
                continue
            if "\n" in text and _suits_a_block(text):
                self._blocks[key] = _block(self._head(key, ""), text, "|-")
            else:
                self.set_line(key, text and scalar(text))

    def set_pictures(self, old: Mapping[str, Path], new: Mapping[str, Path]) -> None:
        """`old` are those that could be used. The others stay as they were written, to be repaired."""
        if new != old:
            self.set_mapping("pictures", self.file_names(old), self.file_names(new))

    def file_names(self, pictures: Mapping[str, Path]) -> dict[str, str]:
        """From the document's folder. A file from elsewhere goes by its bare name."""
        folder = self.document.path.absolute().parent
        return {
            name: path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name
            for name, path in pictures.items()
        }

    def pairs(self, key: str) -> list[Pair]:
        """What stands under a key that is about to be set. If that is not keys and values, it becomes a comment."""
        written = self.entries.get(squashed(key))
        pairs = pairs_under(written[1]) if written else []
        if written and pairs is None:
            self.document.left_out.append(written)
        return pairs or []

    def set_mapping(self, key: str, old: Mapping[Any, Any], new: Mapping[Any, Any]) -> None:
        self.set_lines(key, self.changed_lines(self.pairs(key), old, new))

    def changed_lines(
        self, pairs: list[Pair], old: Mapping[Any, Any], new: Mapping[Any, Any]
    ) -> list[FileLine]:
        """Only what has changed is written anew, so the author's comments and unknown keys stay."""
        typed = self.document.entries(pairs)
        names = {squashed(str(name)) or name: name for name in (*old, *new)}
        lines = []
        for each in dict.fromkeys([*typed, *names]):
            name, line = names.get(each), typed[each][0].line if each in typed else None
            before, now = old.get(name), new.get(name)
            if each in typed and before == now:
                lines += _kept(self.document, *typed[each])
            elif each in typed and isinstance(before, dict) and isinstance(now, dict):
                inner = self.changed_lines(pairs_under(typed[each][1]) or [], before, now)
                lines += [FileLine(f"{flow(name)}:", line), *_indented(inner)]
            elif now is not None:
                lines.append(FileLine(f"{flow(name)}: {flow(now)}", line))
        return lines


def _suits_a_block(text: str) -> bool:
    lines = text.split("\n")
    return bool(lines[0] and lines[-1]) and all(line.isprintable() and line == line.strip() for line in lines)


def _block(head: FileLine, text: str, bar: str) -> list[FileLine]:
    lines = (FileLine(f"  {line}".rstrip()) for line in text.split("\n"))
    return [head._replace(text=f"{head.text} {bar}"), *lines]


def _kept(document: Document, key: TextNode, node: Node) -> list[FileLine]:
    """A key with all that stands under it, as its author had it."""
    name = key.value if key.value.isdecimal() and not key.style else scalar(key.value, in_brackets=True)
    return _headed(document, FileLine(f"{name}:", key.line), node)


def _headed(document: Document, head: FileLine, node: Node) -> list[FileLine]:
    if isinstance(node, MapNode):
        first = document.lines[node.line][node.column :]
        drawn = [first, *document.lines[node.line + 1 : node.last_line + 1]]
        value = quoted("\n".join(line.strip() for line in drawn).strip())
    elif isinstance(node, TextNode):  # What was bare stays bare, so that a number stays a number.
        is_bare = not node.style and re.fullmatch(r"(-?[\w.+~]([\w.+:/ -]*\w)?)?", node.value)
        has_lines = node.style in ("|", ">") or "\n" in node.value
        if has_lines and _suits_a_block(text := node.value.removesuffix("\n")):
            return _block(head, text, "|" if text != node.value else "|-")
        value = node.value if is_bare else scalar(node.value)
    elif isinstance(node, MappingNode) and node.pairs:
        return [head, *_indented(line for pair in node.pairs for line in _kept(document, *pair))]
    elif isinstance(node, ListNode) and (numbers := _numbers(node)):
        value = numbers
    elif isinstance(node, ListNode) and node.items:
        items = (_headed(document, FileLine("-", item.line), item) for item in node.items)
        return [head, *_indented(line for item in items for line in item)]
    else:
        value = "[]" if isinstance(node, ListNode) else "{}"
    return [head._replace(text=f"{head.text} {value}".rstrip())]


def _numbers(node: Node) -> str:
    """Lists of whole numbers on one line stay so. Empty for anything else."""
    if isinstance(node, TextNode):
        return node.value if node.value.isdecimal() and not node.style else ""
    texts = [*map(_numbers, node.items)] if isinstance(node, ListNode) and node.line == node.last_line else []
    return f"[{', '.join(texts)}]" if texts and all(texts) else ""


def _indented(lines: Iterable[FileLine]) -> list[FileLine]:
    return [line._replace(text=f"  {line.text}") for line in lines]


def _with_comments(lines: list[FileLine], document: Document) -> list[str]:
    """A comment stays beside its line, or above the line that it came before. So do blank lines."""
    homes = {line.origin: at for at, line in reversed(list(enumerate(lines))) if line.origin is not None}
    origins = sorted(homes)
    map_key = next((at for at, line in enumerate(lines) if line.in_map), 0)
    lines = [*lines, FileLine("")]  # For the comments at the end.
    above: list[list[str]] = [[] for _ in lines]
    beside = [""] * len(lines)
    for source, note in sorted((document.comments | _unread(document)).items()):
        following = bisect_left(origins, source)
        at = homes[origins[following]] if following < len(origins) else -1
        if lines[at].in_map and (at != map_key or source in homes):
            above[map_key].append(note)
        elif source in homes:
            beside[at] = f"  {note}"
        else:
            above[at] += ["", note] if _follows_gap(document, source) else [note]
    texts: list[str] = []
    for at, line in enumerate(lines):
        if lines[at - 1].in_map and above[at] and above[at][0]:
            texts.append("")  # Or a ruled line of # could be taken for one more row.
        margin = line.text.removesuffix(line.text.lstrip())
        texts += [margin + note if note else "" for note in above[at]]
        if not margin and line.origin is not None and _follows_gap(document, line.origin):
            texts.append("")
        texts.append(line.text + beside[at])
    return texts[0 if texts[0] else 1 : -1]


def _follows_gap(document: Document, line: int) -> bool:
    return 0 < line < len(document.lines) and not document.lines[line - 1].strip()


def _unread(document: Document) -> dict[int, str]:
    """What the reader could make nothing of is kept too, as comments."""
    rest = range(len(document.lines))[document.unread_from :] if document.unread_from is not None else ()
    lines = ((at, document.lines[at].strip()) for at in [*document.skipped, *rest])
    unread = {at: text if text.startswith("#") else f"# {text}" for at, text in lines if text}
    for key, node in {id(key): (key, node) for key, node in document.left_out}.values():
        before = unread.get(key.line) or document.comments.get(key.line)
        notes = (f"# {line.text}" for line in _kept(document, key, node))
        unread[key.line] = "\n".join(filter(None, [before, *notes]))
    return unread
