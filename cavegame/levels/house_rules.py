"""The numbers and switches that a cave may set."""

from engine.core.level import HouseRule

LEAST_SIDE = 7  # Of a generated cave.
HOUSE_RULES = (
    HouseRule("minutes", 45, "Minutes", "how long the team has before overtime begins", least=1),
    HouseRule("overtime_minutes", 15, "Overtime minutes", "how much longer it has after that"),
    HouseRule("ability_uses", 3, "Ability uses", "how often each player may use their ability"),
    HouseRule("extra_hp", 0, "Extra HP", "how many more hurts the team can take"),
    HouseRule("capture_hurts", False, "Captures hurt", "being caught always costs an HP token", since=2),
)
