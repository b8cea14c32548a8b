"""Changing a pack's files in ways that can be taken back. What is deleted goes to the player's `deleted` folder."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from engine.core.level import Level
from engine.core.words import tr
from engine.formats.file_names import folded, without_ending
from engine.formats.levels.reading import LevelFile
from engine.formats.pack_file import PackFile, pack_file_text
from engine.formats.packs import Pack
from engine.game import Game
from engine.scenes.making.own_files import attempt, refuse_read_only, write_level
from engine.storage import atomic
from engine.storage.folders import unused_path
from engine.ui.app import App

Undo = Callable[[], object]


def set_aside(app: App, path: Path) -> Undo:
    """A file or a folder. Raises OSError."""
    refuse_read_only(path)
    aside = unused_path(app.folder / "deleted", path.stem, path.suffix)
    aside.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(path, aside)
    return lambda: shutil.move(
        aside, unused_path(path.parent, path.stem, path.suffix) if path.exists() else path
    )


class PackEdits:
    """Each step takes back only its own change, so that what was drawn in a level since then stays."""

    def __init__(self, app: App, folder: Path) -> None:
        self._app, self.folder = app, folder
        self.steps: list[tuple[str, Undo]] = []  # Each with a label like "Deleting Level 2".

    def do(self, label: str, change: Callable[[], Undo]) -> bool:
        """`change` gives the way back, or raises OSError, which is explained."""
        failure, path = tr("That was not done"), self.folder / "pack.yaml"
        return attempt(self._app, failure, path, lambda: self.steps.append((label, change())))

    def undo(self) -> None:
        label, undo = self.steps.pop()
        if attempt(self._app, tr("That was not undone"), self.folder / "pack.yaml", undo):
            self._app.notices.show(tr("Undone: {change}.", change=label))

    @property
    def pack(self) -> Pack:
        return self._app.library.pack(self.folder)

    @property
    def file(self) -> PackFile:
        return self._app.library.pack_file(self.folder)

    @property
    def _order(self) -> list[Path]:
        return [file.path for file in self.pack.levels]

    def _write(self, **fields: Any) -> Undo:
        file = self.file
        refuse_read_only(file.path)
        # It could not be read, so writing would lose what it holds.
        if not file.text and any(not problem.warning for problem in file.problems):
            raise OSError(0, file.problems[0].message.rstrip("."))
        atomic.write_text(file.path, pack_file_text(replace(file, **fields), self._app.games))
        return partial(self._write, **{key: getattr(file, key) for key in fields})

    def _arrange(self, order: Sequence[Path]) -> Undo:
        """pack.yaml keeps each name as it was typed, and those of files that have yet to arrive."""
        before, typed = self._order, {_plain(name): name for name in self.file.levels}
        names: list[str | None] = []
        for path in order:
            name = path.relative_to(self.folder).as_posix()
            name = typed.pop(_plain(name), "") or typed.pop(_plain(without_ending(name)), name)
            names.append(name if path.exists() else None)
        for missing in typed.values():
            names.insert(self.file.levels.index(missing), missing)
        self._write(levels=tuple(filter(None, names)))
        return partial(self._arrange, before)

    def set(self, label: str = "", **fields: Any) -> bool:
        return replace(self.file, **fields) == self.file or self.do(label, partial(self._write, **fields))

    def add(
        self, game: Game, level: Level, original: str | None = None, after: Path | None = None
    ) -> Path | None:
        path, before = unused_path(self.folder, level.name, ".yaml"), self._order
        place = before.index(after) + 1 if after else len(before)

        def change() -> Undo:
            refuse_read_only(self.file.path)
            write_level(path, level, game, original)
            self._arrange([*before[:place], path, *before[place:]])
            return partial(self._remove, path)

        return path if self.do(tr("Adding {name}", name=level.name), change) else None

    def move(self, file: LevelFile, by: int) -> None:
        order = self._order
        place = order.index(file.path)
        order.insert(place + by, order.pop(place))
        self.do(tr("Moving {name}", name=file.name), partial(self._arrange, order))

    def rename(self, file: LevelFile, name: str) -> None:
        def write(name: str) -> Undo:
            now = self._app.library.file(file.path)
            if now.game is None or now.draft is None:
                raise OSError(0, tr("The level cannot be read."))
            write_level(now.path, replace(now.draft, name=name), now.game, now.text)
            return partial(write, now.draft.name)

        self.do(tr("Renaming {name}", name=file.name), partial(write, name))

    def delete(self, file: LevelFile) -> bool:
        return self.do(tr("Deleting {name}", name=file.name), partial(self._remove, file.path))

    def _remove(self, path: Path) -> Undo:
        before, is_listed = self._order, bool(self.file.levels)
        if is_listed:
            refuse_read_only(self.file.path)
        bring_back = set_aside(self._app, path)
        if is_listed:
            self._arrange(before)

        def undo() -> None:
            bring_back()
            if is_listed:
                self._arrange(before)

        return undo


def _plain(name: str) -> str:
    return folded(name).replace("\\", "/").removeprefix("./")
