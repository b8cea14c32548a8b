"""Unsaved work, kept in the player's folder in case the program is stopped. Light enough for the main menu."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.storage import atomic
from engine.storage.writer import TryAgain, Writer

PAUSE_SECONDS = 1.5  # Between two writes, so that painting stays smooth.
_HEADING = "# Unsaved work: "  # In English, as it is read back.


class KeptDraft(NamedTuple):
    """On the disk it is a level like any other, under a comment that says where it belongs."""

    path: Path | None  # The level's file, if it has one.
    folder: Path  # Where its pictures are.
    checksum: int  # Of the file's text when the work began, to tell if that has changed since.
    text: str


def waiting_drafts(player_folder: Path) -> list[Path]:
    """The latest first."""
    return sorted((player_folder / "drafts").glob("*.yaml"), reverse=True)


def read_draft(path: Path) -> KeptDraft:
    """Raises OSError or ValueError."""
    heading, _, text = path.read_text(encoding="utf-8").partition("\n")
    match json.loads(heading.removeprefix(_HEADING)):
        case [str(file), str(folder), int(checksum)]:
            return KeptDraft(Path(file) if file else None, Path(folder), checksum, text)
    raise ValueError(heading)


def new_draft_path(player_folder: Path) -> Path:
    return player_folder / "drafts" / f"{time.time_ns()}-{os.getpid()}.yaml"


class DraftFile:
    """It is locked while an editor has it, so that another window does not take it for a crash."""

    def __init__(self, path: Path, writer: Writer) -> None:
        from filelock import FileLock  # The main menu does not wait for this.

        self.path, self._writer = path, writer
        self.error: OSError | None = None  # The last that a write met.
        # The system lets go of it if the program is killed.
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        self._latest: Callable[[], KeptDraft] | None = None
        self._written: object = None
        self._pause_ends = 0.0

    def claim(self) -> bool:
        """False if another editor has it. Where nothing can be locked, keeping the work matters more."""
        try:
            return self._lock.is_locked or bool(self._lock.acquire())
        except OSError as error:
            return not isinstance(error, TimeoutError)

    @property
    def is_in_use(self) -> bool:
        is_free = self.claim()
        self._lock.release()
        return not is_free

    def keep(self, draft: Callable[[], KeptDraft]) -> None:
        """In the background, where `draft` is called too."""
        self._latest = draft
        self._writer.submit(self._write)

    def close(self) -> None:
        """A last try, with no pause."""
        self._writer.wait()
        self._pause_ends = 0
        self._writer.submit(self._write)
        self._writer.wait()
        self._latest = None
        self._lock.release()

    def delete(self) -> None:
        self._latest = None
        self.close()
        with suppress(OSError):
            self.path.unlink()
            self.path.with_suffix(".lock").unlink()

    def _write(self) -> None:
        if (latest := self._latest) is None or latest is self._written:
            return
        if time.monotonic() < self._pause_ends:
            raise TryAgain
        self._pause_ends, draft = time.monotonic() + PAUSE_SECONDS, latest()
        heading = json.dumps([str(draft.path or ""), str(draft.folder), draft.checksum])
        self.claim()
        try:
            atomic.write_text(self.path, f"{_HEADING}{heading}\n{draft.text}")
        except OSError as error:
            self.error = error
            raise TryAgain from None
        self._written = latest
