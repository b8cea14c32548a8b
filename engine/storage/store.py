"""One small mapping on disk, such as the settings, with a version number of its own."""

import json
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.words import Message
from engine.storage import atomic
from engine.storage.recovery import NewerFormat, cannot_save, recover, spare_of
from engine.storage.writer import TryAgain, Writer

Contents = dict[str, Any]
Edit = Callable[[Contents], None]


class StoreFormat(NamedTuple):
    """To change what a file holds, add to `upgrades`: the first turns format 1 into 2, and so on."""

    cannot_save: Message  # With a blank for the `reason`.
    check: Callable[[Contents], object] = lambda contents: None  # Raises if they have the wrong shape.
    upgrades: tuple[Callable[[Contents], Contents], ...] = ()
    read: Callable[[Path], Any] = lambda path: json.loads(path.read_bytes())
    indent: int | None = None  # It takes a slower encoder, so it is for small files.

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def load(self, path: Path) -> Contents:
        """Raises Refused, ValueError or OSError."""
        contents: Contents = self.read(path)
        try:
            version = int(str(contents.pop("format", 0)))
            if version > self.version:
                raise NewerFormat
            if version < 1:
                raise ValueError("not in this format")  # In English, never shown.
            for upgrade in self.upgrades[version - 1 :]:
                contents = upgrade(contents)
            self.check(contents)
        except (TypeError, KeyError, AttributeError) as error:
            raise ValueError("not in this shape") from error  # In English, never shown.
        return contents

    def text(self, contents: Contents) -> str:
        separators = ("," if self.indent else ",\n", ": ")
        return (
            json.dumps({"format": self.version} | contents, indent=self.indent, separators=separators) + "\n"
        )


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
        try:
            self.data, self.is_read = recover(path, form.load, writer.report) or {}, True
        except OSError:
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
        try:
            with self._writer.locked():
                self._merge()
        except NewerFormat:
            raise TryAgain from None
        except OSError as error:
            trouble = "" if self.is_written else cannot_save(self._format.cannot_save, self.path, error)
            raise TryAgain(trouble) from None

    def _merge(self) -> None:
        stored = recover(self.path, self._format.load, self._writer.report)
        with self._lock:
            if stored is not None:
                for edit in self._edits:
                    edit(stored)
                self.data = stored
            self.is_read = True
            if self.is_written:
                return
            text, edits_in_it = self._format.text(self.data), len(self._edits)
        atomic.write_text(self.path, text)
        with self._lock:
            del self._edits[:edits_in_it]  # Now, or a spare that finds no room would have them made twice.
        atomic.write_text(spare_of(self.path), text)
        with self._lock:
            self.is_written = not self._edits
