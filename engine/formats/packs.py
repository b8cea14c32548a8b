"""A pack: a folder of levels in order, or a zip of one. Nothing outside it is read."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.core.words import tr
from engine.formats import file_names
from engine.formats.file_names import folded, is_archive, is_zip
from engine.formats.levels.presentation import shown_part
from engine.formats.levels.reading import LevelFile, read_level
from engine.formats.pack_file import PackFile, read_pack_file
from engine.formats.problems import Problem, Refused, printable, shown
from engine.formats.reader.decoding import not_a_zip
from engine.formats.zips import MOST_ENTRIES, unpack
from engine.game import Game


@dataclass(frozen=True)
class Pack:
    """Its levels may be of any game, and broken. `problems` are its own, not its levels'."""

    path: Path
    name: str
    author: str = ""
    description: str = ""
    levels: tuple[LevelFile, ...] = ()
    problems: tuple[Problem, ...] = ()
    own_files: tuple[Path, ...] = ()  # Its pack.yaml and the pictures named there.
    archives: tuple[Path, ...] = ()  # They lie among its levels, and are not part of it.

    def what_is_missing(self) -> tuple[Problem, ...]:
        """An error if it is empty, unless another says why; and a warning for each archive that stays shut."""
        if self.levels or any(not problem.warning for problem in self.problems):
            return tuple(Problem(path, 1, 1, _archive_advice(path), warning=True) for path in self.archives)
        if self.archives:
            return tuple(Problem(path, 1, 1, _archive_advice(path)) for path in self.archives)
        message = tr("There is no level in this pack. A level is a text file whose name ends in .yaml.")
        return (Problem(self.path, 1, 1, message),)


def _archive_advice(path: Path) -> str:
    if is_zip(path):
        return tr(
            "This is a zip inside a zip or folder. Unpack any zip round it, and open this one by itself."
        )
    return not_a_zip(path)


@dataclass(frozen=True)
class Contents:
    """What one folder holds, with no level read yet."""

    pack_file: PackFile
    levels: tuple[Path, ...] = ()  # In the order of play.
    subfolders: tuple[Path, ...] = ()
    archives: tuple[Path, ...] = ()
    problems: tuple[Problem, ...] = ()
    name: str = ""  # In place of what pack.yaml or the folder is called.
    description: str = ""  # In place of pack.yaml's.

    @property
    def folder(self) -> Path:
        return self.pack_file.path.parent

    def pack(self, levels: Iterable[LevelFile]) -> Pack:
        file, folder = self.pack_file, self.folder
        name = self.name or shown_part("name", file.name) or printable(folder.absolute().name)
        problems = file.problems + self.problems
        own_files = (file.path, *file.pictures.values()) if file.text else ()
        author = shown_part("author", file.author)
        description = self.description or shown_part("description", file.description)
        return Pack(folder, name, author, description, tuple(levels), problems, own_files, self.archives)


def is_pack(path: Path) -> bool:
    return os.path.isdir(path) or is_zip(path)  # noqa: PTH112 (Path.is_dir raises for a name that is too long)


def read_pack(path: Path, games: Sequence[Game]) -> Pack:
    """A folder, with the packs in it. For a zip, see `opened_pack`."""

    def read(contents: Contents) -> Pack:
        return contents.pack(contents.pack_file.dress(read_level(level, games)) for level in contents.levels)

    pack = whole_pack(path, lambda folder: folder_contents(folder, games), read)
    return replace(pack, problems=pack.problems + pack.what_is_missing())


def read_in_pack(path: Path, games: Sequence[Game]) -> LevelFile:
    """One level, with the looks of the pack that it lies in."""
    return folder_contents(path.parent, games).pack_file.dress(read_level(path, games))


def whole_pack(folder: Path, look: Callable[[Path], Contents], read: Callable[[Contents], Pack]) -> Pack:
    """With the packs in its subfolders, after its own levels."""
    outer = look(folder)
    found: list[Contents] = []
    waiting, seen = list(reversed(outer.subfolders)), 0
    while waiting:
        inner = look(waiting.pop())
        found += [inner] if inner.levels or inner.archives else []
        waiting += reversed(inner.subfolders)
        if (seen := seen + 1 + len(inner.levels)) > MOST_ENTRIES:
            message = tr(
                "This holds too much for one pack: the limit is {most} levels and folders.",
                most=f"{MOST_ENTRIES:,}",
            )
            return replace(read(outer), problems=(Problem(folder, 1, 1, message),))
    if not found or (len(found) == 1 and not (outer.levels or outer.archives or outer.pack_file.text)):
        return read(found[0] if found else outer)
    packs = [read(contents) for contents in (outer, *found)]
    return replace(
        packs[0],
        levels=tuple(file for pack in packs for file in pack.levels),
        problems=tuple(problem for pack in packs for problem in pack.problems),
        own_files=tuple(path for pack in packs for path in pack.own_files),
        archives=tuple(path for pack in packs for path in pack.archives),
    )


