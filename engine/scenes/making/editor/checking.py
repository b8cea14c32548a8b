"""Finding a draft's faults beside the frames, since a large map takes longer than a frame."""

from engine.core.level import Fault, Level
from engine.formats.levels.faults import find_faults
from engine.game import Game
from engine.ui.jobs import Job

MOST_FAULTS = 99
# A check slows the frames while it runs, so a large map waits for the brush to rest: 0.25 s at 128 by 128.
REST_SECONDS_A_TILE = 15e-6


class Checker:
    """One check runs at a time, so a fast stroke skips versions and never queues them."""

    def __init__(self, game: Game, level: Level) -> None:
        self._game = game
        self._job: Job[tuple[Level, list[Fault]]] | None = None
        self._checked, self.faults = self._check(level)
        self._seen, self._rested = level, 0.0

    def _check(self, level: Level) -> tuple[Level, list[Fault]]:
        faults = sorted(find_faults(level, self._game), key=lambda fault: fault.warning)
        return level, faults[:MOST_FAULTS]

    def follow(self, level: Level, seconds: float) -> None:
        self._seen, self._rested = level, seconds + self._rested * (level is self._seen)
        if self._job and (news := self._job.news()):
            (self._checked, self.faults), self._job = news, None
        is_due = self._rested >= level.grid.width * level.grid.height * REST_SECONDS_A_TILE
        if is_due and not self._job and level is not self._checked:
            self._job = Job(lambda: [self._check(level)])

    def has_checked(self, level: Level) -> bool:
        return level.fingerprint == self._checked.fingerprint

    def catch_up(self, level: Level) -> None:
        """For when an answer about an older version will not do."""
        if level is not self._checked:
            (self._checked, self.faults), self._job = self._check(level), None
