"""What a level may change about the rules."""

from engine.core.level import HouseRule

HOUSE_RULES = (
    HouseRule("spawn_every", 5, "New monster every", "rounds between one new monster and the next", least=1),
    HouseRule("backtracking", True, "Backtracking", "whether a walk may visit a tile twice"),
)
