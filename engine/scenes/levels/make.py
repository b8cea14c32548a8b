"""Make levels: the player's own levels and packs."""

from pathlib import Path

from engine.formats.levels.reading import LevelFile
from engine.scenes.editor.editor_scene import EditorScene
from engine.scenes.editor.level_document import LevelDocument
from engine.scenes.levels.level_list import LevelListScene
from engine.ui.app import App


class MakeLevelsScene(LevelListScene):
    title = "Make levels"

    def __init__(self, app: App) -> None:
        super().__init__(app, app.games[0])


def open_editor(app: App, path: Path) -> None:
    file = app.library.file(path.absolute())
    edit_level(app, file)


def edit_level(app: App, file: LevelFile) -> None:
    app.push(EditorScene(app, LevelDocument(app, file.game or app.games[0], file, lambda path: None)))
