"""The time that people have taken over a game. The rules learn of it only through `time` moves."""

from cavegame.rules.moves import Time
from cavegame.team.view import View

STRIDE = 20  # Seconds between `time` moves, while nothing else calls for one.
WARNINGS = (600, 300, 60)


class Clock:
    def __init__(self, seconds: int) -> None:
        self._exact = float(seconds)

    @property
    def seconds(self) -> int:
        return int(self._exact)

    def tick(self, seconds: float) -> None:
        self._exact += seconds

    def left(self, view: View) -> int:
        """Until overtime begins, or until it ends."""
        return (view.ends_at if view.overtime else view.overtime_at) - self.seconds

    def is_due(self, view: View) -> bool:
        return self.left(view) <= 0 or self.seconds >= view.clock + STRIDE

    def move(self, view: View) -> Time | None:
        """None in a cave with a lamp, which has no clock."""
        runs = not view.outcome and not view.lamp
        return Time(self.seconds) if runs and self.seconds > view.clock else None
