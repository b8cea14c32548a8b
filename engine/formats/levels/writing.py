"""Writing a level as tidy YAML, keeping what its author put in the file besides the level itself."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.core.level import Level, LevelKey
from engine.core.words import tr
from engine.formats.levels.presentation import KEYS, LONGEST_PROSE
from engine.formats.levels.reading import level_shape, parse_level
from engine.formats.levels.rewriting import FileLine, Rewriter
from engine.formats.nodes import ListNode, squashed
from engine.formats.problems import printable
from engine.formats.quoting import flow, quoted, scalar
from engine.formats.reader.cells import read_cells
from engine.formats.reader.document import Document
from engine.formats.reader.map_rows import RowFinder
from engine.game import Game


def level_text(level: Level, game: Game, original: str | None = None) -> str:
    """With no original, it opens with a comment that explains the symbols. The level may have faults.

    A key whose value has not changed is left as it was, even if it could not be read, or only in part.
    Pictures are named from the folder of `level.file`; one from elsewhere goes by its bare name.
    """
    document = Document(level.file or Path("level"), original or "", level_shape([game]))
    old = parse_level(document, document.root, [game], check=False).draft or game.level("", level.grid)
    file = Rewriter(document)
    level, old = (_as_filed(each, game, file) for each in (level, old))
    file.set_line("game", level.game)
    file.set_texts([*LONGEST_PROSE, "theme"], old, level)
    file.set_pictures(old.pictures, level.pictures)
    if level.medals or old.medals:
        file.set_line("medals", flow(level.medals) if level.medals else "")
    for own in game.level_keys:
        if own.of(level) != own.of(old):
            _set_game_key(file, own, old, level)
    _set_map(file, game, old, level)
    _set_rules(file, game, level)
    text = file.text([*KEYS, *(squashed(own.name) for own in game.level_keys)])
    return text if original is not None else "\n".join([*_legend(game), text])


def _as_filed(level: Level, game: Game, file: Rewriter) -> Level:
    """With the pictures of its own letters back in the keys that name them."""
    for own, value in level.extras.items():
        level = own.put(level, own.with_picture_files(value, file.file_names(level.pictures)))
    pictures = {name: path for name, path in level.pictures.items() if name in game.picture_names}
    return replace(level, pictures=pictures)


def _set_game_key(file: Rewriter, own: LevelKey[Any], old: Level, level: Level) -> None:
    """A list goes on one line, unless the author gave each item its own."""
    before: Any = old.written_extras.get(own.name, {})
    now: Any = level.written_extras.get(own.name)
    key, node = file.entries.get(squashed(own.name), (None, None))
    if isinstance(now, dict):
        file.set_mapping(own.name, before, now)
    elif now and key and isinstance(node, ListNode) and node.items and node.items[-1].line > key.line:
        origins = {at: item.line for at, item in enumerate(node.items)}
        file.set_lines(
            own.name, [FileLine(f"- {flow(item)}", origins.get(at)) for at, item in enumerate(now)]
        )
    else:
        file.set_line(own.name, flow(now) if now else "")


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


def _set_map(file: Rewriter, game: Game, old: Level, level: Level) -> None:
    finder = RowFinder(file.document, game.letters + old.own_letters)
    old_rows = read_cells(finder.rows(file.entries["map"][1]) if "map" in file.entries else []).rows
    origins = {at: row.line for at, row in enumerate(old_rows)}
    # A draft's stray symbols could read as anything, unless they are in quotes.
    is_clean = set("".join(level.grid.rows)) <= set(game.letters + level.own_letters)
    rows = (row if is_clean else f"- {quoted(row)}" for row in level.grid.rows)
    lines = [FileLine(row, origins.get(at), in_map=True) for at, row in enumerate(rows)]
    file.set_lines("map", lines, "|" if is_clean else "")


def _set_rules(file: Rewriter, game: Game, level: Level) -> None:
    """Those that the author wrote, even at the margin, and then any other that is not at its default."""
    pairs = list(file.pairs("rules"))
    for key in game.default_rules:
        if squashed(key) in file.entries:
            pairs.append(file.entries[squashed(key)])
            file.set_line(key, "")
    typed = {squashed(key.value) for key, _ in pairs}
    stated = (
        key
        for key, usual in game.default_rules.items()
        if squashed(key) in typed or level.rules[key] != usual
    )
    file.set_lines("rules", file.changed_lines(pairs, {}, {key: level.rules[key] for key in stated}))
