"""What a win is worth. How kind the set-up was has no part in it."""

from cavegame.rules.tiles import Kind
from engine.core.level import Level
from engine.session.ranking import Facts


def medal(level: Level, facts: Facts) -> str:
    """Any win is bronze, and every gem is silver. Gold also keeps within the last of the level's `medals`."""
    if facts.get("gems", 0) < len(level.grid.find(Kind.GEM.row.letters)):
        return "bronze"
    return "silver" if facts.get("rounds", 0) > par(level) > 0 else "gold"


def par(level: Level) -> int:
    """The most rounds for gold, or 0 if any number will do."""
    return level.medals[-1] if level.medals and level.ranks_by_rounds else 0
