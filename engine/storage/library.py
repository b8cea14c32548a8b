"""Every level and pack that the player can pick, read once and kept in step with the files."""

import os
import re
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from engine.core.grid import Grid
from engine.core.level import Level
from engine.core.words import language, tr
from engine.formats.levels.presentation import shown_part
from engine.formats.levels.reading import LevelFile, read_level
from engine.formats.pack_file import PackFile
from engine.formats.packs import Contents, Pack, folder_contents, whole_pack
from engine.formats.problems import Refused, printable
from engine.formats.reader.decoding import MIB, read_bytes
from engine.game import Game
from engine.storage import folders, sharing
from engine.storage.folders import Stamp, stamp, unused_path
from engine.storage.places import title_of

_TRANSLATED = ("name", "description", "story", "ending")
_CLOCK_TICK = 20_000_000  # In ns. A folder that has only just changed may change again under the same stamp.


@dataclass
class _Folder:
    stamps: tuple[Stamp, Stamp] | None  # Its own and its pack.yaml's. None has it looked at again.
    contents: Contents
    pack: Pack | None = None  # Once its levels have been read.


@dataclass
class _File:
    stamp: Stamp
    pack_file: PackFile
    as_written: LevelFile
    dressed: LevelFile


class LevelLibrary:
    """Lists look only at each folder's stamp, which tells of new and deleted files. See `refresh`."""

    def __init__(self, player_folder: Path, games: Sequence[Game]) -> None:
        self.own_folder = player_folder / "levels"
        self._player_folder, self._opened_folder = player_folder, player_folder / "opened"
        self._shipped = folders.shipped("levels")
        self._beside = folders.levels_beside_program()
        self._games = games
        self._folders: dict[Path, _Folder] = {}
        self._files: dict[Path, _File] = {}
        self._homes: dict[Path, Path] = {}  # For levels that a pack.yaml lists from a subfolder.
        self._archives: dict[Path, tuple[Stamp, Pack]] = {}
        self._suffixes: dict[Path, str] = {}  # For packs that share a name.
        self._language = language()  # That of the names and problems that are kept.

    # Levels.

    def file(self, path: Path) -> LevelFile:
        """The very same object for as long as the file is unchanged, so it is cheap to ask often."""
        return self._file(path, self.contents_of(path).pack_file)

    def as_shipped(self, game: Game) -> list[Level]:
        """The game's first levels, without its packs: the same on every machine, whatever the player has edited.

        Daily challenges and short codes draw on these, so a new level belongs in a subfolder.
        """
        return [file.level for file in self.pack(self._shipped / game.id).levels if file.level]

    def source_of(self, level: Level) -> LevelFile | None:
        """The file that a saved game was started from, if it is still there."""
        file = self.file(level.file) if level.file else None
        if file and file.level:
            return file
        game = next(game for game in self._games if game.id == level.game)
        for file in self._likely_first(game, level):
            if file.game is game and file.level and (file.name, file.level.grid) == (level.name, level.grid):
                return file
        return None

    def _likely_first(self, game: Game, level: Level) -> Iterator[LevelFile]:
        """Reading every level is slow, so first come the shipped files in which this map stands as it is."""
        for contents in self.shipped_contents(game):
            yield from (self.file(path) for path in contents.levels if _shows(path, level.grid))
        for contents in (*self.shipped_contents(game), *self.own_contents(with_zips=True)):
            yield from map(self.file, contents.levels)

    def is_own(self, path: Path) -> bool:
        """Whether it may be edited in place."""
        if self._beside and path.is_relative_to(self._beside):
            return not (self._shipped / path.relative_to(self._beside)).exists()
        return not path.is_relative_to(self._shipped) and not path.is_relative_to(self._opened_folder)

    def shipped_as(self, path: Path) -> Path | None:
        """Its place among the shipped levels, also for the copy of them that a download has beside the program."""
        roots = (root for root in (self._shipped, self._beside) if root and path.is_relative_to(root))
        return None if self.is_own(path) else next((path.relative_to(root) for root in roots), None)

    def refresh(self) -> None:
        """Also notices files that were edited in place. For when a list opens, or the window gets the focus."""
        for known in list(self._folders.values()):
            if known.pack:
                for path in known.contents.levels:
                    self._file(path, known.contents.pack_file)
            if known.contents.pack_file.problems or known.contents.archives:
                known.stamps = None

    # Packs.

    def shipped_packs(self, game: Game) -> list[Pack]:
        """Its subfolders first, and last the game's own folder. None of the player's files is read."""
        packs = (_narrow(self.pack(contents.folder), game) for contents in self.shipped_contents(game))
        return [pack for pack in packs if pack.levels]

    def shipped_contents(self, game: Game) -> list[Contents]:
        """The same packs, with none of their levels read."""
        roots = [root / game.id for root in (self._shipped, self._beside) if root]
        places = {
            each.relative_to(root): each
            for root in roots
            for each in self._walk(root)
            if not self.is_own(each)
        }
        found = (self.contents(places[place]) for place in sorted(places, key=lambda place: not place.parts))
        return [contents for contents in found if contents.levels]

    def own_contents(self, with_zips: bool = False) -> list[Contents]:
        """Each of the player's folders that holds levels, with none of them read."""
        places: dict[Path, Path] = {}  # Where the player sees each.
        for root in filter(None, (self._beside, self.own_folder)):
            own = [each for each in self._walk(root) if self.is_own(each) or each == root]
            places |= {each: each.relative_to(root) for each in own}
            for archive in (path for each in own for path in self.contents(each).archives):
                pack = self._archive(archive)
                for each in self._walk(pack.path) if pack.levels else ():
                    places[each] = archive.relative_to(root) / each.relative_to(pack.path)
        places = {folder: place for folder, place in places.items() if self.contents(folder).levels}
        self._tell_apart(places)
        return [
            self.contents(each)
            for each in places
            if with_zips or not each.is_relative_to(self._opened_folder)
        ]

    def contents(self, folder: Path) -> Contents:
        return self._folder(folder).contents

    def pack(self, folder: Path) -> Pack:
        """Whole, with the levels of every game. The same object for as long as nothing in it is known to change."""
        known = self._folder(folder)
        if known.pack is None:
            contents = known.contents
            known.pack = contents.pack(self._file(path, contents.pack_file) for path in contents.levels)
        return known.pack

    def pack_of(self, path: Path) -> Pack:
        """The whole pack that a level is in."""
        return self.pack(self._homes.get(path, path.parent))

    def contents_of(self, path: Path) -> Contents:
        """The paths in a level's pack, with none of them read."""
        return self.contents(self._homes.get(path, path.parent))

    def next_after(self, path: Path) -> LevelFile | None:
        """The next sound level of its pack, which may be for another game."""
        levels = self.contents_of(path).levels
        later = levels[levels.index(path) + 1 :] if path in levels else ()
        return next((file for file in map(self.file, later) if file.level), None)

    def pack_file(self, folder: Path) -> PackFile:
        return self.contents(folder).pack_file

    # Sharing.

    def open_dropped(self, paths: Sequence[Path]) -> Pack:
        """A folder, a zip or several levels as one pack to play. If it has no levels, its problems say why."""
        self.refresh()
        return self._gathered([path.absolute() for path in paths])

    def _gathered(self, paths: Sequence[Path]) -> Pack:
        try:
            folder, warnings = sharing.gather(paths, self._opened_folder, self._games)
        except Refused as refused:
            return Pack(paths[0], paths[0].stem, problems=refused.problems)
        pack = self._with_subfolders(folder)
        return replace(pack, problems=(*warnings, *pack.problems, *pack.what_is_missing()))

    def is_kept(self, pack: Pack) -> bool:
        """Whether it, or an exact copy, is in the library."""
        roots = (self.own_folder, self._shipped, self._beside)
        if any(root and pack.path.is_relative_to(root) for root in roots):
            return True
        in_zip = any(
            pack.path == each.path for path, (now, each) in self._archives.items() if now == stamp(path)
        )
        return in_zip or sharing.copy_in(self.own_folder, self._whole(pack.path)) is not None

    def keep(self, pack: Pack) -> Pack:
        """Copies it to the player's levels, beside any other version. Raises OSError."""
        if pack.path.is_relative_to(self.own_folder):
            return pack
        return self.open_dropped([sharing.keep(self._whole(pack.path), self.own_folder)])

    def zip_pack(self, pack: Pack) -> Path:
        """A new zip of its levels and their pictures. Raises OSError."""
        return sharing.zip_pack(self._whole(pack.path), self._player_folder / "shared")

    # Versions.

    def own_version(self, pack: Pack) -> Pack | None:
        """The newest that the player has kept of a pack from elsewhere. It may be an exact copy."""
        if pack.path.is_relative_to(self.own_folder):
            return None
        found = []
        for folder in filter(self.own_folder.__ne__, self._walk(self.own_folder)):
            file = self.pack_file(folder)
            is_anothers = file.author and pack.author and file.author != pack.author
            if title_of(file.name or folder.name) == title_of(pack.name) and not is_anothers:
                kept = self._with_subfolders(folder)
                difference = sharing.changes(kept, pack)
                found += [kept] if difference.same or difference.changed else []
        return max(found, key=sharing.date, default=None)

    def is_outdated(self, pack: Pack, kept: Pack) -> bool:
        """Whether it is older than the version that is kept."""
        replaced = (sharing.is_same(pack, self._with_subfolders(each)) for each in self._earlier(kept.path))
        return sharing.date(pack) < sharing.date(kept) or any(replaced)

    def update(self, kept: Pack, new: Pack) -> Pack:
        """In the same folder, so that ticks and saved games still belong to it. Raises OSError."""
        aside = self._history(kept.path) / str(len(self._earlier(kept.path)) + 1)
        sharing.update(kept.path, self._whole(new.path), aside)
        return self.open_dropped([kept.path])

    def updated_folder(self, path: Path) -> Path | None:
        """The folder round a level that an update has replaced, if any."""
        inside = (folder for folder in path.parents if self.own_folder in folder.parents)
        return next((folder for folder in inside if self._earlier(folder)), None)

    def undo_update(self, folder: Path) -> Pack:
        """The newer version goes among the deleted ones, with any change made to it since. Raises OSError."""
        aside = unused_path(self._player_folder / "deleted", folder.name, "")
        sharing.swap(folder, self._earlier(folder)[-1], aside)
        return self.open_dropped([folder])

    def _history(self, folder: Path) -> Path:
        return self._player_folder / "replaced" / folder.relative_to(self.own_folder)

    def _earlier(self, folder: Path) -> list[Path]:
        """What the folder held before each update, oldest first."""
        return list(takewhile(os.path.lexists, (self._history(folder) / str(number) for number in count(1))))

    def _whole(self, folder: Path) -> Pack:
        """As it is on disk now, with every game's levels."""
        self.refresh()
        return self._with_subfolders(folder)

    def _with_subfolders(self, folder: Path) -> Pack:
        if self._is_library_folder(folder) or self._is_by_the_book(folder):
            return self.pack(folder)  # The packs in it only lie there.
        return whole_pack(folder, self.contents, lambda each: self.pack(each.folder))

    # The index.

    def _name(self, folder: Path, file: PackFile) -> str:
        if file.name:  # A second version is kept as `Birthday (2)`, and must be told from the first.
            is_numbered = re.fullmatch(rf"{re.escape(file.name)} \(\d+\)", folder.name)
            return folder.name if is_numbered else shown_part("name", file.name)
        if self._is_library_folder(folder):
            return tr("Your levels")
        return tr("By the book") if self._is_by_the_book(folder) else printable(folder.name)

    def _is_by_the_book(self, folder: Path) -> bool:
        return folder.parent in (self._shipped, self._beside) and not self.is_own(folder)

    def _is_library_folder(self, folder: Path) -> bool:
        return folder in (self.own_folder, self._beside)

    def _tell_apart(self, places: Mapping[Path, Path]) -> None:
        """Packs that share a name get their place after it."""
        names = {folder: self._name(folder, self.pack_file(folder)) for folder in places}
        uses = Counter(names.values())
        for folder, name in names.items():
            place = places[folder].parent if places[folder].name == name else places[folder]
            suffix = f" ({printable(place.as_posix())})" if uses[name] > 1 and place.parts else ""
            if self._suffixes.get(folder, "") != suffix:
                self._suffixes[folder], self._folders[folder].stamps = suffix, None

    def _archive(self, path: Path) -> Pack:
        """One that lies among the player's levels. It is left as it is, and a copy is unpacked."""
        now, known = stamp(path), self._archives.get(path)
        if known is None or known[0] != now or not known[1].path.exists():
            copy = sharing.earlier_copy(path, self._opened_folder)
            self._archives[path] = now, self._gathered([copy or path])
        return self._archives[path][1]

    def _walk(self, root: Path) -> Iterator[Path]:
        yield root
        for folder in self.contents(root).subfolders:
            if root != self.own_folder or not root.resolve().is_relative_to(os.path.realpath(folder)):
                yield from self._walk(folder)

    def _folder(self, folder: Path) -> _Folder:
        if self._language is not language():
            self._language, self._folders, self._files, self._archives = language(), {}, {}, {}
        known = self._folders.get(folder)
        own = stamp(folder)
        if known and known.stamps == (own, stamp(known.contents.pack_file.path)):
            return known
        # The links that stand right in the player's folder are the player's doing.
        contents = folder_contents(folder, self._games, follow_links=folder == self.own_folder)
        if known and known.contents.pack_file == contents.pack_file:
            contents = replace(contents, pack_file=known.contents.pack_file)
        name = self._name(folder, contents.pack_file) + self._suffixes.get(folder, "")
        contents = replace(contents, name=name)
        if contents.pack_file.name and self.shipped_as(folder):
            contents = replace(
                contents, name=translated(name), description=translated(contents.pack_file.description)
            )
        if self._is_library_folder(folder):  # An archive that cannot be opened is listed as a broken level.
            shut = (path for path in contents.archives if not self._archive(path).levels)
            contents = replace(contents, levels=(*contents.levels, *shut))
        self._homes |= {path: folder for path in contents.levels if path.parent != folder}
        is_fresh = abs(time.time_ns() - own.modified) < _CLOCK_TICK
        stamps = None if is_fresh else (own, stamp(contents.pack_file.path))
        self._folders[folder] = _Folder(stamps, contents)
        return self._folders[folder]

    def _file(self, path: Path, pack_file: PackFile) -> LevelFile:
        known, now = self._files.get(path), stamp(path)
        if known and known.stamp == now and not known.as_written.depends_on_more:
            file = known.as_written
        elif path in self._archives and not self._archive(path).levels:
            errors = tuple(problem for problem in self._archive(path).problems if not problem.warning)
            file = LevelFile(path, printable(path.name), problems=errors)
        else:
            file = read_level(path, self._games)
        if known and known.pack_file is pack_file and (file is known.as_written or file == known.as_written):
            known.stamp = now
            return known.dressed
        dressed = pack_file.dress(translated_file(file) if self.shipped_as(path) else file)
        self._files[path] = _File(now, pack_file, file, dressed)
        if folder := self._folders.get(pack_file.path.parent):
            folder.pack = None
        return self._files[path].dressed


def translated(text: str) -> str:
    """The names and stories of the shipped levels are messages too. A player's own are never translated."""
    return text and language().gettext(text)


def translated_file(file: LevelFile) -> LevelFile:
    def translated_level(level: Level) -> Level:
        texts: dict[str, Any] = {key: translated(getattr(level, key)) for key in _TRANSLATED}
        return replace(level, **texts)

    level, draft = (each and translated_level(each) for each in (file.level, file.draft))
    return replace(file, name=translated(file.name), level=level, draft=draft)


def _shows(path: Path, grid: Grid) -> bool:
    try:
        text = read_bytes(path, MIB)
    except Refused:
        return False
    return all(row.encode() in text for row in grid.rows)


def _narrow(pack: Pack, game: Game) -> Pack:
    """With this game's levels only, and with those too broken to name their game."""
    levels = tuple(file for file in pack.levels if file.game is game or file.game is None)
    return pack if len(levels) == len(pack.levels) else replace(pack, levels=levels)
