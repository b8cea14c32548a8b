"""The rules finish at once. An animation, a plain generator, then shows what happened a beat at a time."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Beat:
    """A stretch of time. `show` is told how far along it is, and is always told 1 in the end."""

    seconds: float
    show: Callable[[float], object] = lambda progress: None
    hold: Callable[[], bool] = lambda: False  # Goes on for as long as this is true, unless it is skipped.


Animation = Iterator[Beat]


class Timeline:
    def __init__(self) -> None:
        self._queue: deque[Animation] = deque()
        self._beat: Beat | None = None
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def add(self, animation: Animation) -> None:
        self._queue.append(animation)

    def advance(self, seconds: float, skipping: bool = False) -> None:
        while self._queue:
            if self._beat is None:
                self._beat, self._elapsed = next(self._queue[0], None), 0.0
                if self._beat is None:
                    self._queue.popleft()
                    continue
            beat = self._beat
            spent = min(seconds, beat.seconds - self._elapsed)
            self._elapsed += spent
            seconds -= spent
            if self._elapsed < beat.seconds - 1e-9:
                beat.show(self._elapsed / beat.seconds)
                return
            beat.show(1.0)
            if beat.hold() and not skipping:
                return
            self._beat = None

    def skip(self) -> None:
        self.advance(float("inf"), skipping=True)


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def arch(progress: float) -> float:
    """Up to 1 and down again."""
    return 4 * progress * (1 - progress)
