"""Every level that the player can pick, kept in step with the files."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from engine.core.level import Level
from engine.formats.levels.reading import LevelFile, read_level
from engine.game import Game
from engine.storage import folders

ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds .txt unasked, and Windows hides it.


class LevelLibrary:
    def __init__(self, player_folder: Path, games: Sequence[Game]) -> None:
        self.own_folder = player_folder / "levels"
        self._games = games
        self._read: dict[Path, tuple[tuple[int, int], LevelFile]] = {}

    def file(self, path: Path) -> LevelFile:
        """The very same object for as long as the file is unchanged, so it is cheap to ask often."""
        stamp = (0, 0)
        with suppress(OSError):
            facts = path.stat()
            stamp = (facts.st_mtime_ns, facts.st_size)
        if path not in self._read or self._read[path][0] != stamp:
            self._read[path] = (stamp, read_level(path, self._games))
        return self._read[path][1]

    def files(self, game: Game) -> list[LevelFile]:
        """Shipped levels, then the player's. A file too broken to name its game is listed under every game."""
        shipped = dict(_level_paths(folders.shipped("levels")))
        if beside := folders.levels_beside_program():
            shipped.update(_level_paths(beside))
        paths = [*shipped.values(), *(path for _, path in _level_paths(self.own_folder))]
        return [file for file in map(self.file, paths) if file.game in (game, None)]

    def as_shipped(self, game: Game) -> list[Level]:
        """The game's first levels, without its packs: the same on every machine, whatever the player has edited.

        Daily challenges and short codes draw on these, so a new level belongs in a subfolder.
        """
        folder = folders.shipped("levels") / game.id
        files = (self.file(path) for _, path in _level_paths(folder) if path.parent == folder)
        return [file.level for file in files if file.level]

    def is_own(self, path: Path) -> bool:
        """Whether it may be edited in place."""
        shipped = folders.shipped("levels")
        beside = folders.levels_beside_program()
        if beside and path.is_relative_to(beside):
            return not (shipped / path.relative_to(beside)).exists()
        return not path.is_relative_to(shipped)


def _level_paths(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Each level's path within the folder, and its whole path."""
    for parent, subfolders, names in os.walk(folder):
        subfolders.sort()
        for name in sorted(names, key=str.casefold):
            if name.lower().endswith(ENDINGS) and not name.startswith((".", "~")):
                path = Path(parent, name)
                yield path.relative_to(folder), path
