"""Long thinking, done beside the frames."""

import threading
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")

HEAD_START_SECONDS = 0.6


def think_ahead(work: Callable[[], object]) -> None:
    """For work that only fills a cache. It waits a moment, or a new board would take twice as long to paint."""
    timer = threading.Timer(HEAD_START_SECONDS, work)
    timer.daemon = True
    timer.start()


class Job(threading.Thread, Generic[T]):
    """Goes through what `work` yields in a thread, and keeps the latest. A scene asks for news each frame."""

    def __init__(self, work: Callable[[], Iterable[T]]) -> None:
        super().__init__(daemon=True)
        self._work = work
        self.latest: T | None = None
        self._told: T | None = None
        self._error: Exception | None = None
        self._cancelled = False
        self.start()

    def run(self) -> None:
        try:
            for result in self._work():
                self.latest = result
                if self._cancelled:
                    return
        except Exception as error:  # Raised again in the main thread, where it is logged and shown.
            self._error = error

    def news(self) -> T | None:
        """The latest result, once."""
        if self._error:
            raise self._error
        latest, told = self.latest, self._told
        self._told = latest
        return None if latest is told else latest

    def cancel(self) -> None:
        self._cancelled = True
