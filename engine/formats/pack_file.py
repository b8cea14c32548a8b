"""pack.yaml: a pack's name, the order of its levels, and the looks that they share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.core.level import Level
from engine.core.words import tr
from engine.formats.levels import presentation
from engine.formats.levels.reading import LevelFile
from engine.formats.levels.rewriting import FileLine, Rewriter
from engine.formats.nodes import ListNode, MappingNode, TextNode, is_blank
from engine.formats.problems import Problem, Refused
from engine.formats.quoting import scalar
from engine.formats.reader.decoding import MIB
from engine.formats.reader.document import Document, Entries
from engine.formats.reader.repair import Shape
from engine.game import Game

PROSE = ("name", "author", "description")
KEYS = (*PROSE, "theme", "pictures", "levels")
_SHAPE = Shape(MIB, 20_000, frozenset(KEYS), frozenset(PROSE))


@dataclass(frozen=True)
class PackFile:
    """As written. A folder with no pack.yaml has an empty one."""

    path: Path
    name: str = ""
    author: str = ""
    description: str = ""
    theme: str = ""
    pictures: Mapping[str, Path] = field(default_factory=dict)
    levels: tuple[str, ...] = ()  # File names.
    problems: tuple[Problem, ...] = ()
    text: str = ""
    lines: tuple[int, ...] = ()  # Where each of `levels` stands, from 1.

    def dress(self, file: LevelFile) -> LevelFile:
        """Its draft stays as its own file has it."""
        return replace(file, level=self.dressed(file.game, file.level)) if file.game and file.level else file

    def dressed(self, game: Game, level: Level) -> Level:
        """As it is played: with the pack's theme and pictures, where it has none of its own."""
        theme = level.theme or (self.theme if self.theme in game.themes else "")
        shared = {name: path for name, path in self.pictures.items() if name in game.picture_names}
        return replace(level, theme=theme, pictures={**shared, **level.pictures})


def read_pack_file(path: Path, games: Sequence[Game]) -> PackFile:
    try:
        return _parse(Document.read(path, _SHAPE), games)
    except Refused as refused:
        return PackFile(path, problems=refused.problems)


def _parse(document: Document, games: Sequence[Game]) -> PackFile:
    if document.root and not isinstance(document.root, MappingNode):
        document.report(document.root, tr("This does not describe a pack. Begin with 'name: My pack'."))
    if not document.text.strip():
        message = tr("This file is empty. Write 'name: My pack' in it, or delete it.")
        document.report_at(0, 0, message, warning=True)
    entries = document.root_entries()
    presentation.warn_of_unknown_keys(document, entries, KEYS)
    name, author, description = (presentation.prose(document, entries, key) for key in PROSE)
    theme = presentation.theme(document, entries, [theme for game in games for theme in game.themes])
    picture_names = list(dict.fromkeys(name for game in games for name in game.picture_names))
    pictures = presentation.pictures(document, entries, picture_names)
    listed = _listed(document, entries)
    levels, lines = tuple(node.value for node in listed), tuple(node.line + 1 for node in listed)
    file = PackFile(document.path, name, author, description, theme, pictures, levels)
    return replace(file, lines=lines, problems=document.problems, text=document.text)


def _listed(document: Document, entries: Entries) -> list[TextNode]:
    if "levels" not in entries or is_blank(node := entries["levels"][1]):
        return []
    items = node.items if isinstance(node, ListNode) else [node]
    for item in items:
        if not isinstance(item, TextNode):
            document.warn(item, tr("A file's name belongs here, like '- first.yaml'."))
    return [item for item in items if isinstance(item, TextNode) and item.value]


def pack_file_text(file: PackFile, games: Sequence[Game]) -> str:
    """Its `text`, brought in line with its other fields. Comments and unknown keys stay."""
    document = Document(file.path, file.text, _SHAPE)
    old, written = _parse(document, games), Rewriter(document)
    written.set_texts([*PROSE, "theme"], old, file)
    written.set_pictures(old.pictures, file.pictures)
    if file.levels != old.levels:
        origins = {name: line - 1 for name, line in zip(old.levels, old.lines, strict=True)}
        written.set_lines(
            "levels", [FileLine(f"- {scalar(name)}", origins.get(name)) for name in file.levels]
        )
    return written.text(KEYS)
