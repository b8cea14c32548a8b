"""Game records. A save, a replay and a bug report are the same file."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from engine.core.level import Level
from engine.core.match import Match
from engine.core.moves import IllegalMove, Move
from engine.core.rules import BadSetup, Setup
from engine.core.words import did_you_mean
from engine.formats.levels.reading import LONGEST_PROSE, level_shape, parse_level
from engine.formats.problems import Refused, shown
from engine.formats.quoting import braces, quoted, scalar
from engine.formats.reader.decoding import MIB, read_text
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.nodes import ListNode, MappingNode, Node, TextNode, is_blank
from engine.game import Game

FORMAT = 2  # The newest that can be read. A record is written in the oldest that holds it.
_KEYS = ("format", "level", "players", "seed", "options", "notes", "moves")
_MOST_BYTES = 4 * MIB
_MOST_VALUES = 400_000


def is_record(path: Path) -> bool:
    """Whether the file is meant as a record, sound or not. It takes a look, and replays nothing."""
    try:
        text, _ = read_text(path, _MOST_BYTES)
    except Refused:
        return False

    before = r"(?:^|[{,])" if re.search(r"(?m)^(?:--- )?\{", text) else "^"  # JSON may be all on one line.
    pattern = rf"(?im){before}[^\w#\n]{{0,40}}+(format|level|moves|map)[^\w\n]{{0,9}}?[:=]"
    keys = {key.lower() for key in re.findall(pattern, text)}
    return bool(keys & {"format", "moves"}) and ("level" in keys or "map" not in keys)


def is_newer(path: Path) -> bool:
    """Whether a later release wrote it."""
    try:
        found = re.search(r"(?m)^format: (\d{1,9})$", read_text(path, _MOST_BYTES)[0])
    except Refused:
        return False
    return found is not None and int(found[1]) > FORMAT


def read_record(
    path: Path, games: Sequence[Game], dress: Callable[[Level, dict[str, str]], Level] | None = None
) -> tuple[Game, Match[Any, Any]]:
    """Replays every move. Raises Refused. `dress` may add to the level what its notes lead to."""
    shape = level_shape(games)
    shape = replace(shape, most_bytes=_MOST_BYTES, most_values=_MOST_VALUES, keys=shape.keys | set(_KEYS))
    document = Document.read(path, shape)
    entries = _entries(document, level_shape(games).keys - {*LONGEST_PROSE, "game", "theme", "pictures"})
    _, game, level = parse_level(document, entries["level"][1], games, in_record=True)
    seats = _items(document, entries, "players", "- {color: red}")
    players = tuple({key.lower(): text for key, text in _texts(document, seat).items()} for seat in seats)
    options, notes = (
        _texts(document, entries[key][1]) if key in entries else {} for key in ("options", "notes")
    )
    moves = _items(document, entries, "moves", "- roll 4")
    texts = [move.value if isinstance(move, TextNode) else "" for move in moves]
    seed = _seed(document, entries["seed"][1]) if "seed" in entries else None
    if game is None or level is None or document.has_errors:
        raise Refused(document.problems)
    if seed is None:
        seed = _seed_from(f"{level.grid} {players} {texts}")
    try:
        match = Match(game.rules, Setup(dress(level, notes) if dress else level, players, options, seed))
    except BadSetup as error:
        document.report(entries.get("players", entries["level"])[0], str(error))
        raise Refused(document.problems) from None
    match.notes = notes
    parse_move = cache(game.rules.parse_move)
    for number, (move, text) in enumerate(zip(moves, texts, strict=True), 1):
        try:
            match.play(parse_move(text))
        except IllegalMove as error:
            document.report(move, f"Move {number}, {shown(text)}, is illegal. {error}")
            raise Refused(document.problems) from None
    return game, match


def _entries(document: Document, level_keys: frozenset[str]) -> Entries:
    root = document.root
    entries = document.root_entries()
    if "format" in entries:
        _check_format(document, entries["format"][1])
    if document.unread_from is not None:
        raise Refused(document.problems)
    missing = [key for key in ("level", "moves") if key not in entries]
    if root is None and not document.has_errors:
        document.report_at(0, 0, "This file is empty. Restore the record from a copy, or delete it.")
    elif "map" in entries and len(missing) == 2:
        document.report_at(0, 0, "This is a level, not a game record. Open it with 'play' or 'check'.")
    elif missing:
        document.report_at(0, 0, f"This is not a whole game record: it has no '{missing[0]}'. Add that key.")
        for name, (key, _) in list(entries.items())[: len(_KEYS)]:
            if name not in _KEYS:
                message = f"The key {shown(key.value)} is unknown. {did_you_mean(key.value, _KEYS)}"
                document.report(key, message, warning=True)
    if missing:
        raise Refused(document.problems)
    for name, (key, _) in entries.items():
        if name in level_keys:  # Ignoring a house rule here would replay another game in silence.
            document.report(key, f"{shown(key.value)} belongs to the level. Indent it under 'level:'.")
    return entries


def _check_format(document: Document, node: Node) -> None:
    found = re.fullmatch(r"(\d{1,9})(?:\.0)?", node.value.strip()) if isinstance(node, TextNode) else None
    if found and 1 <= int(found[1]) <= FORMAT:
        return
    if found and int(found[1]) > FORMAT:
        message = f"This record is in format {found[1]}, from a newer version of the game. Update to open it."
    else:
        message = "This record's format is unknown. Write 'format: 1'."
    document.report(node, message)
    raise Refused(document.problems)


def _items(document: Document, entries: Entries, key: str, example: str) -> list[Node]:
    if key not in entries or is_blank(node := entries[key][1]):
        return []
    if not isinstance(node, ListNode):
        document.report(node, f"'{key}' must be a list. Give each its own line, like '{example}'.")
        return []
    return node.items


def _texts(document: Document, node: Node) -> dict[str, str]:
    if not isinstance(node, MappingNode):
        if not is_blank(node):
            document.report(node, "Keys and values belong here. Write them like {key: value, key: value}.")
        return {}
    entries = document.entries(node.pairs, exact=True)
    for key, value in entries.values():
        if not isinstance(value, TextNode):
            document.report(key, f"{shown(key.value)} must be one text. Put it in quotes.")
    return {name: value.value for name, (_, value) in entries.items() if isinstance(value, TextNode)}


def _seed(document: Document, node: Node) -> int | None:
    if isinstance(node, TextNode) and re.fullmatch(
        r"[-+]?\d{1,4300}", node.value
    ):  # All that int() will take.
        return int(node.value)
    if not is_blank(node):
        document.report(node, "'seed' must be a whole number, like 'seed: 7'.")
    return None


def _seed_from(content: str) -> int:
    from hashlib import sha256  # Only a record that the game did not write pays for this import.

    return int.from_bytes(sha256(content.encode()).digest()[:8])


def record_text(setup: Setup, moves: Sequence[Move], notes: Mapping[str, str]) -> str:
    level = setup.level
    lines = [f"format: {level.format}", "level:", f"  game: {level.game}"]
    lines += [
        f"  {key}: {scalar(text)}" for key in (*LONGEST_PROSE, "theme") if (text := getattr(level, key))
    ]
    if level.medals:
        lines.append(f"  medals: {list(level.medals)}")
    lines += [
        "  map:",
        *(f"    - {quoted(row)}" for row in level.grid.rows),
        f"  rules: {braces(level.stated_rules)}",
    ]
    if level.dice:
        lines.append(f"  dice: {[list(dice) for dice in level.dice]}")
    if setup.players:
        lines += ["players:", *(f"  - {braces(player)}" for player in setup.players)]
    lines.append(f"seed: {setup.seed}")
    lines += [
        f"{key}: {braces(pairs)}" for key, pairs in (("options", setup.options), ("notes", notes)) if pairs
    ]
    # A move's text is words and digits, so it needs no quotes.
    lines.append("\n  - ".join(["moves:", *(move.written for move in moves)]) if moves else "moves: []")
    return "\n".join(lines) + "\n"
