"""Where a run stands among a level's medals, and what there is still to play for.

`points` are this run's, and `best` the most from any earlier one. Either is None if there are none that count.
"""

from itertools import pairwise

from engine.core.level import Level
from engine.core.words import Message, Plural, tr_n
from engine.scenes.play.medal_ladder import Ladder, Rung
from monsterchase.levels import medals

_IN_A_SENTENCE = {"bronze": Message("bronze"), "silver": Message("silver"), "gold": Message("gold")}
# What a medal takes: after a run that did not count, and after one that fell short.
_FOR_ROUNDS = (
    Plural("Get out within {count} round for {medal}.", "Get out within {count} rounds for {medal}."),
    Plural("Get out {count} round sooner for {medal}.", "Get out {count} rounds sooner for {medal}."),
)
_FOR_POINTS = (
    Plural("Win with {count} point for {medal}.", "Win with {count} points for {medal}."),
    Plural("You were {count} point short of {medal}.", "You were {count} points short of {medal}."),
)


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
        if most is None or most < needed:
            afresh, short = _FOR_ROUNDS if level.ranks_by_rounds else _FOR_POINTS
            goal = afresh if points is None else short
            return goal(abs(needed - (points or 0)), medal=_IN_A_SENTENCE[medal]())
    if level.medals and most is not None and most != points:
        return (
            tr_n("Your best is {count} round.", "Your best is {count} rounds.", -most)
            if level.ranks_by_rounds
            else tr_n("Your best is {count} point.", "Your best is {count} points.", most)
        )
    return ""
