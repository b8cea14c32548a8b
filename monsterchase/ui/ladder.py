"""Where a run stands among a level's medals, and what there is still to play for.

`points` are this run's, and `best` the most from any earlier one. Either is None if there are none that count.
"""

from itertools import pairwise

from engine.core.level import Level
from engine.core.words import count
from engine.scenes.play.medal_ladder import Ladder, Rung
from monsterchase.levels import medals


def climbed(level: Level, points: int | None, best: int | None) -> Ladder | None:
    if not (needs := medals.needs(level)):
        return None
    rungs = [
        Rung(medal, medals.best_words(level, needed), held=best is not None and best >= needed)
        for medal, needed in needs.items()
    ]
    if points is None:
        return Ladder(rungs, 0)
    marks = list(needs.values())
    foot = 2 * marks[0] if level.ranks_by_rounds else 0  # Rounds have no natural worst.
    shares = (
        1 if points >= high else max(0, points - low) / max(1, high - low)
        for low, high in pairwise((foot, *marks))
    )
    return Ladder(rungs, sum(shares))


def next_goal(level: Level, points: int | None, best: int | None) -> str:
    """The first medal that was never won, or else the best to beat."""
    most = max((each for each in (points, best) if each is not None), default=None)
    for medal, needed in medals.needs(level).items():
        if most is not None and most >= needed:
            continue
        if points is None:
            goal = "Get out within" if level.ranks_by_rounds else "Win with"
            return f"{goal} {medals.best_words(level, needed)} for {medal}."
        if level.ranks_by_rounds:
            return f"Get out {count(needed - points, 'round')} sooner for {medal}."
        return f"You were {count(needed - points, 'point')} short of {medal}."
    if level.medals and most is not None and most != points:
        return f"Your best is {medals.best_words(level, most)}."
    return ""
