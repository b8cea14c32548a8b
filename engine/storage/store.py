"""One small mapping on disk, such as the settings, with a version number of its own."""

import threading
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

from engine.formats.problems import Refused
from engine.storage import atomic
from engine.storage.folders import Stamp, stamp
from engine.storage.locking import locked
from engine.storage.recovery import NewerFormat, Report, cannot_read, cannot_save, recover, spare_of

Contents = dict[str, Any]
Edit = Callable[[Contents], None]


class StoreFormat(NamedTuple):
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
        except (Refused, ValueError, OSError, RecursionError):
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


def stores_in(folder: Path) -> list["Store"]:
    return [store for store in list(_STORES) if store.path.parent == folder]


class Store:
    """A change is in `data` at once, and goes to disk in the background.

    It is kept as an edit until then, and made again on what the file holds at that moment. So nothing is lost
    of what another window wrote meanwhile, or of a file that could not be read at first.
    """

    def __init__(self, path: Path, form: StoreFormat, report: Report) -> None:
        self.path, self._format, self._report = path, form, report
        self.data: Contents = {}
        self.trouble = ""  # Why a change is not yet on disk.
        self.is_read = False
        self._lock = threading.Lock()  # Guards `data` and the next three.
        self._edits: list[Edit] = []
        self._is_unwritten = False
        self._is_working = False
        self._newer: Stamp | None = None  # That of a later release's file, which need not be read twice.
        wait_for_writes()
        with suppress(OSError, NewerFormat):
            self.data, self.is_read = self._read() or {}, True
        _STORES.add(self)

    def change(self, edit: Edit) -> None:
        with self._lock:
            edit(self.data)
            self._edits.append(edit)
            self._is_unwritten = True
        self.retry()

    def retry(self) -> None:
        if (self.is_read and not self._is_unwritten) or (self._newer and self._newer == stamp(self.path)):
            return
        with self._lock:
            if not self._is_working:
                self._is_working = True
                threading.Thread(target=self._work, name="store").start()

    def _work(self) -> None:
        while True:
            failed = True
            try:
                with locked(self.path.parent):
                    self._merge()
                failed, self.trouble = False, ""
            except NewerFormat:
                self.trouble = ""
            except OSError as error:
                if self._is_unwritten:
                    self.trouble = cannot_save(self._format.what, self.path, error)
                    self._report(self.trouble)
            with self._lock:
                if failed or not self._is_unwritten:
                    self._is_working = False
                    return

    def _merge(self) -> None:
        stored = self._read()
        with self._lock:
            edits, is_unwritten = list(self._edits), self._is_unwritten
            contents = deepcopy(self.data) if stored is None else stored
        if stored is not None:
            for edit in edits:
                edit(contents)
        text = self._format.text({"format": self._format.version} | contents)
        if is_unwritten:
            atomic.write_text(self.path, text)
        with self._lock:
            del self._edits[: len(edits)]
            for edit in self._edits:
                edit(contents)
            self.data, self.is_read = contents, True
        if is_unwritten:
            atomic.write_text(spare_of(self.path), text)
        with self._lock:
            self._is_unwritten = bool(self._edits)

    def _read(self) -> Contents | None:
        form = self._format
        try:
            return recover(self.path, form.load, form.is_newer, form.what, self._report)
        except NewerFormat as newer:
            self._newer = stamp(self.path)
            self._report(str(newer))
            raise
        except OSError as error:
            self._report(cannot_read(form.what, self.path, error))
            raise


_STORES: WeakSet[Store] = WeakSet()
