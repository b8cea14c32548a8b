"""Which files in a folder are levels, in what order, and how a name that an author typed finds its file."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from engine.core.words import tr
from engine.formats.problems import Refused, shown
from engine.formats.reader.decoding import MIB, OTHER_ARCHIVES, read_text

ENDINGS = (".yaml.txt", ".yml.txt", ".yaml", ".yml")  # Notepad adds .txt unasked, and Windows hides it.
_CLUTTER = (
    "__macosx",
    "thumbs.db",
    "desktop.ini",
    "$recycle.bin",
    "@eadir",
    "system volume information",  # In English.
)
_CONFLICT_MARKS = (
    r" \([^()]*[ck]onfli[^()]*\d{4}-\d\d-\d\d[^()]*(?:\(\d+\))?\)",  # Dropbox and Nextcloud, in many languages.
    r"(?:\.sync-|_)conflict-\d{8}-\d{6}(?:-\w{7})?",  # Syncthing and ownCloud.
)


def natural(name: str) -> tuple[list[str | int], str]:
    """A key to sort by: 2 comes before 10, and neither case nor accents count."""
    letters = unicodedata.normalize("NFKD", without_ending(name)).casefold()
    parts = re.split(r"([0-9]{1,100})", "".join(char for char in letters if not unicodedata.combining(char)))
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name


def folded(name: str) -> str:
    """Names that Windows or macOS would take for the same file fold to the same text."""
    return unicodedata.normalize("NFC", name).casefold()


def without_ending(name: str) -> str:
    return next((name[: -len(ending)] for ending in ENDINGS if name.lower().endswith(ending)), name)


def is_clutter(name: str) -> bool:
    """What systems, editors and sync programs leave behind."""
    return name.startswith((".", "~")) or name.lower() in _CLUTTER


def original_of(name: str) -> str:
    """The name that a sync program's conflict copy is a copy of. Empty for any other file."""
    original, marks = re.subn("|".join(_CONFLICT_MARKS), "", name, flags=re.IGNORECASE)
    return original if marks else ""


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)  # noqa: PTH112 (Path.is_dir may raise)


def is_archive(path: Path) -> bool:
    return is_zip(path) or path.suffix.lower() in OTHER_ARCHIVES


def is_pack_file(path: Path) -> bool:
    is_named_so = path.name.lower() in (f"pack{ending}" for ending in ENDINGS)
    return is_named_so and not _has_a_map(path)  # A level may be called Pack.


def is_level_file(path: Path) -> bool:
    """Whether it is meant as a level, sound or not. Other text, such as a read-me, is left in peace."""
    if path.name.lower().endswith(ENDINGS):
        return not is_pack_file(path)
    ending = path.suffix[1:].lower()
    return (ending in ("txt", "json") or not ending.isalpha()) and _has_a_map(path)


def _has_a_map(path: Path) -> bool:
    try:
        text, _ = read_text(path, MIB)
    except Refused:
        return False
    return all(
        re.search(rf"(?im)(?:^|[{{,])[^\w#\n]{{0,9}}+{key}\W?\s?[:=]", text) for key in ("game", "map")
    )


def is_inside(path: Path, folder: Path) -> bool:
    """With every link followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def find_inside(folder: Path, name: str) -> Path:
    """The file that an author means, on any system. Raises ValueError, also if it lies outside the folder."""
    typed = PureWindowsPath(name.strip())  # Takes either slash.
    if typed.anchor or ".." in typed.parts:
        raise ValueError(
            tr("{name} is outside this folder. Copy it here, and give only its name.", name=shown(name))
        )
    path = folder
    for part in typed.parts:
        if not os.path.lexists(path / part):
            with suppress(OSError):
                part = next((each.name for each in path.iterdir() if folded(each.name) == folded(part)), part)
        path /= part
        if os.path.lexists(path) and not is_inside(path, folder):
            raise ValueError(
                tr("{name} is a link that leads outside this folder. Copy the file here.", name=shown(name))
            )
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        raise ValueError(
            tr("There is no file {name} in this folder. Copy it here, or mend the name.", name=shown(name))
        )
    return path
