"""Files that the program keeps for the player. Each has a spare copy, to fall back on if it is damaged."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from engine.core.words import Message, tr
from engine.formats.problems import Refused
from engine.storage import atomic
from engine.storage.folders import unused_path

T = TypeVar("T")
Report = Callable[[str], None]  # Tells the player of trouble, in a sentence or two.


class NewerFormat(OSError):
    """A later release wrote this file, so it must be left alone."""


def spare_of(path: Path) -> Path:
    return path.with_name(path.name + ".spare")


def cannot_save(headline: Message, path: Path, error: OSError) -> str:
    """`headline` has a blank for the `reason`."""
    cure = tr(
        "You can play on, and the game keeps trying. Check that the disk has room and that you may write to {folder}.",
        folder=path.parent,
    )
    return f"{headline(reason=error.strerror or error)} {cure}"


def recover(path: Path, read: Callable[[Path], T], report: Report) -> T | None:
    """The file's content, or else its spare's. A damaged file is set aside. The player is told of any trouble.

    Raises OSError if a file cannot be read just now, or `read` finds a `NewerFormat`. Nothing has been touched then.
    """
    try:
        return _recover(path, read, report) if path.exists() else None
    except NewerFormat:
        newer = Message(
            "A newer Dice in the Dark wrote {file}, so that file is left alone. Update to use it."
        )
        report(newer(file=path.name))
        raise
    except OSError as error:
        unread = Message(
            "Cannot read {file} just now: {reason}. The file is left alone, and tried again. "
            "Check that you may read {path}."
        )
        report(unread(file=path.name, reason=error.strerror or error, path=error.filename or path))
        raise


def _recover(path: Path, read: Callable[[Path], T], report: Report) -> T | None:
    spare = spare_of(path)
    content = None if _cut_short(path, spare) else _if_sound(path, read)
    if content is not None:
        return content
    content = _if_sound(spare, read) if spare.exists() else None
    aside = unused_path(path.parent, path.stem, ".damaged")
    try:
        atomic.replace(path, aside)
    except OSError:
        if content is None:
            raise
        report(tr("The file {file} is damaged. The last good copy is in use.", file=path.name))
        return content
    kept = tr("The file {file} was damaged, and is kept as {aside}.", file=path.name, aside=aside.name)
    if content is None:
        report(" ".join([kept, tr("There was no good copy to go back to.")]))
        return None
    try:
        atomic.write_text(path, spare.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        atomic.replace(spare, path)  # This needs no room on the disk.
    report(" ".join([kept, tr("The last good copy is in use.")]))
    return content


def _if_sound(path: Path, read: Callable[[Path], T]) -> T | None:
    try:
        return read(path)
    except Refused as refused:
        if any(problem.may_pass for problem in refused.problems):
            raise OSError(errno.EIO, tr("it is locked, or not yours to read"), str(path)) from None
    except (ValueError, RecursionError):
        pass
    return None


def _cut_short(path: Path, spare: Path) -> bool:
    # Half a YAML file is often still YAML, so parsing alone would not notice.
    if not spare.exists() or path.stat().st_size >= spare.stat().st_size:
        return False
    return spare.read_bytes().startswith(path.read_bytes())
