"""The one thread that writes to the player's folder, so that no frame waits for the disk."""

import errno
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.core.words import tr
from engine.storage.recovery import Report

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = Callable[[], None]

PATIENCE_SECONDS = 2.0  # With another window that holds the folder.


class TryAgain(Exception):
    """A task is not done. Its text, if it has any, tells the player why."""


class Writer:
    """Runs tasks in the order given. One that raises `TryAgain` is kept, and run again at each `retry`."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._folder, self.report = folder, report
        self._latest: Future[None] | None = None
        self._undone: dict[Task, str] = {}

    @cached_property
    def _thread(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # The main menu does not wait for this.

        return ThreadPoolExecutor(1, "writer")

    @property
    def trouble(self) -> str:
        """Why a game, a score or a setting is not yet on disk. Empty when all is saved."""
        return next(filter(None, self._undone.copy().values()), "")

    def submit(self, task: Task) -> None:
        self._latest = self._thread.submit(self._run, task)
        self._latest.add_done_callback(lambda done: done.result())  # Or a bug in it would pass in silence.

    def retry(self) -> None:
        if self._latest and self._latest.done():
            for task in self._undone.copy():
                self.submit(task)

    def wait(self) -> None:
        if self._latest:
            self._latest.exception()

    def finish(self) -> None:
        """A last try at everything."""
        self.wait()
        self.retry()
        self.wait()

    def _run(self, task: Task) -> None:
        try:
            task()
        except TryAgain as why:
            self._undone[task] = str(why)
            if str(why):
                self.report(str(why))
        else:
            self._undone.pop(task, None)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Two windows take turns, so that neither writes over what the other just wrote. Raises OSError."""
        from filelock import FileLock, Timeout  # Slow to import, so this thread does it.

        # A soft lock would outlive a program that was killed.
        lock = FileLock(self._folder / ".lock", PATIENCE_SECONDS, poll_interval=0.002, fallback_to_soft=False)
        with ExitStack() as held:
            try:
                held.enter_context(lock)
            except Timeout:
                raise OSError(errno.EBUSY, tr("another window is using the folder")) from None
            except OSError:
                pass  # Some network drives have no locks, and saving matters more.
            yield
