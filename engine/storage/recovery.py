"""Files that the program keeps for the player. Each has a spare copy, to fall back on if it is damaged."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from engine.formats.problems import Refused
from engine.storage import atomic
from engine.storage.folders import unused_path

T = TypeVar("T")
Report = Callable[[str], None]  # Tells the player of trouble, in a sentence or two.


class NewerFormat(Exception):
    """A later release wrote this file, so it must be left alone."""


def spare_of(path: Path) -> Path:
    return path.with_name(path.name + ".spare")


def keep(path: Path, text: str) -> None:
    atomic.write_text(path, text)
    atomic.write_text(spare_of(path), text)


def cannot_save(what: str, path: Path, error: OSError) -> str:
    return (
        f"Cannot save {what}: {error.strerror or error}. You can play on. "
        f"Check that the disk has room and that you may write to {path.parent}."
    )


def recover(
    path: Path, read: Callable[[Path], T], is_newer: Callable[[Path], bool], what: str, report: Report
) -> T | None:
    """The file's content, or else its spare's. A damaged file is set aside and the player is told."""
    spare = spare_of(path)
    try:
        if not path.exists():
            return None
        if not _cut_short(path, spare):
            return read(path)
    except (Refused, ValueError, OSError):
        pass
    if is_newer(path):
        raise NewerFormat(
            f"A newer Dice in the Dark wrote {what}, so that file is left alone. Update to use it."
        )
    aside = unused_path(path.parent, path.stem, ".damaged")
    try:
        path.replace(aside)
    except OSError:
        aside = path
    kept = f"The file with {what} was damaged, and is kept as {aside.name}."
    try:
        content = read(spare)
    except (Refused, ValueError, OSError):
        report(f"{kept} There was no good copy to go back to.")
        return None
    if aside != path:
        with suppress(OSError):
            atomic.write_text(path, spare.read_text(encoding="utf-8"))
    report(f"{kept} The last good copy is in use.")
    return content


def _cut_short(path: Path, spare: Path) -> bool:
    # Half a YAML file is often still YAML, so parsing alone would not notice.
    if not spare.exists() or path.stat().st_size >= spare.stat().st_size:
        return False
    return spare.read_bytes().startswith(path.read_bytes())
