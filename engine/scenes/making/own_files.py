"""Writing the player's levels, packs and pages, and explaining it when that fails."""

import errno
import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import platformdirs

from engine.core.level import Level
from engine.core.words import count
from engine.formats.levels.reading import LONGEST_PROSE, LevelFile
from engine.formats.levels.writing import level_text
from engine.formats.pack_file import PackFile
from engine.formats.packs import Pack
from engine.formats.printing import page_html
from engine.game import Game
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Dialog
from engine.storage import atomic
from engine.storage.folders import unused_path
from engine.ui.app import TITLE, App
from engine.ui.render.text_layout import shortened


class ReadOnlyError(PermissionError):
    """Replacing a file needs only the right to its folder, so the system would not have refused."""


def is_read_only(path: Path) -> bool:
    try:
        return not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))
    except OSError:
        return False


def refuse_read_only(path: Path) -> None:
    if is_read_only(path):
        raise ReadOnlyError(errno.EACCES, f"{shortened(path.name, 60)} is read-only")


def why_not_written(path: Path, error: OSError) -> str:
    if isinstance(error, ReadOnlyError):
        return f"{error.strerror}. Allow writing in the file's properties, and try again."
    return f"{error.strerror or error}. Check that the disk has room and that you may write to {path.parent}."


def attempt(app: App, failure: str, path: Path, write: Callable[[], object]) -> bool:
    """Whether it worked. If not, the player is told why, under the title `failure`."""
    try:
        write()
    except OSError as error:
        app.push(Dialog(app, failure, why_not_written(path, error)))
        return False
    return True


def as_copy(level: Level) -> Level:
    return replace(level, name=f"{level.name[: LONGEST_PROSE['name'] - 20]} (copy)")


def write_level(path: Path, level: Level, game: Game, original: str | None = None) -> Level:
    """Pictures from another folder are copied beside it. Gives the level as written. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pictures = dict(level.pictures)
    for name, picture in level.pictures.items():
        if not picture.is_relative_to(path.parent) and picture.is_file():
            pictures[name] = shutil.copyfile(picture, unused_path(path.parent, picture.stem, picture.suffix))
    level = replace(level, pictures=pictures, file=path)
    atomic.write_text(path.resolve(), level_text(level, game, original))
    return level


def write_pack_file(app: App, file: PackFile) -> None:
    """Raises OSError."""
    refuse_read_only(file.path)
    app.library.write_pack_file(file)


def prints_folder(app: App) -> Path:
    """Under Documents, since a browser that is a snap may not read the player's hidden folder."""
    if os.environ.get("DICE_IN_THE_DARK_HOME"):
        return app.folder / "prints"
    return platformdirs.user_documents_path() / TITLE


def print_level(app: App, game: Game, level: Level) -> None:
    path = unused_path(prints_folder(app), level.name, ".html")
    if attempt(app, "No page was made", path, lambda: atomic.write_text(path, page_html(level, game))):
        desktop.show(app, path)


def share(app: App, pack: Pack) -> None:
    try:
        path = app.library.zip_pack(pack)
    except OSError as error:
        app.push(Dialog(app, "No zip was made", why_not_written(app.folder / "zip", error)))
        return
    broken = sum(file.level is None for file in pack.levels)
    caution = f"\n{count(broken, 'level')} in it cannot be played until mended." if broken else ""
    text = f"Send {path.name} to a friend, who drops it on the game's window. It is in {path.parent}{caution}"
    app.push(Dialog(app, "Ready to send", text, icon="ui/tick"))
    desktop.show(app, path, select=True)


def open_as_text(app: App, file: LevelFile) -> None:
    """A level that is not the player's own is copied first."""
    path = file.path
    if not app.library.is_own(path):
        path = unused_path(app.library.own_folder, file.name, ".yaml")
        if not attempt(
            app, "No copy was made", path, lambda: atomic.write_bytes(path, file.path.read_bytes())
        ):
            return
    desktop.show(app, path, as_text=True)


def open_folder(app: App, folder: Path | None = None) -> None:
    place = folder or app.library.own_folder
    if attempt(app, "There is no folder", place, lambda: place.mkdir(parents=True, exist_ok=True)):
        desktop.show(app, place)
