"""What a result is worth. A level with an exit goes by fewest rounds, and any other by most points."""

from collections.abc import Callable
from dataclasses import replace
from threading import Lock

from engine.core.level import Level
from engine.core.words import Message, tr, tr_n

NAMES = {"bronze": Message("Bronze"), "silver": Message("Silver"), "gold": Message("Gold")}
MEDALS = tuple(NAMES)


def points_for_rounds(rounds: int) -> int:
    """Score tables put more first. Stored, so never alter it."""
    return -rounds


def needs(level: Level) -> dict[str, int]:
    """The stored points that each medal takes."""
    marks = map(points_for_rounds, level.medals) if level.ranks_by_rounds else level.medals
    return dict(zip(MEDALS, marks, strict=False))


def medal(level: Level, points: int | None) -> str:
    won = [name for name, needed in needs(level).items() if points is not None and points >= needed]
    return won[-1] if won else ""


def best_words(level: Level, points: int) -> str:
    """Stored points as a player would say them: "7 rounds", or "12 points"."""
    if level.ranks_by_rounds:
        return tr_n("{count} round", "{count} rounds", -points)
    return tr_n("{count} point", "{count} points", points)


def allowances(level: Level) -> tuple[int, ...]:
    """How many rounds more than the coach each medal allows: the gaps between the level's own marks."""
    return tuple(mark - level.medals[-1] for mark in level.medals)


def allowance_words(rounds: int) -> str:
    return tr("Coach +{rounds}", rounds=rounds) if rounds else tr("Coach")


class Par:
    """The marks for one game's dice: gold is as quick as the coach. Any thread may work them out."""

    def __init__(self, level: Level, coachs_rounds: Callable[[], int | None]) -> None:
        self._level, self._coachs_rounds, self._lock = level, coachs_rounds, Lock()
        self.rounds: int | None = None  # None too if it was caught, or slower than the level's own bronze.
        self.level = replace(level, medals=())  # With those marks, once they are known.

    def work_out(self) -> Level:
        with self._lock:
            if not self.level.medals:
                self.rounds = self._coachs_rounds()
                gold = self.rounds or self._level.medals[0]
                marks = tuple(gold + more for more in allowances(self._level))
                self.level = replace(self._level, medals=marks)
        return self.level

    def words(self) -> str:
        if self.rounds is None:
            return tr("These dice were too hard for the coach.")
        return tr_n(
            "With these dice, the coach took {count} round.",
            "With these dice, the coach took {count} rounds.",
            self.rounds,
        )
