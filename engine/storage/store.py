"""Files that the program keeps for the player. Each has a spare copy, to fall back on if it is damaged."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from engine.formats.problems import Refused
from engine.storage import atomic
from engine.storage.folders import unused_path
from engine.storage.plain import read_plain

FORMAT = 1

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


def recover(path: Path, read: Callable[[Path], T], what: str, report: Report) -> T | None:
    """The file's content, or else its spare's. A damaged file is set aside and the player is told."""
    spare = spare_of(path)
    try:
        if not path.exists():
            return None
        if not _cut_short(path, spare):
            return read(path)
    except (Refused, ValueError, OSError):
        pass
    if _is_newer(path):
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


def _read_data(path: Path) -> object:
    if plain := read_plain(path):
        return plain
    from engine.formats.reader.document import read_data  # Usually the main menu is up before this is needed.

    return read_data(path)


def _is_newer(path: Path) -> bool:
    try:
        data = _read_data(path)
        return isinstance(data, dict) and int(str(data.get("format"))) > FORMAT
    except (Refused, ValueError):
        return False


class Store:
    """One small YAML mapping on disk, such as the settings. Every value is read as text."""

    def __init__(
        self, path: Path, what: str, check: Callable[[dict[str, Any]], object], report: Report
    ) -> None:
        self.path, self._what, self._check, self._report = path, what, check, report
        self.data: dict[str, Any] = {}
        self._writable = True
        self._seen = (0, 0)
        self._load()

    def change(self, edit: Callable[[dict[str, Any]], None]) -> None:
        from engine.formats.reader.document import data_text

        self._load()  # Another copy of the program may have written since.
        edit(self.data)
        if self._writable:
            try:
                keep(self.path, data_text({"format": FORMAT} | self.data))
                self._seen = self._stamp()
            except OSError as error:
                self._report(cannot_save(self._what, self.path, error))

    def _stamp(self) -> tuple[int, int]:
        try:
            facts = self.path.stat()
        except OSError:
            return (0, 0)
        return facts.st_mtime_ns, facts.st_size

    def _load(self) -> None:
        if self._stamp() == self._seen:
            return
        try:
            self.data = recover(self.path, self._read, self._what, self._report) or self.data
        except NewerFormat as newer:
            self._writable = False
            self._report(str(newer))
        self._seen = self._stamp()

    def _read(self, path: Path) -> dict[str, Any]:
        data = _read_data(path)
        if not isinstance(data, dict) or data.pop("format", None) != str(FORMAT):
            raise ValueError("not in this format")
        try:
            self._check(data)
        except (TypeError, KeyError, AttributeError) as error:
            raise ValueError("not in this shape") from error
        return data
