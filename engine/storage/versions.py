"""Two versions of one pack: whether they are, which is the newer, and what differs between them."""

from pathlib import Path
from typing import NamedTuple

from engine.formats.packs import Pack
from engine.storage.folders import stamp
from engine.storage.sharing import holds, pack_files


class Changes(NamedTuple):
    """Levels, by name."""

    added: list[str]
    changed: list[str]  # They play differently.
    removed: list[str]
    same: list[str]  # They play as before, though their words or pictures may differ.


def changes(old: Pack, new: Pack) -> Changes:
    """A level is known by its play, or else by its file or its name."""
    found = Changes([], [], [], [])
    left, unlike = list(old.levels), []
    for file in new.levels:
        play = file.draft and file.draft.fingerprint
        twins = [each for each in left if each.draft and each.draft.fingerprint == play]
        if twins:
            left.remove(next((each for each in twins if each.name == file.name), twins[0]))
            found.same.append(file.name)
        else:
            unlike.append(file)
    for file in unlike:
        earlier = [each for each in left if each.name == file.name or each.path.name == file.path.name]
        if earlier:
            left.remove(earlier[0])
        (found.changed if earlier else found.added).append(file.name)
    found.removed.extend(file.name for file in left)
    return found


def is_same(one: Pack, other: Pack) -> bool:
    """File for file and byte for byte."""
    try:
        files = pack_files(one)
        return files.keys() == pack_files(other).keys() and holds(other.path, files)
    except OSError:
        return False


def date(pack: Pack) -> int:
    """Packs carry no version number, so the newer one is the one whose words or maps were saved last."""
    paths: list[Path] = [*pack.own_files, *(file.path for file in pack.levels)]
    return max((stamp(path).modified // 2_000_000_000 for path in paths), default=0)  # As coarse as a zip's.
