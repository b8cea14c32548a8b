"""Builds the downloads: `python tools/run.py release`. build.spec uses `contents`, `icons` and `licences`."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
NAME = "DiceInTheDark"
CONSOLE_NAME = f"{NAME}-console"
TITLE = "Dice in the Dark"


def copy_folder(source: Path, target: Path) -> None:
    shutil.copytree(source, target, copy_function=shutil.copyfile)  # The default calls what Wine 8 lacks.
