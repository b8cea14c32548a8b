"""Writing a level as tidy YAML, keeping what its author put in the file besides the level itself."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.core.level import Level, LevelKey
from engine.core.words import tr
from engine.formats.levels.presentation import KEYS, LONGEST_PROSE, shown_part
from engine.formats.levels.reading import level_shape, parse_level
from engine.formats.nodes import ListNode, Node, pairs_under, squashed
from engine.formats.problems import printable
from engine.formats.quoting import flow, quoted, scalar
from engine.formats.reader.cells import read_cells
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.map_rows import RowFinder
from engine.formats.rewriting import (
    FileLine,
    indented,
    kept,
    name_from,
    origin,
    pictures_block,
    rewritten,
    text_block,
)
from engine.game import Game


def level_text(level: Level, game: Game, original: str | None = None) -> str:
    """With no original, it opens with a comment that explains the symbols. The level may have faults.

    A key whose value has not changed is left as it was, even if it could not be read, or only in part.
    Pictures are named from the folder of `level.file`; one from elsewhere goes by its bare name.
    """
    path = level.file or Path("level").absolute()
    document = Document(path, original or "", level_shape([game]))
    old = parse_level(document, document.root, [game], check=False)[2] or game.level("", level.grid)
    entries = document.root_entries()
    blocks = {name: kept(document, *entry) for name, entry in entries.items()}
    blocks["game"] = text_block("game", level.game, entries)
    for key in (*LONGEST_PROSE, "theme"):
        text, whole = getattr(level, key), getattr(old, key)
        if key not in entries or text not in (whole, shown_part(key, whole)):
            blocks[key] = text_block(key, text, entries)
    level, old = (_as_filed(each, game, path.absolute().parent) for each in (level, old))
    if level.pictures != old.pictures:
        blocks["pictures"] = pictures_block(document, entries, old.pictures, level.pictures)
    if level.medals or old.medals:
        line = FileLine(f"medals: {list(level.medals)}", origin(entries, "medals"))
        blocks["medals"] = [line] if level.medals else []
    for own in game.level_keys:
        if own.of(level) != own.of(old):
            blocks[squashed(own.name)] = _game_key_block(own, level, old, document, entries)
    blocks["map"] = _map_block(level, old, game, document, entries)
    blocks["rules"] = _rules_block(level, game, document, entries)
    rule_names = {squashed(rule.key) for rule in game.house_rules}
    usual_order = [*KEYS, *(squashed(own.name) for own in game.level_keys)]
    text = rewritten(document, blocks, [name for name in entries if name not in rule_names], usual_order)
    return text if original is not None else "\n".join([*_legend(game), text])


def _as_filed(level: Level, game: Game, folder: Path) -> Level:
    """With the pictures of its own letters back in the keys that name them."""
    files = {name: name_from(folder, path) for name, path in level.pictures.items()}
    for own, value in level.extras.items():
        level = own.put(level, own.with_picture_files(value, files))
    return replace(
        level, pictures={name: path for name, path in level.pictures.items() if name in game.picture_names}
    )


def _game_key_block(
    own: LevelKey[Any], level: Level, old: Level, document: Document, entries: Entries
) -> list[FileLine]:
    """A list goes on one line, unless the author gave each item its own."""
    if own.of(level) == own.absent:
        return []
    written, head = own.written(own.of(level)), FileLine(f"{own.name}:", origin(entries, squashed(own.name)))
    key, node = entries.get(squashed(own.name), (None, None))
    if isinstance(written, dict):
        before = old.written_extras.get(own.name, {})
        return [head, *indented(_mapping_lines(document, node, before, written))]
    if key and isinstance(node, ListNode) and node.items and node.items[-1].line > key.line:
        assert isinstance(written, list | tuple)
        origins = {at: item.line for at, item in enumerate(node.items)}
        return [head, *(FileLine(f"  - {flow(item)}", origins.get(at)) for at, item in enumerate(written))]
    return [head._replace(text=f"{head.text} {flow(written)}")]


def _mapping_lines(document: Document, node: Node | None, old: Any, new: Mapping[Any, Any]) -> list[FileLine]:
    """Only what has changed is written anew, so the author's comments and unknown keys stay."""
    typed = {squashed(key.value): (key, value) for key, value in (node and pairs_under(node)) or []}
    names = {squashed(str(name)): name for name in (*old, *new)}
    lines = []
    for each in dict.fromkeys([*typed, *names]):
        name, line = names.get(each), origin(typed, each)
        before, now = old.get(name), new.get(name)
        if each in typed and before == now:
            lines += kept(document, *typed[each])
        elif each in typed and isinstance(before, dict) and isinstance(now, dict):
            inner = _mapping_lines(document, typed[each][1], before, now)
            lines += [FileLine(f"{flow(name)}:", line), *indented(inner)]
        elif now is not None:
            lines.append(FileLine(f"{flow(name)}: {flow(now)}", line))
    return lines


def _legend(game: Game) -> list[str]:
    letters = max(len(letter) for letter, _ in game.legend)
    names = max(len(str(symbol.label)) for symbol in game.symbols)
    lines = [
        tr(
            "A level for {game}. Draw the map with these symbols, every row the same length:", game=game.title
        ),
        *(
            f"  {letter:{letters}}  {symbol.label!s:{names}}  {symbol.meaning}"
            for letter, symbol in game.legend
        ),
        tr("House rules go under 'rules:', indented, one a line. Unless you change them, they are:"),
        "  " + ", ".join(f"{rule.key}: {scalar(rule.default)}" for rule in game.house_rules),
    ]
    return [*(f"# {printable(line)}" for line in lines), ""]


def _map_block(level: Level, old: Level, game: Game, document: Document, entries: Entries) -> list[FileLine]:
    finder = RowFinder(document, game.letters + old.own_letters)
    old_rows = read_cells(finder.rows(entries["map"][1]) if "map" in entries else []).rows
    # A draft's stray symbols could read as anything, unless they are in quotes.
    is_clean = set("".join(level.grid.rows)) <= set(game.letters + level.own_letters)
    lines = [FileLine("map: |" if is_clean else "map:", origin(entries, "map"), in_map=True)]
    for at, row in enumerate(level.grid.rows):
        source = old_rows[at].line if at < len(old_rows) else None
        lines.append(FileLine(f"  {row}" if is_clean else f"  - {quoted(row)}", source, in_map=True))
    return lines


def _rules_block(level: Level, game: Game, document: Document, entries: Entries) -> list[FileLine]:
    """Those that the author wrote, in their order, and then any other that is not at its default."""
    keys = {squashed(rule.key): rule.key for rule in game.house_rules}
    under = (pairs_under(entries["rules"][1]) if "rules" in entries else None) or []
    written = document.entries([*under, *(entries[name] for name in keys if name in entries)])
    changed = [name for name, key in keys.items() if level.rules[key] != game.default_rules[key]]
    lines = []
    for name in dict.fromkeys([*written, *changed]):
        if name in keys:
            lines.append(FileLine(f"{keys[name]}: {scalar(level.rules[keys[name]])}", origin(written, name)))
        else:
            lines += kept(document, *written[name])
    return [FileLine("rules:", origin(entries, "rules")), *indented(lines)] if lines else []
