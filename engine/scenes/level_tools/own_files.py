"""Putting things in the player's folder. Each of these explains a failure itself."""

import shutil
from pathlib import Path

from engine.core.level import Level
from engine.formats.levels.reading import LevelFile
from engine.formats.levels.writing import level_text
from engine.formats.printing import page_html
from engine.game import Game
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Dialog
from engine.storage import atomic
from engine.storage.folders import unused_path
from engine.ui.app import App


def why_not_written(path: Path, error: OSError) -> str:
    return f"{error.strerror or error}. Check that the disk has room and that you may write to {path.parent}."


def _write(app: App, path: Path, text: str, failure: str) -> bool:
    try:
        atomic.write_text(path, text)
    except OSError as error:
        app.push(Dialog(app, failure, why_not_written(path, error)))
        return False
    return True


def keep_level(app: App, game: Game, level: Level) -> Path | None:
    """One that the player has already is not written twice."""
    if had := next((file.path for file in app.library.files(game) if file.level == level), None):
        return had
    path = unused_path(app.library.own_folder, level.name, ".yaml")
    return path if _write(app, path, level_text(level, game), "The level was not kept") else None


def print_level(app: App, game: Game, level: Level) -> None:
    path = unused_path(app.folder / "prints", level.name, ".html")
    if _write(app, path, page_html(level, game), "No page was made"):
        desktop.show(app, path)


def editable_copy(app: App, file: LevelFile) -> Path | None:
    """The file itself, unless it is a shipped one."""
    if app.library.is_own(file.path):
        return file.path
    path = unused_path(app.library.own_folder, file.name, ".yaml")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, path)
    except OSError as error:
        app.push(Dialog(app, "No copy was made", why_not_written(path, error)))
        return None
    return path


def open_folder(app: App) -> None:
    folder = app.library.own_folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        app.push(Dialog(app, "There is no folder", why_not_written(folder, error)))
    else:
        desktop.show(app, folder)
