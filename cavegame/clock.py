"""The time that people have taken over a game. The rules learn of it only through `time` moves."""

from cavegame.rules.moves import Time
from cavegame.rules.state import State

STRIDE = 20  # Seconds between `time` moves, while nothing else calls for one.
WARNINGS = (600, 300, 60)


class Clock:
    def __init__(self, state: State) -> None:
        self._exact = float(state.clock)

    @property
    def seconds(self) -> int:
        return int(self._exact)

    def tick(self, seconds: float) -> None:
        self._exact += seconds

    def left(self, state: State) -> int:
        """Until overtime begins, or until it ends."""
        return (state.ends_at if state.overtime else state.overtime_at) - self.seconds

    def is_due(self, state: State) -> bool:
        return self.left(state) <= 0 or self.seconds >= state.clock + STRIDE

    def move(self, state: State) -> Time | None:
        return Time(self.seconds) if self.seconds > state.clock and not state.outcome else None
