"""The computer plays the level beside the frames, whenever the brush rests, and says how it goes."""

from engine.core.level import Level
from engine.core.simulation import Verdict
from engine.game import Game
from engine.ui.jobs import Job

REST_SECONDS = 0.8
UPDATE_SECONDS = 0.6  # Any more often, and the words could not be read.


class Advisor:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.verdict: Verdict | None = None  # Always of the level as it is now.
        self._subject: str | None = None
        self._job: Job[Verdict] | None = None
        self._wait = 0.0

    def follow(self, level: Level | None, seconds: float) -> bool:
        """None is a level that cannot be played, or is not yet known to be sound. Whether there is news."""
        subject = level.fingerprint if level else None
        if subject != self._subject:
            self.stop()
            self._subject, self.verdict = subject, None
            return True
        self._wait -= seconds
        if level is None or (self.verdict and self.verdict.progress >= 1) or self._wait > 0:
            return False
        if self._job is None:
            self._job = Job(lambda: self._game.parts.simulator.playtest(level))
        elif verdict := self._job.news():
            self.verdict, self._wait = verdict, UPDATE_SECONDS
            return True
        return False

    def stop(self) -> None:
        """It begins afresh when it is next asked to follow."""
        if self._job:
            self._job.cancel()
        self._job, self._wait = None, REST_SECONDS
