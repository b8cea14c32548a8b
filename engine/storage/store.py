"""One small mapping on disk, such as the settings, with a version number of its own."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.formats.problems import Refused
from engine.storage.recovery import NewerFormat, Report, cannot_save, keep, recover

Contents = dict[str, Any]


@dataclass(frozen=True)
class StoreFormat:
    """To change what a file holds, add to `upgrades`: the first turns format 1 into 2, and so on."""

    what: str  # As in "Cannot save your scores".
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
            raise ValueError("not in this format")
        try:
            for upgrade in self.upgrades[version - 1 :]:
                contents = upgrade(contents)
            self.check(contents)
        except (TypeError, KeyError, AttributeError) as error:
            raise ValueError("not in this shape") from error
        return contents

    def is_newer(self, path: Path) -> bool:
        try:
            return self._as_stored(path)[0] > self.version
        except (Refused, ValueError, OSError):
            return False

    def _as_stored(self, path: Path) -> tuple[int, Contents]:
        contents = self.read(path)
        if not isinstance(contents, dict):
            raise ValueError("not a mapping")
        return int(str(contents.pop("format", 0))), contents


def wait_for_writes() -> None:
    for thread in threading.enumerate():
        if thread.name == "store":
            thread.join()


class Store:
    """A change is in `data` at once, and goes to disk in the background."""

    def __init__(self, path: Path, form: StoreFormat, report: Report) -> None:
        self.path, self._format, self._report = path, form, report
        self.data: Contents = {}
        self._writable = True
        self._seen = (0, 0)
        self._lock = threading.Lock()  # Guards the next two.
        self._unwritten: str | None = None
        self._is_writing = False
        wait_for_writes()
        self._load()

    def change(self, edit: Callable[[Contents], None]) -> None:
        if not self._is_writing:
            self._load()  # Another copy of the program may have written since.
        edit(self.data)
        if not self._writable:
            return
        with self._lock:
            self._unwritten = self._format.text({"format": self._format.version} | self.data)
            if not self._is_writing:
                self._is_writing = True
                threading.Thread(target=self._write, name="store").start()

    def _write(self) -> None:
        while True:
            with self._lock:
                text, self._unwritten = self._unwritten, None
                if text is None:
                    self._is_writing = False
                    return
            try:
                keep(self.path, text)
                self._seen = self._stamp()
            except OSError as error:
                self._report(cannot_save(self._format.what, self.path, error))

    def _stamp(self) -> tuple[int, int]:
        try:
            facts = self.path.stat()
        except OSError:
            return (0, 0)
        return facts.st_mtime_ns, facts.st_size

    def _load(self) -> None:
        if self._stamp() == self._seen:
            return
        form = self._format
        try:
            self.data = recover(self.path, form.load, form.is_newer, form.what, self._report) or self.data
        except NewerFormat as newer:
            self._writable = False
            self._report(str(newer))
        self._seen = self._stamp()
