"""Keeping the open editor's draft on the disk. It is locked, so another window does not take it for a crash."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from engine.scenes.making.editor.drafts import KeptDraft, write_draft

DELAY_SECONDS = 1.5


def _lock_of(path: Path) -> BaseFileLock:
    """The system lets go of it if the program is killed."""
    return FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)


def is_in_use(path: Path) -> bool:
    try:
        with _lock_of(path):
            return False
    except OSError as error:  # Where nothing can be locked, the work must still be offered.
        return isinstance(error, Timeout)


def delete_draft(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
        path.with_suffix(".lock").unlink()


class DraftKeeper:
    """It writes from a timer's thread, so painting never waits for the disk and no form can hold it up."""

    def __init__(self, player_folder: Path) -> None:
        self.path = player_folder / "drafts" / f"{time.time_ns()}-{os.getpid()}.yaml"
        self.error: OSError | None = None  # From the last try.
        self._claim = _lock_of(self.path)
        self._due: Callable[[], KeptDraft] | None = None
        self._timer: threading.Timer | None = None
        self._writing = threading.Lock()

    def take_over(self, path: Path) -> None:
        """A draft that was left behind."""
        self.path, self._claim = path, _lock_of(path)
        self._lock()

    def _lock(self) -> None:
        if not self._claim.is_locked:
            with suppress(OSError):  # Keeping the work matters more.
                self._claim.acquire()

    def keep_soon(self, draft: Callable[[], KeptDraft]) -> None:
        self._due = draft
        self._start_timer()

    def _start_timer(self) -> None:
        if self._timer is None:
            self._timer = threading.Timer(DELAY_SECONDS, self.keep_now)
            self._timer.daemon = True
            self._timer.start()

    def keep_now(self) -> None:
        with self._writing:
            self._timer = None
            if due := self._due:
                self._lock()
                try:
                    write_draft(self.path, due())
                except OSError as error:
                    self.error = error
                    self._start_timer()
                else:
                    self.error = None

    def stop(self) -> None:
        with self._writing:
            if self._timer:
                self._timer.cancel()
            self._due = self._timer = None
            self._claim.release()

    def forget(self) -> None:
        self.stop()
        delete_draft(self.path)
