"""Changing a pack's files in ways that can be taken back. What is deleted goes to the player's `deleted` folder."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.level import Level
from engine.formats.levels.reading import LevelFile
from engine.formats.pack_file import PackFile
from engine.formats.packs import Pack
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from engine.scenes.maker_guide import Role
from engine.scenes.making.editor.draft import blank_level
from engine.scenes.making.own_files import attempt, refuse_read_only, write_level, write_pack_file
from engine.storage.folders import unused_path
from engine.ui.app import App

Undo = Callable[[], object]


class Step(NamedTuple):
    words: str
    undo: Undo


class History:
    """Each step takes back only its own change, so that what was drawn in a level since then stays."""

    def __init__(self, app: App, folder: Path) -> None:
        self._app, self._path = app, folder / "pack.yaml"
        self.steps: list[Step] = []

    def do(self, words: str, change: Callable[[], Undo]) -> bool:
        """`change` gives the way back, or raises OSError, which is explained."""
        return attempt(
            self._app, "That was not done", self._path, lambda: self.steps.append(Step(words, change()))
        )

    def undo(self) -> None:
        if not self.steps:
            self._app.notices.show("There is nothing to undo.")
        elif attempt(self._app, "That was not undone", self._path, (step := self.steps.pop()).undo):
            self._app.notices.show(f"Undone: {step.words}.")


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
    def __init__(self, app: App, folder: Path) -> None:
        self._app, self.folder = app, folder
        self.history = History(app, folder)

    @property
    def pack(self) -> Pack:
        return self._app.library.pack(self.folder)

    @property
    def file(self) -> PackFile:
        return self._app.library.pack_file(self.folder)

    @property
    def _order(self) -> list[Path]:
        return [file.path for file in self.pack.levels]

    def _write(self, **fields: Any) -> None:
        write_pack_file(self._app, replace(self.file, **fields))

    def _arrange(self, order: Sequence[Path]) -> None:
        typed, names = self.file.levels, (path.relative_to(self.folder) for path in order if path.exists())
        # A name that was typed without its ending stays so, and keeps its comment.
        self._write(levels=tuple(name.stem if name.stem in typed else name.as_posix() for name in names))

    def set(self, words: str, **fields: Any) -> None:
        before = {key: getattr(self.file, key) for key in fields}

        def change() -> Undo:
            self._write(**fields)
            return partial(self._write, **before)

        if fields != before:
            self.history.do(words, change)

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

        return path if self.history.do(f"adding {level.name}", change) else None

    def move(self, file: LevelFile, by: int) -> None:
        before, order = self._order, self._order
        order.insert(before.index(file.path) + by, order.pop(before.index(file.path)))

        def change() -> Undo:
            self._arrange(order)
            return partial(self._arrange, before)

        self.history.do(f"moving {file.name}", change)

    def rename(self, file: LevelFile, name: str) -> None:
        def write(name: str) -> Undo:
            now = self._app.library.file(file.path)
            if now.game is None or now.draft is None:
                raise OSError(0, "The level cannot be read")
            refuse_read_only(now.path)
            write_level(now.path, replace(now.draft, name=name), now.game, now.text)
            return partial(write, now.name)

        self.history.do(f"renaming {file.name}", partial(write, name))

    def delete(self, file: LevelFile) -> bool:
        return self.history.do(f"deleting {file.name}", partial(self._remove, file.path))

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


class PackLook:
    """What a pack gives to all its levels, of any game."""

    can_reach_pack = False

    def __init__(self, app: App, edits: PackEdits) -> None:
        self._edits, self.folder = edits, edits.folder
        self._games = list(dict.fromkeys(file.game for file in edits.pack.levels if file.game)) or [
            app.games[0]
        ]
        self.themes: Mapping[str, str] = {"": "the usual"} | {
            name: name for game in self._games for name in game.themes[1:]
        }
        self.roles: Mapping[str, Role] = {
            name: role for game in self._games for name, role in scenes_of(game).making.roles.items()
        }

    @property
    def theme(self) -> str:
        return self._edits.file.theme

    @property
    def pictures(self) -> Mapping[str, Path]:
        return self._edits.file.pictures

    @property
    def sample(self) -> tuple[Game, Level]:
        """Not one of its own, which might be a secret or have another look."""
        game = next((game for game in self._games if self.theme in game.themes), self._games[0])
        theme = self.theme if self.theme in game.themes else ""
        return game, replace(blank_level(game, ""), theme=theme, pictures=self.pictures)

    def set_theme(self, theme: str) -> None:
        self._edits.set("changing the place", theme=theme)

    def set_picture(self, name: str, path: Path, for_pack: bool) -> None:
        self._edits.set("adding a photo", pictures={**self.pictures, name: path})

    def remove_picture(self, name: str) -> None:
        pictures = {other: path for other, path in self.pictures.items() if other != name}
        self._edits.set("removing a photo", pictures=pictures)
