"""The look of the level in the editor, which is its own laid over its pack's."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from engine.core.level import Level
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from engine.scenes.maker_guide import Role
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.own_files import attempt, write_pack_file
from engine.ui.app import App


class LevelLook:
    def __init__(self, app: App, document: LevelDocument) -> None:
        self._app, self._document, self._draft = app, document, document.draft
        self.folder = document.folder
        self.can_reach_pack = self.folder.parent == app.library.own_folder or bool(document.pack_file.text)
        self.themes: Mapping[str, str] = {name: name for name in document.game.themes}
        self.roles: Mapping[str, Role] = scenes_of(document.game).making.roles

    @property
    def theme(self) -> str:
        return self._document.shown.theme or next(iter(self.themes))

    @property
    def pictures(self) -> Mapping[str, Path]:
        return self._document.shown.pictures

    @property
    def sample(self) -> tuple[Game, Level]:
        return self._document.game, self._document.shown

    def set_theme(self, theme: str) -> None:
        self._draft.change(replace(self._draft.level, theme=theme))

    def set_picture(self, name: str, path: Path, for_pack: bool) -> None:
        if for_pack and self._set_in_pack({**self._document.pack_file.pictures, name: path}):
            self._set(_without(self._draft.level.pictures, name))
        else:
            self._set({**self._draft.level.pictures, name: path})

    def remove_picture(self, name: str) -> None:
        if name in self._draft.level.pictures:
            self._set(_without(self._draft.level.pictures, name))
        elif self._set_in_pack(_without(self._document.pack_file.pictures, name)):
            self._app.notices.show("The photo is out of every level. Its file is still in the pack's folder.")

    def _set(self, pictures: Mapping[str, Path]) -> None:
        self._draft.end_step()
        self._draft.change(replace(self._draft.level, pictures=pictures))

    def _set_in_pack(self, pictures: Mapping[str, Path]) -> bool:
        file = replace(self._app.library.pack_file(self.folder), pictures=pictures)
        done = attempt(
            self._app, "The pack was not changed", file.path, lambda: write_pack_file(self._app, file)
        )
        self._document.follow_pack()
        return done


def _without(pictures: Mapping[str, Path], name: str) -> dict[str, Path]:
    return {other: path for other, path in pictures.items() if other != name}
