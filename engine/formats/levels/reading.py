"""Reading a level: all of its problems at once, and as much of the level as can be saved."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.core.level import Level
from engine.core.words import did_you_mean, listing
from engine.formats.levels import values
from engine.formats.levels.faults import find_faults
from engine.formats.levels.maps import DrawnMap
from engine.formats.problems import Problem, Refused, printable, shown
from engine.formats.reader.decoding import MIB
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.nodes import ListNode, MappingNode, Node, TextNode, is_blank, squashed
from engine.formats.reader.repair import Shape
from engine.game import Game

LONGEST_PROSE = {"name": 200, "author": 200, "description": 5000}
KEYS = ("game", *LONGEST_PROSE, "medals", "map", "rules")


@dataclass(frozen=True)
class LevelFile:
    """`level` is None after any error. `draft` needs only a known game and a map within the size limit."""

    path: Path
    name: str
    game: Game | None
    level: Level | None
    draft: Level | None
    problems: tuple[Problem, ...]
    text: str = ""


def level_shape(games: Sequence[Game]) -> Shape:
    rules = (squashed(rule.key) for game in games for rule in game.house_rules)
    # The largest map, written tile by tile in brackets, is 16,513 values.
    return Shape(MIB, 20_000, frozenset([*KEYS, *rules]), frozenset(LONGEST_PROSE), "map")


def read_level(path: Path, games: Sequence[Game]) -> LevelFile:
    try:
        document = Document.read(path, level_shape(games))
    except Refused as refused:
        return LevelFile(path, printable(path.stem), None, None, None, refused.problems)
    name, game, draft = parse_level(document, document.root, games)
    level = None if document.has_errors else draft
    return LevelFile(path, name, game, level, draft, document.problems, document.text)


def parse_level(
    document: Document, node: Node | None, games: Sequence[Game]
) -> tuple[str, Game | None, Level | None]:
    """The name, game and draft of a level, alone or in a record. Problems go to the document."""
    stem = printable(document.path.stem)
    if not isinstance(node, MappingNode):
        found = "This file is empty." if node is None and not document.has_errors else "This is not a level."
        start = f"Begin with {_game_lines(games)}, then 'map: |' and the map's rows under it."
        _report_missing(document, node, f"{found} {start}")
        return stem, None, None
    entries = document.entries(node.pairs)
    if "level" in entries and "moves" in entries and "map" not in entries:
        document.report(node, "This is a game record, not a level. Open it with 'play' or 'replay'.")
        return stem, None, None
    name, author, description = (_prose(document, entries, key) for key in LONGEST_PROSE)
    name = name or stem
    game = _game(document, node, entries, games)
    if "map" not in entries:
        _report_missing(document, node, "The level has no map. Add 'map: |', and under it one row a line.")
    _warn_of_unknown_keys(document, entries, [game] if game else games)
    if game is None:
        return name, None, None
    rules, medals = _house_rules(document, entries, game), _medals(document, entries)
    drawn = DrawnMap(document, *entries["map"], game) if "map" in entries else None
    if drawn is None or drawn.grid is None:
        return name, game, None
    draft = Level(
        game.id, name, drawn.grid, rules, author, description, medals, game.symbols, game.house_rules
    )
    drawn.report(find_faults(draft, game))
    return name, game, draft


def rule_pairs(node: Node) -> list[tuple[TextNode, Node]] | None:
    """What stands under `rules`, with or without dashes. None if that is not keys and values."""
    pairs = []
    for part in node.items if isinstance(node, ListNode) else [node]:
        if isinstance(part, MappingNode):
            pairs += part.pairs
        elif not is_blank(part):
            return None
    return pairs


def _report_missing(document: Document, node: Node | None, message: str) -> None:
    if document.unread_from is None:  # Otherwise it may well be there, further down.
        document.report(node or Node(0, 0, 0), message)


def _game_lines(games: Sequence[Game]) -> str:
    return listing((f"'game: {game.id}'" for game in games), "or")


def _game(document: Document, level: Node, entries: Entries, games: Sequence[Game]) -> Game | None:
    key, node = entries.get("game", (level, level))
    if not isinstance(node, TextNode) or not node.value:
        _report_missing(document, key, f"The level does not name its game. Write {_game_lines(games)}.")
        return None
    try:
        return game_named(node.value, games)
    except ValueError as error:
        document.report(node, str(error))
        return None


def game_named(name: str, games: Sequence[Game]) -> Game:
    """By its id or its title, however that is spaced. Raises ValueError."""
    for game in games:
        if squashed(name) in (squashed(game.id), squashed(game.title)):
            return game
    raise ValueError(f"There is no game {shown(name)}. {did_you_mean(name, (game.id for game in games))}")


def _prose(document: Document, entries: Entries, key: str) -> str:
    if key not in entries:
        return ""
    node, longest = entries[key][1], LONGEST_PROSE[key]
    if not isinstance(node, TextNode):
        document.report(node, f"'{key}' is ignored, as it is not text. Put it in quotes.", warning=True)
        return ""
    text = node.value.rstrip("\n") if node.style in ("|", ">") else node.value
    if re.match(r"[^\"'#]*\s#[^\W\d]", document.lines[node.line]) and re.search(r"#[^\W\d]", text):
        message = f"The # was read as part of the {key}. For a comment, put a space after it; or use quotes."
        document.report(node, message, warning=True)
    if len(text) > longest:
        document.report(node, f"'{key}' is cut off after {longest} characters. Shorten it.", warning=True)
    return text[:longest]


def _medals(document: Document, entries: Entries) -> tuple[int, ...]:
    if "medals" not in entries:
        return ()
    try:
        return values.medals(entries["medals"][1])
    except ValueError as error:
        document.report(entries["medals"][0], str(error), warning=True)
        return ()


def _house_rules(document: Document, entries: Entries, game: Game) -> dict[str, int]:
    known = {squashed(rule.key): rule for rule in game.house_rules}
    pairs = [entries[name] for name in known if name in entries]  # Not indented, but plain enough.
    if "rules" in entries:
        under = rule_pairs(entries["rules"][1])
        if under is None:
            example = "".join(f", like '{rule.key}: {rule.default}'" for rule in game.house_rules[:1])
            document.report(entries["rules"][1], f"Give each house rule its own line, with a colon{example}.")
        pairs += under or []
    rules = game.default_rules
    for name, (key, node) in document.entries(sorted(pairs, key=lambda pair: pair[0].line)).items():
        if name in known:
            try:
                rules[known[name].key] = values.house_rule(known[name], node)
            except ValueError as error:
                document.report(key if is_blank(node) else node, str(error))
        elif not document.is_full(warning=True):
            cure = "Move it to the left margin." if name in KEYS else did_you_mean(key.value, rules)
            document.report(key, f"{game.title} has no house rule {shown(key.value)}. {cure}", warning=True)
    return rules


def _warn_of_unknown_keys(document: Document, entries: Entries, games: Sequence[Game]) -> None:
    known = [*KEYS, *(rule.key for game in games for rule in game.house_rules)]
    names = {squashed(key) for key in known}
    for name, (key, _) in entries.items():
        if name not in names and not document.is_full(warning=True):
            cure = re.sub("^Use", "The keys are", did_you_mean(key.value, known))
            document.report(
                key, f"The key {shown(key.value)} is unknown and does nothing. {cure}", warning=True
            )
