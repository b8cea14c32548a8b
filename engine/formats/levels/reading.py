"""Reading a level: all of its problems at once, and as much of the level as can be saved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.core.level import Fault, Level
from engine.core.words import alternatives, did_you_mean
from engine.formats.levels import values
from engine.formats.levels.faults import find_faults
from engine.formats.levels.maps import DrawnMap
from engine.formats.levels.presentation import LONGEST_PROSE, pictures, prose, theme, warn_of_unknown_keys
from engine.formats.problems import Problem, Refused, printable, shown
from engine.formats.reader.decoding import MIB
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.nodes import ListNode, MappingNode, Node, TextNode, is_blank, pairs_under, squashed
from engine.formats.reader.repair import Shape
from engine.game import Game

__all__ = [
    "KEYS",
    "LONGEST_PROSE",
    "LevelFile",
    "game_named",
    "level_from_text",
    "level_shape",
    "parse_level",
    "read_level",
]

KEYS = ("game", *LONGEST_PROSE, "theme", "pictures", "medals", "map", "rules", "dice")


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

    @property
    def depends_on_more(self) -> bool:
        """Whether reading the unchanged file again could go better: it was locked, or a picture was missing."""
        return any(problem.may_pass for problem in self.problems)


def level_shape(games: Sequence[Game]) -> Shape:
    rules = (squashed(rule.key) for game in games for rule in game.house_rules)
    # The largest map, written tile by tile in brackets, is 16,513 values.
    return Shape(MIB, 20_000, frozenset([*KEYS, *rules]), frozenset(LONGEST_PROSE), "map")


def read_level(path: Path, games: Sequence[Game]) -> LevelFile:
    try:
        document = Document.read(path, level_shape(games))
    except Refused as refused:
        return LevelFile(path, printable(path.stem), None, None, None, refused.problems)
    return _level_file(document, games)


def level_from_text(text: str, path: Path, games: Sequence[Game]) -> LevelFile:
    """As if the text had been read from that path."""
    return _level_file(Document(path, text, level_shape(games)), games)


def _level_file(document: Document, games: Sequence[Game]) -> LevelFile:
    name, game, draft = parse_level(document, document.root, games)
    level = None if document.has_errors else draft
    return LevelFile(document.path, name, game, level, draft, document.problems, document.text)


def parse_level(
    document: Document, node: Node | None, games: Sequence[Game], in_record: bool = False, check: bool = True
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
    name, author, description, story, ending = (prose(document, entries, key) for key in LONGEST_PROSE)
    name = name or stem
    game = _game(document, node, entries, games)
    if "map" not in entries:
        _report_missing(document, node, "The level has no map. Add 'map: |', and under it one row a line.")
    rule_keys = [rule.key for each in ([game] if game else games) for rule in each.house_rules]
    warn_of_unknown_keys(document, entries, [*KEYS, *rule_keys])
    if game is None:
        return name, None, None
    rules, dice = _house_rules(document, entries, game, in_record), _dice(document, entries, game)
    look = theme(document, entries, game.themes)
    own_pictures = {} if in_record else pictures(document, entries, game.picture_names)
    drawn = DrawnMap(document, *entries["map"], game) if "map" in entries else None
    if drawn is None or drawn.grid is None:
        return name, game, None
    plain = game.level(name, drawn.grid, **rules)
    draft = replace(
        plain,
        author=author,
        description=description,
        medals=_medals(document, entries, plain.ranks_by_rounds),
        dice=dice,
        story=story,
        ending=ending,
        theme=look,
        pictures=own_pictures,
        file=None if in_record else document.path.absolute(),
    )
    for fault in find_faults(draft, game) if check else ():
        if fault.key and (place := _place(entries, fault)):
            document.report(place, fault.message, fault.warning)
        else:
            drawn.report([fault])
    return name, game, draft


def _report_missing(document: Document, node: Node | None, message: str) -> None:
    if document.unread_from is None:  # Otherwise it may well be there, further down.
        document.report(node or Node(0, 0, 0), message)


def _game_lines(games: Sequence[Game]) -> str:
    return alternatives(f"'game: {game.id}'" for game in games)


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
        if squashed(name) in (squashed(game.id), squashed(str(game.title))):
            return game
    raise ValueError(f"There is no game {shown(name)}. {did_you_mean(name, (game.id for game in games))}")


def _medals(document: Document, entries: Entries, downward: bool) -> tuple[int, ...]:
    if "medals" not in entries:
        return ()
    try:
        return values.medals(entries["medals"][1], downward)
    except ValueError as error:
        document.report(entries["medals"][0], str(error), warning=True)
        return ()


def _dice(document: Document, entries: Entries, game: Game) -> tuple[tuple[int, ...], ...]:
    if "dice" not in entries or is_blank(entries["dice"][1]):
        return ()
    key, node = entries["dice"]
    if not game.takes_dice:
        document.report(key, f"{game.title} has no known dice, so 'dice' does nothing. Delete it.", True)
        return ()
    if not isinstance(node, ListNode) or not node.items:
        document.report(key, f"'dice' must list every round's dice. Write it like '{values.DICE_EXAMPLE}'.")
        return ()
    rounds = []
    for number, item in enumerate(node.items, 1):
        try:
            rounds.append(values.dice(item, number))
        except ValueError as error:
            document.report(item, str(error))
    return tuple(rounds) if len(rounds) == len(node.items) else ()


def _place(entries: Entries, fault: Fault) -> Node | None:
    """Where a fault that is not in the map stands."""
    under = pairs_under(entries["rules"][1]) if "rules" in entries else None
    places = {squashed(key.value): (key, node) for key, node in under or []} | entries
    key, node = places.get(squashed(fault.key), (None, None))
    return node.items[fault.item] if isinstance(node, ListNode) and isinstance(fault.item, int) else key


def _house_rules(document: Document, entries: Entries, game: Game, in_record: bool) -> dict[str, int]:
    known = {squashed(rule.key): rule for rule in game.house_rules}
    pairs = [entries[name] for name in known if name in entries]  # Not indented, but plain enough.
    if "rules" in entries:
        under = pairs_under(entries["rules"][1])
        if under is None:
            example = "".join(f", like '{rule.key}: {rule.default}'" for rule in game.house_rules[:1])
            document.report(entries["rules"][1], f"Give each house rule its own line, with a colon{example}.")
        pairs += under or []
    rules = game.default_rules
    for name, (key, node) in document.entries(sorted(pairs, key=lambda pair: pair[0].line)).items():
        if name in known:
            try:
                rules[known[name].key] = values.house_rule(known[name], node, in_record)
            except ValueError as error:
                document.report(key if is_blank(node) else node, str(error))
        elif not document.is_full(warning=True):
            cure = "Move it to the left margin." if name in KEYS else did_you_mean(key.value, rules)
            document.report(key, f"{game.title} has no house rule {shown(key.value)}. {cure}", warning=True)
    return rules
