"""Starting the window, and ending decently if something goes wrong."""

import gc
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # Alt+Tab must not shrink a fullscreen game.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows shows no list of candidates.
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1")  # Over Bluetooth, and for the PS5's pad too.

import pygame

from engine import __version__
from engine.core.words import tr
from engine.game import Game
from engine.launch_request import Launch
from engine.scenes.menus.main_menu import MainMenuScene
from engine.storage.folders import player_folder
from engine.ui import memory
from engine.ui.app import TITLE, App


def start(games: Sequence[Game], folder: Path, request: Launch | None = None) -> App:
    request = request or Launch()
    app = App(games, folder, request)
    app.on_drop = partial(_open, app)
    app.on_unsaved_quit = partial(_ask_before_losing, app)
    app.push(MainMenuScene(app))
    if request.edit:
        from engine.scenes.making.editor.opening import open_editor

        open_editor(app, request.files[0])
    elif request.files:
        _open(app, list(request.files), request.seed, request.phones)
    return app


def settle_in(app: App) -> None:
    """All that can wait until the first picture is up."""
    gc.freeze()  # What is loaded by now stays, so no frame need wait while it is searched again.
    gc.enable()
    app.scene_manager.after_closing = memory.release
    app.window.show_icon()
    app.wake_devices()


def open_window(games: Sequence[Game], request: Launch) -> int:
    sys.setswitchinterval(0.001)  # A thread that is thinking must hand over quickly when a frame is due.
    # Like Ctrl+C, it saves all work and ends even a long frame. SDL would only post an event.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _run(games, request)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _run(games: Sequence[Game], request: Launch) -> int:
    if not _has_display():
        message = tr(
            "There is no display to open the game's window on. Start it from a desktop.\n"
            "The commands that --help lists, such as check and simulate, work without one."
        )
        print(message, file=sys.stderr)
        return 1
    folder, app = player_folder(), None
    try:
        app = start(games, folder, request)
        app.frame(0)
        settle_in(app)
        app.run()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        _apologise(app, folder, error)
        return 1
    if app:
        app.close()
    return 0


def _has_display() -> bool:
    """With none, SDL falls back on a driver that shows nothing, and the game would run unseen."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver not in ("offscreen", "dummy") or driver in os.environ.get("SDL_VIDEODRIVER", "")


def _open(app: App, paths: list[Path], seed: int | None = None, phones: bool = False) -> None:
    from engine.scenes.open_file import open_file, start_on_phones  # The menu need not wait for this.

    app.scene_manager.once_free(partial(open_file, app, paths, seed))
    if phones:
        start_on_phones(app, paths[0], seed)


def _ask_before_losing(app: App) -> None:
    from engine.scenes.dialogs.dialog import Answer, Dialog

    if isinstance(app.scene, Dialog) and app.scene.answers[-1].id == "lose":
        return
    answers = [Answer(tr("Stay")), Answer(tr("Quit and lose it"), app.stop, id="lose", icon="quit")]
    text = tr("While the game is open, it keeps trying to save.")
    app.push(Dialog(app, tr("Something is not saved yet"), text, answers))


def _apologise(app: App | None, folder: Path, error: Exception) -> None:
    import traceback

    if app:
        with suppress(Exception):
            app.close()
    log = folder / "log.txt"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(
                f"\n{time.ctime()}, version {__version__}, {sys.platform}\n"
            )  # In English, for the log.
            traceback.print_exception(error, file=file)
        where = tr("The details are in {file}", file=log)
    except OSError:
        where = tr("The details could not be written to {file}", file=log)
    if app:
        message = tr(
            "Sorry, something went wrong: {error}\nAny unfinished game is under Continue.", error=repr(error)
        )
    else:
        message = tr(
            "The window could not be opened: {error}\nThe game needs a desktop to run on.", error=error
        )
    print(f"{message}\n{where}", file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, f"{message}\n{where}", message_type="error")
