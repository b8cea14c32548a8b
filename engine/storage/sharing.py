"""Packs on their way in and out: opening what was dropped, keeping or updating it, and zipping it."""

import errno
import filecmp
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

from engine.core.words import tr
from engine.formats.file_names import is_archive, is_clutter, is_pack_file, is_zip, natural
from engine.formats.levels.reading import read_level
from engine.formats.pack_file import read_pack_file
from engine.formats.packs import Pack
from engine.formats.problems import Problem, refusal, shown
from engine.formats.reader.decoding import not_a_zip
from engine.formats.zips import is_too_long, portable, unpack, why_too_large
from engine.game import Game
from engine.storage import atomic
from engine.storage.folders import stamp, unused_path

Files = Mapping[Path, Path]  # By their place within the pack.


def gather(paths: Sequence[Path], opened: Path, games: Sequence[Game]) -> tuple[Path, list[Problem]]:
    """One folder for all that was dropped: itself if it is one, or else a copy under `opened`. Raises Refused."""
    first = paths[0]
    if len(paths) == 1 and (first.is_dir() or is_pack_file(first)):
        return first if first.is_dir() else first.parent, []
    if len(paths) == 1 and is_archive(first) and not is_zip(first):
        raise refusal(first, not_a_zip(first))
    place = _place_for(paths, opened)
    warnings: list[Problem] = []
    try:
        with _scratch_path(opened) as scratch:
            if len(paths) == 1 and is_zip(first):
                name, warnings = unpack(first, scratch)
            else:
                name = tr("Dropped levels")
                _copy(_dropped_files(paths, games, warnings), scratch)
            folder = place / (portable(name).lstrip(".~") or tr("Pack"))
            if not folder.exists():  # It stays, so that a saved game finds its pictures.
                place.mkdir(exist_ok=True)
                atomic.replace(scratch, folder)
    except OSError as error:
        cause = tr("This cannot be copied to {folder}: {cause}.", folder=opened, cause=error.strerror)
        raise refusal(first, str(error.strerror) if error.errno == errno.EFBIG else cause) from None
    return folder, warnings


def earlier_copy(archive: Path, opened: Path) -> Path | None:
    """What `gather` made of it, if it has not changed since."""
    return next(_place_for([archive], opened).glob("[!.]*"), None)


def _place_for(paths: Sequence[Path], opened: Path) -> Path:
    return opened / f"{crc32(str([(path, stamp(path)) for path in paths]).encode()):08x}"


def _dropped_files(paths: Sequence[Path], games: Sequence[Game], warnings: list[Problem]) -> Files:
    files: dict[Path, Path] = {}
    for path in sorted(set(paths), key=lambda path: (natural(path.name), path)):
        if not path.is_file() or is_archive(path):
            message = tr("This is left out, as it is no level's file. Open a folder or a zip by itself.")
            warnings.append(Problem(path, 1, 1, message, warning=True))
            continue
        owner = read_pack_file(path, games) if is_pack_file(path) else read_level(path, games).draft
        for picture in owner.pictures.values() if owner else ():
            files.setdefault(picture.relative_to(path.parent), picture)
        names = (Path(f"{path.stem}-{n}{path.suffix}" if n > 1 else path.name) for n in count(1))
        files[next(name for name in names if files.get(name, path) == path)] = path
    return _within_limits(files)


def _pack_files(pack: Pack) -> Files:
    """Its pack.yaml, its levels and their pictures. Whatever else lies in its folder is nobody's business."""
    paths = list(pack.own_files)
    for file in (file for file in pack.levels if not is_archive(file.path)):
        paths += [file.path, *(file.draft.pictures.values() if file.draft else ())]
    folder = pack.path.absolute()
    return _within_limits({path.absolute().relative_to(folder): path for path in paths})


def _within_limits(files: Files) -> Files:
    """Those of a zip, so that whatever is sent can be opened."""
    cause = why_too_large((name.name, path.stat().st_size) for name, path in files.items())
    for name in files:
        if is_too_long(("pack", *name.parts)):
            cause = tr("{name} lies too many folders deep. Move it up.", name=shown(name.name))
    if cause:
        raise OSError(errno.EFBIG, cause)
    return files


def copy_in(library: Path, pack: Pack) -> Path | None:
    """The folder there that already holds every file of the pack, byte for byte."""
    with suppress(OSError):
        files = _pack_files(pack)
        folders = (folder for folder in library.iterdir() if files and not is_clutter(folder.name))
        return next((folder for folder in folders if _holds(folder, files)), None)
    return None


def _holds(folder: Path, files: Files) -> bool:
    copies = {folder / name: path for name, path in files.items()}
    return all(copy.is_file() and filecmp.cmp(path, copy, shallow=False) for copy, path in copies.items())


def keep(pack: Pack, library: Path) -> Path:
    if folder := copy_in(library, pack):
        return folder
    name = _file_name(pack)
    with _scratch_path(library) as scratch:
        _copy(_pack_files(pack), scratch)
        folders = (library / (f"{name} ({number})" if number > 1 else name) for number in count(1))
        atomic.replace(scratch, folder := next(each for each in folders if not os.path.lexists(each)))
    return folder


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
        files = _pack_files(one)
        return files.keys() == _pack_files(other).keys() and _holds(other.path, files)
    except OSError:
        return False


def date(pack: Pack) -> int:
    """Packs carry no version number, so the newer one is the one whose words or maps were saved last."""
    paths: list[Path] = [*pack.own_files, *(file.path for file in pack.levels)]
    return max((stamp(path).modified // 2_000_000_000 for path in paths), default=0)  # As coarse as a zip's.


def update(folder: Path, new: Pack, aside: Path) -> None:
    """Puts a copy of the pack in the folder's place, and the folder `aside`. On OSError the folder is as it was."""
    with _scratch_path(folder.parent) as scratch:
        _copy(_pack_files(new), scratch)
        swap(folder, scratch, aside)


def swap(folder: Path, new: Path, aside: Path) -> None:
    aside.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(folder, aside)
    try:
        shutil.move(new, folder)
    except OSError:
        shutil.move(aside, folder)
        raise


def zip_pack(pack: Pack, folder: Path) -> Path:
    with _scratch_path(folder) as scratch:
        with ZipFile(scratch, "x", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, path in _pack_files(pack).items():
                archive.write(path, f"{_file_name(pack)}/{name.as_posix()}".encode(errors="replace").decode())
        atomic.replace(scratch, target := unused_path(folder, pack.name, ".zip"))
    return target


def _file_name(pack: Pack) -> str:
    name = portable(pack.name[:60].strip())
    return tr("Pack {name}", name=name) if is_clutter(name) else name


def _copy(files: Files, folder: Path) -> None:
    folder.mkdir()
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
        with suppress(OSError):  # Its date, but not its rights: the copy must not be read-only.
            os.utime(folder / name, ns=(saved := stamp(path).modified, saved))


@contextmanager
def _scratch_path(parent: Path) -> Iterator[Path]:
    """A hidden path to fill and then move into place, so that half a pack is never seen."""
    parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=parent, ignore_cleanup_errors=True) as scratch:
        yield Path(scratch, "new")
