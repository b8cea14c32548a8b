"""Writing a level as tidy YAML, keeping what its author put in the file besides the level itself."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from engine.core.level import Level
from engine.formats.levels.reading import KEYS, LONGEST_PROSE, level_shape, rule_pairs
from engine.formats.levels.values import medals
from engine.formats.quoting import quoted, scalar
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.map_rows import RowFinder
from engine.formats.reader.nodes import ListNode, MapNode, MappingNode, Node, TextNode, squashed
from engine.game import Game


class FileLine(NamedTuple):
    text: str
    origin: int | None = None  # Its line in the original, whose comments go with it.
    in_map: bool = False  # A comment among the rows would be a row to any other YAML reader.


def level_text(level: Level, game: Game, original: str | None = None) -> str:
    """With no original, it opens with a comment that explains the symbols. The level may have faults."""
    document = Document(Path(), original or "", level_shape([game]))
    entries = document.entries(document.root.pairs) if isinstance(document.root, MappingNode) else {}
    blocks = {name: _kept(document, *entry) for name, entry in entries.items() if name not in KEYS}
    blocks |= _setting_blocks(level, entries)
    if "medals" in entries and "medals" not in blocks:
        try:
            medals(entries["medals"][1])
        except ValueError:  # The level has none because these could not be read: leave them to be repaired.
            blocks["medals"] = _kept(document, *entries["medals"])
    blocks["map"] = _map_block(level, game, document, entries)
    blocks["rules"] = _rules_block(level, game, document, entries)
    rule_names = {squashed(rule.key) for rule in game.house_rules}
    order = [name for name in entries if name not in rule_names]
    for at, name in enumerate(KEYS):
        if name not in order:  # A new key goes after the one that usually comes before it.
            order.insert(order.index(KEYS[at - 1]) + 1 if at else 0, name)
    lines = [line for name in order for line in blocks.get(name, [])]
    opening = _legend(game) if original is None else []
    return "".join(f"{line}\n" for line in [*opening, *_with_comments(lines, document)])


def _legend(game: Game) -> list[str]:
    labels = max(len(label) for label, _ in game.legend)
    names = max(len(symbol.name) for symbol in game.symbols)
    symbols = (
        f"#   {label:{labels}}  {symbol.name:{names}}  {symbol.meaning}" for label, symbol in game.legend
    )
    defaults = ", ".join(f"{rule.key}: {scalar(rule.default)}" for rule in game.house_rules)
    return [
        f"# A level for {game.title}. Draw the map with these symbols, every row the same length:",
        *symbols,
        "# House rules go under 'rules:', indented, one a line. Unless you change them, they are",
        f"#   {defaults}",
        "",
    ]


def _setting_blocks(level: Level, entries: Entries) -> dict[str, list[FileLine]]:
    values = {key: scalar(text) for key in LONGEST_PROSE if (text := getattr(level, key))}
    values |= {"game": level.game} | ({"medals": str(list(level.medals))} if level.medals else {})
    return {key: [FileLine(f"{key}: {value}", _origin(entries, key))] for key, value in values.items()}


def _map_block(level: Level, game: Game, document: Document, entries: Entries) -> list[FileLine]:
    old_rows = RowFinder(document, game.letters).rows(entries["map"][1]) if "map" in entries else []
    # A draft's stray symbols could read as anything, unless they are in quotes.
    is_clean = set("".join(level.grid.rows)) <= set(game.letters)
    lines = [FileLine("map: |" if is_clean else "map:", _origin(entries, "map"), in_map=True)]
    for at, row in enumerate(level.grid.rows):
        origin = old_rows[at].line if at < len(old_rows) else None
        lines.append(FileLine(f"  {row}" if is_clean else f"  - {quoted(row)}", origin, in_map=True))
    return lines


def _rules_block(level: Level, game: Game, document: Document, entries: Entries) -> list[FileLine]:
    """Those that the author wrote, in their order, and then any other that is not at its default."""
    keys = {squashed(rule.key): rule.key for rule in game.house_rules}
    under = (rule_pairs(entries["rules"][1]) if "rules" in entries else None) or []
    written = document.entries([*under, *(entries[name] for name in keys if name in entries)])
    changed = [name for name, key in keys.items() if level.rules[key] != game.default_rules[key]]
    lines = []
    for name in dict.fromkeys([*written, *changed]):
        if name in keys:
            lines.append(FileLine(f"{keys[name]}: {scalar(level.rules[keys[name]])}", _origin(written, name)))
        else:
            lines += _kept(document, *written[name])
    return [FileLine("rules:", _origin(entries, "rules")), *_indented(lines)] if lines else []


def _origin(entries: Entries, name: str) -> int | None:
    return entries[name][0].line if name in entries else None


def _kept(document: Document, key: TextNode, node: Node) -> list[FileLine]:
    """A key that the game does not know, with all that stands under it."""
    return _headed(document, FileLine(f"{scalar(key.value, in_brackets=True)}:", key.line), node)


def _headed(document: Document, head: FileLine, node: Node) -> list[FileLine]:
    if isinstance(node, MapNode):
        first = document.lines[node.line][node.column :]
        drawn = [first, *document.lines[node.line + 1 : node.last_line + 1]]
        value = quoted("\n".join(line.strip() for line in drawn).strip())
    elif isinstance(node, TextNode):  # What was bare stays bare, so that a number stays a number.
        is_bare = not node.style and re.fullmatch(r"(-?[\w.+~]([\w.+:/ -]*\w)?)?", node.value)
        value = node.value if is_bare else scalar(node.value)
    elif isinstance(node, MappingNode) and node.pairs:
        return [head, *_indented(line for pair in node.pairs for line in _kept(document, *pair))]
    elif isinstance(node, ListNode) and node.items:
        items = (_headed(document, FileLine("-", item.line), item) for item in node.items)
        return [head, *_indented(line for item in items for line in item)]
    else:
        value = "[]" if isinstance(node, ListNode) else "{}"
    return [head._replace(text=f"{head.text} {value}".rstrip())]


def _indented(lines: Iterable[FileLine]) -> list[FileLine]:
    return [line._replace(text=f"  {line.text}") for line in lines]


def _with_comments(lines: list[FileLine], document: Document) -> list[str]:
    """A comment stays beside its line, or above the line that it came before. So do blank lines."""
    homes = {line.origin: at for at, line in reversed(list(enumerate(lines))) if line.origin is not None}
    origins = sorted(homes)
    map_key = [line.in_map for line in lines].index(True)
    lines = [*lines, FileLine("")]  # For the comments at the end.
    above: list[list[str]] = [[] for _ in lines]
    beside = [""] * len(lines)
    for origin, note in sorted((document.comments | _unread(document)).items()):
        following = bisect_left(origins, origin)
        at = homes[origins[following]] if following < len(origins) else -1
        if lines[at].in_map and (at != map_key or origin in homes):
            above[map_key].append(note)
        elif origin in homes:
            beside[at] = f"  {note}"
        else:
            above[at] += ["", note] if _follows_gap(document, origin) else [note]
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
    return {at: text if text.startswith("#") else f"# {text}" for at, text in lines if text}
