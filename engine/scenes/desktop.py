"""Handing a file or a folder to the player's other programs."""

import os
import subprocess
import sys
from pathlib import Path

from engine.scenes.dialogs.dialog import Dialog
from engine.storage.folders import environment_for_others
from engine.ui.app import App


def show(app: App, path: Path, as_text: bool = False) -> None:
    try:
        _launch(path, as_text)
    except OSError:
        app.push(
            Dialog(
                app,
                "Open it yourself",
                f"No program on this computer offered to open it. It is here:\n{path}",
            )
        )
    else:
        app.notices.show(f"Opening {path}")


def _launch(path: Path, as_text: bool) -> None:
    if sys.platform == "win32":
        if as_text:
            subprocess.Popen(["notepad.exe", path])  # A new Windows knows no program for .yaml.
        else:
            os.startfile(path)
    else:
        command = ["xdg-open"]
        if sys.platform == "darwin":
            command = ["open", "-t"] if as_text else ["open"]
        subprocess.Popen(
            [*command, path],
            env=environment_for_others(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
