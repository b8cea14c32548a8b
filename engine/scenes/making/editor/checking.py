"""Finding a draft's faults beside the frames, since a large map takes longer than a frame."""

from engine.core.level import Fault, Level
from engine.formats.levels.faults import find_faults
from engine.game import Game
from engine.scenes.making.background import Background

MOST_FAULTS = 99
# A check slows the frames while it runs, so a large map waits for the brush to rest: 0.25 s at 128 by 128.
REST_SECONDS_A_TILE = 15e-6


class Checker(Background[Level, list[Fault]]):
    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(lambda level: sorted(find_faults(level, game), key=lambda fault: fault.warning))
        self._seen, self._rested = level, 0.0
        self.wait_for(level)

    @property
    def faults(self) -> list[Fault]:
        return (self.result or [])[:MOST_FAULTS]

    def update(self, level: Level, seconds: float) -> None:
        self._seen, self._rested = level, seconds + self._rested * (level is self._seen)
        is_due = self._rested >= level.grid.width * level.grid.height * REST_SECONDS_A_TILE
        self.follow(level if is_due else None)

    def has_checked(self, level: Level) -> bool:
        return self.subject is not None and level.fingerprint == self.subject.fingerprint