def folder_contents(folder: Path, games: Sequence[Game], follow_links: bool = False) -> Contents:
    pack_file = PackFile(folder / "pack.yaml")
    try:
        with os.scandir(folder) as scan:
            entries = [each for each in scan if not file_names.is_clutter(each.name)]
    except OSError as error:
        message = tr("This folder cannot be opened: {cause}.", cause=error.strerror)
        return Contents(pack_file, problems=(Problem(folder, 1, 1, message),))
    levels, subfolders, archives, problems = [], [], [], []
    names = {entry.name for entry in entries}
    for entry in sorted(entries, key=lambda each: file_names.natural(each.name)):
        path = folder / entry.name
        if entry.is_symlink() and not follow_links and not file_names.is_inside(path, folder):
            message = tr("This link leads outside the pack, so it is left out. Copy the file here.")
            problems.append(Problem(path, 1, 1, message, warning=True))
        elif entry.is_symlink() and not os.path.exists(path):  # noqa: PTH110 (Path.exists may raise)
            continue
        elif (original := file_names.original_of(entry.name)) in names:
            message = tr(
                "This is a sync program's conflict copy of {name}, so it is left out. "
                "Delete it, or rename it to use it.",
                name=shown(original),
            )
            problems.append(Problem(path, 1, 1, message, warning=True))
        elif entry.is_dir():
            subfolders += [path] if follow_links or not entry.is_symlink() else []
        elif not entry.is_file():
            continue  # Reading a pipe would never end.
        elif is_archive(path):
            archives.append(path)
        elif file_names.is_level_file(path):
            levels.append(path)
        elif file_names.is_pack_file(path) and not pack_file.text:
            pack_file = read_pack_file(path, games)
    listed = _listed(pack_file, levels, problems)
    for subfolder in {path.parent for path in listed}.intersection(subfolders):  # It is part of this pack.
        inner = folder_contents(subfolder, games)
        subfolders.remove(subfolder)
        levels += inner.levels
        subfolders += inner.subfolders
        archives += inner.archives
        problems += inner.problems
    in_order = tuple(dict.fromkeys([*listed, *levels]))
    return Contents(pack_file, in_order, tuple(subfolders), tuple(archives), tuple(problems))


def _listed(file: PackFile, levels: Sequence[Path], problems: list[Problem]) -> list[Path]:
    """The levels that pack.yaml names. It may leave off their endings."""
    if not file.levels:
        return []
    known = {folded(file_names.without_ending(path.name)): path for path in levels}
    known |= {folded(path.name): path for path in levels} | {path.name: path for path in levels}
    listed: dict[Path, None] = {}
    for name, line in zip(file.levels[:MOST_ENTRIES], file.lines, strict=False):
        try:
            path = (
                known.get(name) or known.get(folded(name)) or file_names.find_inside(file.path.parent, name)
            )
            if path in listed:
                raise ValueError(
                    tr("{name} is listed twice, and is played once. Delete this one.", name=shown(name))
                )
            listed[path] = None
        except ValueError as error:
            problems.append(Problem(file.path, line, 1, str(error), warning=True))
    return list(listed)


@contextmanager
def opened_pack(path: Path, games: Sequence[Game]) -> Iterator[Pack]:
    """A zip's pictures can be read for as long as it is open. Its levels and problems are named by the zip."""
    if not is_zip(path):
        yield read_pack(path, games)
        return
    with TemporaryDirectory() as scratch:
        yield _read_zip(path, Path(scratch, "pack"), games)


def _read_zip(path: Path, folder: Path, games: Sequence[Game]) -> Pack:
    try:
        name, warnings = unpack(path, folder)
    except Refused as refused:
        return Pack(path, printable(path.stem), problems=refused.problems)
    pack = read_pack(folder, games)
    if pack.path != folder or folder_contents(folder, games).pack_file.name:
        name = pack.name

    def in_zip(problems: Iterable[Problem]) -> tuple[Problem, ...]:
        return tuple(each._replace(path=path / each.path.relative_to(folder)) for each in problems)

    levels = (
        replace(file, path=path / file.path.relative_to(folder), problems=in_zip(file.problems))
        for file in pack.levels
    )
    problems = (*warnings, *in_zip(pack.problems))
    return Pack(path, printable(name), pack.author, pack.description, tuple(levels), problems)
