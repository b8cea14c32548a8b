"""Game records. A save, a replay and a bug report are the same file."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from engine.core.grid import MAX_SIDE, Grid
from engine.core.level import Level
from engine.core.match import Match
from engine.core.moves import IllegalMove, Move
from engine.core.rules import BadSetup, Setup
from engine.core.words import did_you_mean, tr
from engine.formats.levels.faults import find_faults
from engine.formats.levels.presentation import LONGEST_PROSE
from engine.formats.levels.reading import for_play, level_shape, parse_level
from engine.formats.levels.values import MEDALS
from engine.formats.nodes import Builder, ListNode, MappingNode, Node, TextNode, Unreadable, is_blank
from engine.formats.problems import Problem, Refused, printable, shown
from engine.formats.quoting import flow, quoted, scalar
from engine.formats.reader.decoding import MIB, read_bytes, read_text
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.repair import Shape
from engine.game import Game

FORMAT = 3  # Records are written in this one, and read in any up to it.
_KEYS = ("format", "level", "players", "seed", "options", "notes", "moves")
_MOST_BYTES = 4 * MIB
_MOST_VALUES = 400_000
_TEXTS = (*LONGEST_PROSE, "theme")

Dress = Callable[[Level, dict[str, str]], Level]
Record = tuple[Game, Match[Any, Any]]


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


def _undressed(level: Level, notes: dict[str, str]) -> Level:
    return level


def read_record(path: Path, games: Sequence[Game], dress: Dress = _undressed) -> Record:
    """Replays every move. Raises Refused. `dress` may add to the level what its notes lead to."""
    raw = read_bytes(path, _MOST_BYTES)
    with suppress(Unreadable, ValueError, LookupError, TypeError, AttributeError):
        return _read_as_written(path, raw.decode(), games, dress)
    return _read_as_typed(Document.read(path, _record_shape(games)), games, dress)


def record_from_text(text: str, path: Path, games: Sequence[Game]) -> Record:
    """As if the text had been read from that path. Raises Refused."""
    with suppress(Unreadable, ValueError, LookupError, TypeError, AttributeError):
        return _read_as_written(path, text, games, _undressed)
    return _read_as_typed(Document(path, text, _record_shape(games)), games, _undressed)


def _read_as_written(path: Path, text: str, games: Sequence[Game], dress: Dress) -> Record:
    """The inverse of `record_text`. Raises if the text is anything else, as after an edit by hand."""
    head, _, moves = text.rpartition("moves:")
    if not head.startswith("format: ") or not re.fullmatch(r"(?: \[\]|(?:\n  - [^\n#]++)++)\n", moves):
        raise ValueError
    builder = Builder({}, _MOST_VALUES)
    builder.build(head)
    data = _plain(builder.root)
    game = {game.id: game for game in games}[data["level"]["game"]]
    level, seats = _written_level(game, data["level"]), map(_flat, data.get("players", ()))
    players = tuple({key.lower(): text for key, text in seat.items()} for seat in seats)
    setup = Setup(level, players, _flat(data.get("options", {})), int(data["seed"]))
    notes, version = _flat(data.get("notes", {})), int(data["format"])
    if head != _head(setup, notes, version) or not 1 <= version <= FORMAT:
        raise ValueError
    texts = moves[:-1].split("\n  - ")[1:]
    for each in set(texts):
        game.rules.parse_move(each)
    # The slow steps come last, so that an edited record does not pay for them twice.
    if not all(fault.warning for fault in find_faults(level, game)):
        raise ValueError
    match = Match(game.rules, replace(setup, level=dress(level, notes)))
    match.notes = notes
    if refusal := _replay(match, texts):
        played = len(match.moves)
        line, source = head.count("\n") + played + 2, printable(f"  - {texts[played][:296]}")
        raise Refused([Problem(path, line, 5, refusal, source=source)])
    return game, match


def _replay(match: Match[Any, Any], texts: Sequence[str]) -> str:
    """Stops at an illegal move, and says what is wrong with it."""
    parse_move = cache(match.rules.parse_move)
    for number, text in enumerate(texts, 1):
        try:
            match.play(parse_move(text))
        except IllegalMove as error:
            return tr("Move {number}, {move}, is illegal.", number=number, move=shown(text)) + f" {error}"
    return ""


def _written_level(game: Game, data: Any) -> Level:
    rules = {
        rule.key: text == "true" if rule.is_switch else int(text)
        for rule in game.house_rules
        if (text := data["rules"].get(rule.key))
    }
    grid = Grid(tuple(map(str, data["map"])))
    texts: dict[str, Any] = {key: str(data.get(key, "")) for key in _TEXTS}
    medals = tuple(map(int, data.get("medals", ())))
    level = for_play(replace(game.level("", grid, **rules), medals=medals, **texts))
    for key in game.level_keys:
        if key.name in data and key.fits(data[key.name]):
            level = key.put(level, key.read(data[key.name])[0])
    is_sound = (
        level.name
        and level.theme in ("", *game.themes)
        and len(medals) in (0, len(MEDALS))
        and list(medals) == sorted(medals, reverse=level.ranks_by_rounds)
        and all(level.rules[rule.key] >= rule.least for rule in game.house_rules)
        and all(0 < len(row) == grid.width <= MAX_SIDE >= grid.height for row in grid.rows)
    )
    if not is_sound:
        raise ValueError
    return level


def _plain(node: Node | None) -> Any:
    if isinstance(node, MappingNode):
        return {key.value: _plain(value) for key, value in node.pairs}
    if isinstance(node, ListNode):
        return [_plain(item) for item in node.items]
    return node.value if isinstance(node, TextNode) else {}


def _flat(pairs: Any) -> dict[str, str]:
    return {key: str(text) for key, text in pairs.items()}


def _record_shape(games: Sequence[Game]) -> Shape:
    shape = level_shape(games)
    return replace(shape, most_bytes=_MOST_BYTES, most_values=_MOST_VALUES, keys=shape.keys | set(_KEYS))


def _read_as_typed(document: Document, games: Sequence[Game], dress: Dress) -> Record:
    entries = _entries(document, level_shape(games).keys - {*LONGEST_PROSE, "game", "theme", "pictures"})
    file = parse_level(document, entries["level"][1], games, in_record=True)
    seats = _items(document, entries, "players", "- {color: red}")
    players = tuple({key.lower(): text for key, text in _texts(document, seat).items()} for seat in seats)
    options, notes = (
        _texts(document, entries[key][1]) if key in entries else {} for key in ("options", "notes")
    )
    moves = _items(document, entries, "moves", "- roll 4")
    texts = [move.value if isinstance(move, TextNode) else "" for move in moves]
    seed = _seed(document, entries["seed"][1]) if "seed" in entries else None
    game, level = file.game, file.level
    if game is None or level is None or document.errors:
        raise Refused(document.problems)
    if seed is None:
        seed = int.from_bytes(sha256(f"{level.grid} {players} {texts}".encode()).digest()[:8])
    try:
        match = Match(game.rules, Setup(dress(level, notes), players, options, seed))
    except BadSetup as error:
        document.refuse(entries.get("players", entries["level"])[0], str(error))
    match.notes = notes
    if refusal := _replay(match, texts):
        document.refuse(moves[len(match.moves)], refusal)
    return game, match


def _entries(document: Document, level_keys: frozenset[str]) -> Entries:
    entries = document.root_entries()
    if "format" in entries:
        _check_format(document, entries["format"][1])
    if document.unread_from is not None:
        raise Refused(document.problems)
    missing = [key for key in ("level", "moves") if key not in entries]
    if document.root is None and not document.errors:
        document.report_at(0, 0, tr("This file is empty. Restore the record from a copy, or delete it."))
    elif "map" in entries and len(missing) == 2:
        document.report_at(0, 0, tr("This is a level, not a game record. Open it with 'play' or 'check'."))
    elif missing:
        document.report_at(
            0, 0, tr("This is not a whole game record: it has no '{key}'. Add that key.", key=missing[0])
        )
        for name, (key, _) in list(entries.items())[: len(_KEYS)]:
            if name not in _KEYS:
                cause = tr("The key {key} is unknown.", key=shown(key.value))
                document.warn(key, f"{cause} {did_you_mean(key.value, _KEYS)}")
    if missing:
        raise Refused(document.problems)
    for name, (key, _) in entries.items():
        if name in level_keys:  # Ignoring a house rule here would replay another game in silence.
            document.report(
                key, tr("{key} belongs to the level. Indent it under 'level:'.", key=shown(key.value))
            )
    return entries


def _check_format(document: Document, node: Node) -> None:
    found = re.fullmatch(r"(\d{1,9})(?:\.0)?", node.value.strip()) if isinstance(node, TextNode) else None
    if found and 1 <= int(found[1]) <= FORMAT:
        return
    if found and int(found[1]) > FORMAT:
        message = tr(
            "This record is in format {number}, from a newer version of the game. Update to open it.",
            number=found[1],
        )
    else:
        message = tr("This record's format is unknown. Write 'format: {number}'.", number=FORMAT)
    document.refuse(node, message)


def _items(document: Document, entries: Entries, key: str, example: str) -> list[Node]:
    if key not in entries or is_blank(node := entries[key][1]):
        return []
    if not isinstance(node, ListNode):
        document.report(
            node,
            tr("'{key}' must be a list. Give each its own line, like '{example}'.", key=key, example=example),
        )
        return []
    return node.items


def _texts(document: Document, node: Node) -> dict[str, str]:
    if not isinstance(node, MappingNode):
        if not is_blank(node):
            document.report(
                node, tr("Keys and values belong here. Write them like {example}.", example="{a: 1, b: 2}")
            )
        return {}
    entries = document.entries(node.pairs, exact=True)
    for key, value in entries.values():
        if not isinstance(value, TextNode):
            document.report(key, tr("{key} must be one text. Put it in quotes.", key=shown(key.value)))
    return {name: value.value for name, (_, value) in entries.items() if isinstance(value, TextNode)}


def _seed(document: Document, node: Node) -> int | None:
    # int() takes no more digits than these.
    if isinstance(node, TextNode) and re.fullmatch(r"[-+]?\d{1,4300}", node.value):
        return int(node.value)
    if not is_blank(node):
        document.report(node, tr("'seed' must be a whole number, like 'seed: 7'."))
    return None


def record_text(setup: Setup, moves: Sequence[Move], notes: Mapping[str, str]) -> str:
    # A move's text is words and digits, so it needs no quotes.
    listed = "\n  - ".join(["moves:", *(move.written for move in moves)]) if moves else "moves: []"
    return f"{_head(setup, notes, FORMAT)}{listed}\n"


def _head(setup: Setup, notes: Mapping[str, str], version: int) -> str:
    level = setup.level
    lines = [f"format: {version}", "level:", f"  game: {level.game}"]
    lines += [f"  {key}: {scalar(text)}" for key in _TEXTS if (text := getattr(level, key))]
    if level.medals:
        lines.append(f"  medals: {flow(level.medals)}")
    lines += ["  map:", *(f"    - {quoted(row)}" for row in level.grid.rows)]
    lines += [
        f"  {key}: {flow(value)}"
        for key, value in {"rules": level.stated_rules, **level.written_extras}.items()
    ]
    if setup.players:
        lines += ["players:", *(f"  - {flow(player)}" for player in setup.players)]
    lines.append(f"seed: {setup.seed}")
    lines += [
        f"{key}: {flow(pairs)}" for key, pairs in (("options", setup.options), ("notes", notes)) if pairs
    ]
    return "".join(f"{line}\n" for line in lines)
