"""Writing the player's levels, packs and pages, and explaining it when that fails."""

import errno
import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import platformdirs

from engine.core.level import Level
from engine.core.words import listing, tr, tr_n
from engine.formats.levels.reading import LevelFile, level_shape
from engine.formats.levels.writing import level_text
from engine.formats.packs import Pack
from engine.game import Game
from engine.printing.sheets import pack_html, page_html
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.storage import atomic
from engine.storage.folders import unused_path
from engine.ui import preferences
from engine.ui.app import TITLE, App
from engine.ui.render.text_layout import shortened


def is_read_only(path: Path) -> bool:
    try:
        return not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))
    except OSError:
        return False


def refuse_read_only(path: Path) -> None:
    """Replacing a file needs only the right to its folder, so the system would not refuse."""
    if is_read_only(path):
        name = shortened(path.name, 60)
        raise OSError(
            0, tr("{file} is read-only. Allow writing in the file's properties, and try again.", file=name)
        )


def why_not_written(path: Path, error: OSError) -> str:
    if error.errno in (0, errno.EFBIG):  # The game's own refusals, which say it all.
        return str(error.strerror)
    return tr(
        "{reason}. Check that the disk has room and that you may write to {folder}.",
        reason=error.strerror or error,
        folder=path.parent,
    )


def attempt(app: App, failure: str, path: Path, write: Callable[[], object]) -> bool:
    """Whether it worked. If not, the player is told why, under the title `failure`."""
    try:
        write()
    except OSError as error:
        app.push(Dialog(app, failure, why_not_written(path, error)))
        return False
    return True


def as_copy(level: Level) -> Level:
    return replace(level, name=tr("{name} (copy)", name=level.name))


def in_its_look(draft: Level, file: LevelFile) -> Level:
    """For a copy that leaves its pack. A draft has all of its file's words, but not its pack's look."""
    return replace(draft, theme=file.level.theme, pictures=file.level.pictures) if file.level else draft


def write_level(path: Path, level: Level, game: Game, original: str | None = None) -> Level:
    """Pictures from another folder are copied beside it. Gives the level as written. Raises OSError."""
    refuse_read_only(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    pictures = dict(level.pictures)
    for name, picture in level.pictures.items():
        if not picture.is_relative_to(path.parent) and picture.is_file():
            pictures[name] = shutil.copyfile(picture, unused_path(path.parent, picture.stem, picture.suffix))
    level = replace(level, pictures=pictures, file=path)
    text = level_text(level, game, original)
    if len(text.encode(errors="replace")) > level_shape([game]).most_bytes:
        raise OSError(0, tr("It would be too large for the game to open again. Shorten its story."))
    atomic.write_text(path.resolve(), text)
    return level


def print_level(app: App, game: Game, level: Level) -> None:
    _print(app, level.name, page_html(level, game, app.settings.is_on(preferences.GENTLE)))


def print_pack(app: App, pack: Pack) -> None:
    """With the packs inside it, as it would be sent."""
    whole = app.library.open_dropped([pack.path])
    _print(app, pack.name, pack_html(whole, app.settings.is_on(preferences.GENTLE)))
    if broken := [file.name for file in whole.levels if file.level is None]:
        text = tr("These need mending, so they are not printed: {names}.", names=some_of(broken))
        app.push(Dialog(app, tr("Not all of it is printed"), text, icon="ui/warning"))


def _print(app: App, name: str, page: str) -> None:
    # Under Documents, since a browser that is a snap may not read the player's hidden folder.
    has_own_home = os.environ.get("DICE_IN_THE_DARK_HOME")
    folder = app.folder / "prints" if has_own_home else platformdirs.user_documents_path() / TITLE
    path = unused_path(folder, name, ".html")
    if attempt(app, tr("No page was made"), path, lambda: atomic.write_text(path, page)):
        desktop.show(app, path)


def share(app: App, pack: Pack) -> None:
    """It asks first if the friend would meet any problem."""
    gift = app.library.open_dropped([pack.path])
    problems = [(file.name, each) for file in gift.levels for each in file.problems]
    problems += [(each.path.name, each) for each in gift.problems]
    if not problems:
        _send(app, pack, tr("Ready to send"), "ui/tick")
        return
    if broken := [name for name, each in problems if not each.warning]:
        title = tr("Not ready to send")
        text = tr("Your friend cannot play all of it until you mend {names}.", names=some_of(broken))
    else:
        title = tr("Send it as it is?")
        text = tr("The game has a warning about {names}.", names=some_of([name for name, _ in problems]))
    send = Answer(
        tr("Send it anyway"), partial(_send, app, pack, tr("The zip is made"), ""), id="send", icon="share"
    )
    app.push(
        Dialog(app, title, text, [Answer(tr("Go back"), id="back", icon="back"), send], icon="ui/warning")
    )


def some_of(names: list[str], most: int = 3) -> str:
    named = [tr("\u201c{name}\u201d", name=shortened(name, 40)) for name in dict.fromkeys(names)]
    if (rest := len(named) - most) > 0:
        named[most:] = [tr_n("one more", "{count} more", rest)]
    return listing(named)


def _send(app: App, pack: Pack, title: str, icon: str) -> None:
    try:
        path = app.library.zip_pack(pack)
    except OSError as error:
        app.push(Dialog(app, tr("No zip was made"), why_not_written(app.folder / "zip", error)))
        return
    text = tr(
        "Send {file} to a friend, who drops it on the game's window. It is in {folder}",
        file=path.name,
        folder=path.parent,
    )
    app.push(Dialog(app, title, text, icon=icon))
    desktop.show(app, path, select=True)


def open_as_text(app: App, file: LevelFile) -> None:
    """A level that is not the player's own is copied first."""
    path = file.path
    if not app.library.is_own(path):
        path = unused_path(app.library.own_folder, file.name, ".yaml")
        if not attempt(
            app, tr("No copy was made"), path, lambda: atomic.write_bytes(path, file.path.read_bytes())
        ):
            return
    desktop.show(app, path, as_text=True)


def open_folder(app: App) -> None:
    folder = app.library.own_folder
    if attempt(app, tr("There is no folder"), folder, lambda: folder.mkdir(parents=True, exist_ok=True)):
        desktop.show(app, folder)
