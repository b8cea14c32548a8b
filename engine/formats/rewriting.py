"""Writing a file anew as tidy YAML, while keeping its author's comments, order and unknown keys."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.formats.nodes import ListNode, MapNode, MappingNode, Node, TextNode, pairs_under
from engine.formats.quoting import quoted, scalar
from engine.formats.reader.document import Document, Entries


class FileLine(NamedTuple):
    text: str
    origin: int | None = None  # Its line in the original, whose comments go with it.
    in_map: bool = False  # A comment among the rows would be a row to any other YAML reader.


def rewritten(
    document: Document, blocks: Mapping[str, list[FileLine]], order: list[str], usual_order: Sequence[str]
) -> str:
    """The lines of each key, in `order`. A new key goes after the one that usually comes before it."""
    for at, name in enumerate(usual_order):
        if name not in order:
            order.insert(order.index(usual_order[at - 1]) + 1 if at else 0, name)
    lines = [line for name in order for line in blocks.get(name, [])]
    return "".join(f"{line}\n" for line in _with_comments(lines, document))


def text_block(key: str, text: str, entries: Entries) -> list[FileLine]:
    head = FileLine(f"{key}:", origin(entries, key))
    if "\n" in text and _suits_a_block(text):
        return _block(head, text, "|-")
    return [head._replace(text=f"{key}: {scalar(text)}")] if text else []


def _suits_a_block(text: str) -> bool:
    lines = text.split("\n")
    return bool(lines[0] and lines[-1]) and all(line.isprintable() and line == line.strip() for line in lines)


def _block(head: FileLine, text: str, bar: str) -> list[FileLine]:
    lines = (FileLine(f"  {line}".rstrip()) for line in text.split("\n"))
    return [head._replace(text=f"{head.text} {bar}"), *lines]


def pictures_block(
    document: Document, entries: Entries, old: Mapping[str, Path], new: Mapping[str, Path]
) -> list[FileLine]:
    """`old` are those that could be used. The others stay as they were written, to be repaired."""
    pairs = pairs_under(entries["pictures"][1]) if "pictures" in entries else []
    if pairs is None:
        document.left_out.append(entries["pictures"])
    written = document.entries(pairs or [])
    folder, lines = document.path.absolute().parent, []
    for name in dict.fromkeys([*written, *new]):
        if new.get(name) == old.get(name):
            lines += kept(document, *written[name])
        elif path := new.get(name):
            lines.append(FileLine(f"{name}: {scalar(name_from(folder, path))}", origin(written, name)))
    return [FileLine("pictures:", origin(entries, "pictures")), *indented(lines)] if lines else []


def name_from(folder: Path, path: Path) -> str:
    """A file from elsewhere goes by its bare name."""
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name


def origin(entries: Entries, name: str) -> int | None:
    return entries[name][0].line if name in entries else None


def kept(document: Document, key: TextNode, node: Node) -> list[FileLine]:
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
        return [head, *indented(line for pair in node.pairs for line in kept(document, *pair))]
    elif isinstance(node, ListNode) and (numbers := _numbers(node)):
        value = numbers
    elif isinstance(node, ListNode) and node.items:
        items = (_headed(document, FileLine("-", item.line), item) for item in node.items)
        return [head, *indented(line for item in items for line in item)]
    else:
        value = "[]" if isinstance(node, ListNode) else "{}"
    return [head._replace(text=f"{head.text} {value}".rstrip())]


def _numbers(node: Node) -> str:
    """Lists of whole numbers on one line stay so. Empty for anything else."""
    if isinstance(node, TextNode):
        return node.value if node.value.isdecimal() and not node.style else ""
    texts = [*map(_numbers, node.items)] if isinstance(node, ListNode) and node.line == node.last_line else []
    return f"[{', '.join(texts)}]" if texts and all(texts) else ""


def indented(lines: Iterable[FileLine]) -> list[FileLine]:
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
        notes = (f"# {line.text}" for line in kept(document, key, node))
        unread[key.line] = "\n".join(filter(None, [before, *notes]))
    return unread
