"""Where things are: what ships with the program, and what it stores for the player."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

import platformdirs

_ENGINE = Path(__file__).parent.parent


class Stamp(NamedTuple):
    """Differs once a file has been written, replaced or given other rights. All 0 if there is no file."""

    modified: int = 0
    size: int = 0
    changed: int = 0
    inode: int = 0


def stamp(path: Path) -> Stamp:
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return Stamp()
    return Stamp(facts.st_mtime_ns, facts.st_size, facts.st_ctime_ns, facts.st_ino)


def shipped(folder: str) -> Path:
    """`assets` or `levels`: inside the package once it is built, and beside it in a checkout."""
    packed = _ENGINE / "_data" / folder
    return packed if packed.is_dir() else _ENGINE.parent / folder


def gentle_twin(name: str, kind: str = "art") -> str:
    """`NAME-gentle` if there is such a picture, or with the kind `sounds` such an effect. Else the name itself."""
    file = shipped("assets") / kind / f"{name}-gentle{'.svg' if kind == 'art' else '-1.ogg'}"
    return f"{name}-gentle" if file.is_file() else name


def levels_beside_program() -> Path | None:
    return Path(sys.executable).parent / "levels" if getattr(sys, "frozen", False) else None


def environment_for_others() -> dict[str, str]:
    """For starting the system's programs, which must not load the libraries that we bundle."""
    restored = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    return {**os.environ, **(restored if getattr(sys, "frozen", False) else {})}


def player_folder() -> Path:
    if chosen := os.environ.get("DICE_IN_THE_DARK_HOME"):
        return Path(chosen).absolute()
    if sys.platform == "darwin":
        # platformdirs would heed XDG_DATA_HOME there, and so move some players' folder.
        return Path.home() / "Library/Application Support/DiceInTheDark"  # In English, as a path.
    name = "DiceInTheDark" if sys.platform == "win32" else "dice-in-the-dark"
    return platformdirs.user_data_path(name, appauthor=False, roaming=True)


def file_stem(name: str) -> str:
    """The words of any text, with nothing that a file system could mind."""
    return "-".join("".join(letter if letter.isalnum() else " " for letter in name.lower()).split())[:60]


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    """A file name made from any text, which overwrites nothing and cannot leave the folder."""
    stem = file_stem(name) or "untitled"
    if stem.rstrip("0123456789") in ("con", "prn", "aux", "nul", "com", "lpt"):  # Devices, on Windows.
        stem += "-level"
    if f"{stem}{suffix}" == "pack.yaml":
        stem += "-level"
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
