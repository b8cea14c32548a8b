"""Where a level was played. Progress belongs to a pack, and follows it when it is moved, renamed or updated."""

import os
import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from engine.storage import folders

_VERSION = r"[\s_-]*(\(\d+\)|(?<![a-z])v(ersion)? ?\d[\d.]*|\d+(\.\d+)+)$"  # "(2)", "v2", "1.1".


class Place(NamedTuple):
    """Stored by its fields' names."""

    file: str  # As `short_path` gives it.
    pack: str = ""  # Its name. Empty for a level that is in none.
    author: str = ""  # The pack's.
    shipped: bool = False


UNKNOWN = Place("")  # Of the scores that were kept before places were.


def roots(player_folder: Path) -> list[Path]:
    """The folders that the program keeps levels in."""
    return [*filter(None, [folders.levels_beside_program()]), folders.shipped("levels"), player_folder]


def short_path(path: Path, player_folder: Path) -> str:
    """From the program's folder or the player's, if it is in one, since either can move."""
    root = next((root for root in roots(player_folder) if path.is_relative_to(root)), None)
    return (path.relative_to(root) if root else path).as_posix()


def find(short: str, player_folder: Path) -> Path | None:
    paths = (root / short for root in roots(player_folder))
    return next((path for path in paths if short and os.access(path, os.R_OK)), None)


def is_same_pack(then: Place, now: Place, player_folder: Path) -> bool:
    """Packs carry no id, so one is known by its folder, by its name, or by a file that has left its old place."""
    old, new = PurePosixPath(then.file), PurePosixPath(now.file)
    if old.parent == new.parent:
        return True
    if then.shipped or now.shipped or (then.author and now.author and then.author != now.author):
        return False
    if then.pack and title_of(then.pack) == title_of(now.pack):
        return True
    was_a_download = not then.pack and Path(then.file).is_absolute()  # Keeping it leaves the original.
    return old.name == new.name and (was_a_download or not find(then.file, player_folder))


def is_same_level(then: Place, now: Place, same_name: bool, player_folder: Path) -> bool:
    """Whether what stood there is another version of what stands here."""
    if then.file == now.file:
        return True
    if not (same_name and is_same_pack(then, now, player_folder)):
        return False
    return Path(then.file).name == Path(now.file).name or not find(then.file, player_folder)


def title_of(pack: str) -> str:
    """Its name, with no version after it."""
    return re.sub(_VERSION, "", pack.casefold()) or pack
