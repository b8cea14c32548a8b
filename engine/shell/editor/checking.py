"""Finding a draft's faults beside the frames, since a large map takes longer than a frame."""

from engine.core.faults import find_faults
from engine.core.game import Game
from engine.core.level import Fault, Level
from engine.ui.jobs import Job

MOST_FAULTS = 99


class Checker:
    """One check runs at a time, so a fast stroke skips versions and never queues them."""

    def __init__(self, game: Game, level: Level) -> None:
        self._game = game
        self._job: Job[tuple[Level, list[Fault]]] | None = None
        self._checked, self.faults = self._check(level)

    def _check(self, level: Level) -> tuple[Level, list[Fault]]:
        faults = sorted(find_faults(level, self._game), key=lambda fault: fault.warning)
        return level, faults[:MOST_FAULTS]

    def follow(self, level: Level) -> None:
        if self._job and (news := self._job.news()):
            (self._checked, self.faults), self._job = news, None
        if not self._job and level is not self._checked:
            self._job = Job(lambda: [self._check(level)])

    def catch_up(self, level: Level) -> None:
        """For when an answer about an older version will not do."""
        if level is not self._checked:
            (self._checked, self.faults), self._job = self._check(level), None
