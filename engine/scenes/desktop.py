"""Handing a file or a folder to the player's other programs."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.core.words import tr
from engine.scenes.dialogs.dialog import Dialog
from engine.storage.folders import environment_for_others
from engine.ui.app import App


def show(app: App, path: Path, as_text: bool = False, select: bool = False) -> None:
    """With `select`, it is shown in its folder and not opened."""
    path = Path(os.path.realpath(path))  # The Store's Python sees an %APPDATA% that other programs do not.
    try:
        with own_libraries_hidden():
            _launch(path, as_text, select)
    except OSError:
        text = tr("No program on this computer offered to open it. It is here:\n{path}", path=path)
        app.push(Dialog(app, tr("Open it yourself"), text))
    else:
        app.notices.show(tr("Opening {path}", path=path.parent if select else path))


@contextmanager
def own_libraries_hidden() -> Iterator[None]:
    """PyInstaller puts its folder on the search path for DLLs, and a program that we start would inherit that."""
    bundle = getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32" and bundle:
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        yield


def _launch(path: Path, as_text: bool, select: bool) -> None:
    if sys.platform == "win32":
        if select:
            subprocess.Popen(["explorer.exe", "/select,", path])
        elif as_text:
            subprocess.Popen(["notepad.exe", path])  # A new Windows knows no program for .yaml.
        else:
            os.startfile(path)
    else:
        command = ["xdg-open"]
        if sys.platform == "darwin":
            command = ["open", "-R"] if select else ["open", "-t"] if as_text else ["open"]
        elif select:
            path = path.parent
        subprocess.Popen(
            [*command, path],
            env=environment_for_others(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
