"""What a result is worth. A level with an exit goes by fewest rounds, and any other by most points."""

from engine.core.level import Level
from engine.core.words import Message, tr_n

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
