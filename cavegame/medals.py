"""What a win is worth. How kind the set-up was has no part in it."""

from cavegame.rules.tiles import Kind
from engine.core.level import Level
from engine.session.ranking import Facts

# Six caves of the journey as they once were, on the clock, by fingerprint. A win there keeps the cave's tick.
ON_THE_CLOCK = (
    "a8d7a6a70a91c511",
    "7c349b46b2285d96",
    "07536caeb0f65ab1",
    "62910418b6d2b60e",
    "0dcf0092b3192f6a",
    "a38ba87fb15f9133",
)


def medal(level: Level, facts: Facts) -> str:
    """Any win is bronze, and every gem is silver. Gold also keeps within the last of the level's `medals`."""
    if facts.get("gems", 0) < len(level.grid.find(Kind.GEM.row.letters)):
        return "bronze"
    return "silver" if facts.get("rounds", 0) > par(level) > 0 else "gold"


def par(level: Level) -> int:
    """The most rounds for gold, or 0 if any number will do."""
    return level.medals[-1] if level.medals and level.ranks_by_rounds else 0
