"""Reading a level: all of its problems at once, and as much of the level as can be saved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from engine.core.grid import FLOOR, Grid
from engine.core.level import Level
from engine.core.words import Message, alternatives, did_you_mean, tr
from engine.formats.levels import presentation, values
from engine.formats.levels.faults import find_faults
from engine.formats.levels.game_keys import house_rules, place_of, with_game_keys, with_their_pictures
from engine.formats.levels.maps import DrawnMap
from engine.formats.levels.presentation import KEYS, LONGEST_PROSE, shown_part
from engine.formats.nodes import MappingNode, Node, TextNode, squashed
from engine.formats.problems import Problem, Refused, printable, shown
from engine.formats.reader.decoding import MIB
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.repair import Shape
from engine.game import Game


@dataclass(frozen=True)
class LevelFile:
    """`level` is for play, and None after any error.

    `draft` is for editing. It needs only a known game and a map within the size limit, and no text is cut short.
    """

    path: Path
    name: str
    game: Game | None = None
    level: Level | None = None
    draft: Level | None = None
    problems: tuple[Problem, ...] = ()
    text: str = ""

    @property
    def depends_on_more(self) -> bool:
        """Whether reading the unchanged file again could go better: it was locked, or a picture was missing."""
        return any(problem.may_pass for problem in self.problems)


def level_keys(games: Sequence[Game]) -> list[str]:
    """All that may stand at a level's margin."""
    own = (key.name for game in games for key in game.level_keys)
    return [*KEYS, *own, *(rule.key for game in games for rule in game.house_rules)]


def level_shape(games: Sequence[Game]) -> Shape:
    keys = frozenset(map(squashed, level_keys(games)))
    # The largest map, written tile by tile in brackets, is 16,513 values.
    return Shape(MIB, 20_000, keys, frozenset(LONGEST_PROSE), "map")


def read_level(path: Path, games: Sequence[Game]) -> LevelFile:
    try:
        document = Document.read(path, level_shape(games))
    except Refused as refused:
        return LevelFile(path, printable(path.stem), problems=refused.problems)
    return parse_level(document, document.root, games)


def level_from_text(text: str, path: Path, games: Sequence[Game], check: bool = True) -> LevelFile:
    """As if the text had been read from that path. With no `check`, its game does not judge the map."""
    document = Document(path, text, level_shape(games))
    return parse_level(document, document.root, games, check=check)


def for_play(draft: Level) -> Level:
    """With as much of each text as is shown."""
    texts: dict[str, Any] = {key: shown_part(key, getattr(draft, key)) for key in LONGEST_PROSE}
    return replace(draft, **texts)


def parse_level(
    document: Document, node: Node | None, games: Sequence[Game], in_record: bool = False, check: bool = True
) -> LevelFile:
    """A level, alone or in a record. Its problems also go to the document."""
    name, game, draft = _parse(document, node, games, in_record, check)
    level = for_play(draft) if draft and not document.errors else None
    name = shown_part("name", name)
    return LevelFile(document.path, name, game, level, draft, document.problems, document.text)


def _parse(
    document: Document, node: Node | None, games: Sequence[Game], in_record: bool, check: bool
) -> tuple[str, Game | None, Level | None]:
    stem = printable(document.path.stem)
    if not isinstance(node, MappingNode):
        is_empty = node is None and not document.errors
        cause = tr("This file is empty.") if is_empty else tr("This is not a level.")
        cure = tr("Begin with {lines}, then 'map: |' and the map's rows under it.", lines=_game_lines(games))
        _report_missing(document, node, f"{cause} {cure}")
        return stem, None, None
    entries = document.entries(node.pairs)
    if "level" in entries and "moves" in entries and "map" not in entries:
        document.report(node, tr("This is a game record, not a level. Open it with 'play' or 'replay'."))
        return stem, None, None
    texts: dict[str, Any] = {key: presentation.prose(document, entries, key) for key in LONGEST_PROSE}
    name = texts.pop("name") or stem
    game = _game(document, node, entries, games)
    if "map" not in entries:
        _report_missing(
            document, node, tr("The level has no map. Add 'map: |', and under it one row a line.")
        )
    presentation.warn_of_unknown_keys(document, entries, level_keys([game] if game else games))
    if game is None:
        return name, None, None
    # The map comes last, since the game's own keys may add letters to it.
    plain = game.level(name, Grid((FLOOR,)), **house_rules(document, entries, game, in_record))
    plain = with_game_keys(document, entries, game, plain)
    texts["theme"] = presentation.theme(document, entries, game.themes)
    if not in_record:
        pictures = presentation.pictures(document, entries, game.picture_names)
        plain = replace(plain, pictures=pictures, file=document.path.absolute())
        plain = with_their_pictures(document, entries, plain)
    if "map" not in entries:
        return name, game, None
    drawn = DrawnMap(document, *entries["map"], game.letters + plain.own_letters)
    if drawn.grid is None:
        return name, game, None
    plain = replace(plain, grid=drawn.grid)
    draft = replace(plain, medals=_medals(document, entries, plain.ranks_by_rounds), **texts)
    for fault in find_faults(draft, game) if check else ():
        if fault.key and (place := place_of(fault, entries)):
            document.report(place, fault.message, fault.warning)
        else:
            drawn.report(fault)
    return name, game, draft


def _report_missing(document: Document, node: Node | None, message: str) -> None:
    if document.unread_from is None:  # Otherwise it may well be there, further down.
        document.report(node or Node(0, 0, 0), message)


def _game_lines(games: Sequence[Game]) -> str:
    return alternatives(f"'game: {game.id}'" for game in games)


def _game(document: Document, level: Node, entries: Entries, games: Sequence[Game]) -> Game | None:
    key, node = entries.get("game", (level, level))
    if not isinstance(node, TextNode) or not node.value:
        _report_missing(
            document, key, tr("The level does not name its game. Write {lines}.", lines=_game_lines(games))
        )
        return None
    try:
        return game_named(node.value, games)
    except ValueError as error:
        document.report(node, str(error))
        return None


def game_named(name: str, games: Sequence[Game]) -> Game:
    """By its id or its English title, however that is spaced. Raises ValueError."""
    for game in games:
        title = game.title.english if isinstance(game.title, Message) else game.title
        if squashed(name) in (squashed(game.id), squashed(title)):
            return game
    cure = did_you_mean(name, (game.id for game in games))
    raise ValueError(tr("There is no game {name}.", name=shown(name)) + " " + cure)


def _medals(document: Document, entries: Entries, downward: bool) -> tuple[int, ...]:
    if "medals" not in entries:
        return ()
    try:
        return values.medals(entries["medals"][1], downward)
    except ValueError as error:
        document.warn(entries["medals"][0], str(error))
        return ()
