"""One small mapping on disk, such as the settings, with a version number of its own."""

import threading
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.words import Message
from engine.formats.problems import Refused
from engine.storage import atomic
from engine.storage.folders import Stamp, stamp
from engine.storage.recovery import NewerFormat, cannot_read, cannot_save, recover, spare_of
from engine.storage.writer import TryAgain, Writer

Contents = dict[str, Any]
Edit = Callable[[Contents], None]


class StoreFormat(NamedTuple):
    """To change what a file holds, add to `upgrades`: the first turns format 1 into 2, and so on."""

    cannot_save: Message  # With a blank for the `reason`.
    read: Callable[[Path], object]  # Raises Refused, ValueError or OSError.
    text: Callable[[Contents], str]
    check: Callable[[Contents], object] = lambda contents: None  # Raises if they have the wrong shape.
    upgrades: tuple[Callable[[Contents], Contents], ...] = ()

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def load(self, path: Path) -> Contents:
        version, contents = self._as_stored(path)
        if not 1 <= version <= self.version:
            raise ValueError("not in this format")  # In English, never shown.
        try:
            for upgrade in self.upgrades[version - 1 :]:
                contents = upgrade(contents)
            self.check(contents)
        except (TypeError, KeyError, AttributeError) as error:
            raise ValueError("not in this shape") from error  # In English, never shown.
        return contents

    def is_newer(self, path: Path) -> bool:
        try:
            return self._as_stored(path)[0] > self.version
        except (Refused, ValueError, OSError, RecursionError):
            return False

    def _as_stored(self, path: Path) -> tuple[int, Contents]:
        contents = self.read(path)
        if not isinstance(contents, dict):
            raise ValueError("not a mapping")  # In English, never shown.
        return int(str(contents.pop("format", 0))), contents


class Store:
    """A change is in `data` at once, and goes to disk in the background.

    It is kept as an edit until then, and made again on what the file holds at that moment. So nothing is lost
    of what another window wrote meanwhile, or of a file that could not be read at first.
    """

    def __init__(self, path: Path, form: StoreFormat, writer: Writer) -> None:
        self.path, self._format, self._writer = path, form, writer
        self.data: Contents = {}
        self.is_read, self.is_written = False, True
        self._lock = threading.Lock()  # Guards `data`, `is_written` and the edits.
        self._edits: list[Edit] = []
        self._newer: Stamp | None = None  # That of a later release's file, which need not be read twice.
        try:
            self.data, self.is_read = self._read() or {}, True
        except (OSError, NewerFormat):
            writer.submit(self._sync)

    def change(self, edit: Edit) -> None:
        with self._lock:
            edit(self.data)
            self._edits.append(edit)
            self.is_written = False
        self._writer.submit(self._sync)

    def _sync(self) -> None:
        if self.is_read and self.is_written:
            return
        if self._newer == stamp(self.path):
            raise TryAgain
        try:
            with self._writer.locked():
                self._merge()
        except NewerFormat:
            raise TryAgain from None
        except OSError as error:
            trouble = "" if self.is_written else cannot_save(self._format.cannot_save, self.path, error)
            raise TryAgain(trouble) from None

    def _merge(self) -> None:
        stored = self._read()
        with self._lock:
            edits, must_write = list(self._edits), not self.is_written
            contents = deepcopy(self.data) if stored is None else stored
        if stored is not None:
            for edit in edits:
                edit(contents)
        text = self._format.text({"format": self._format.version} | contents)
        if must_write:
            atomic.write_text(self.path, text)
        with self._lock:
            del self._edits[: len(edits)]
            for edit in self._edits:
                edit(contents)
            self.data, self.is_read = contents, True
        if must_write:
            atomic.write_text(spare_of(self.path), text)
        with self._lock:
            self.is_written = not self._edits

    def _read(self) -> Contents | None:
        report = self._writer.report
        try:
            return recover(self.path, self._format.load, self._format.is_newer, report)
        except NewerFormat as newer:
            self._newer = stamp(self.path)
            report(str(newer))
            raise
        except OSError as error:
            report(cannot_read(self.path, error))
            raise
