"""The numbers and switches that a cave may set."""

from engine.core.level import HouseRule
from engine.core.words import Message

LEAST_SIDE = 7  # Of a generated cave.
HOUSE_RULES = (
    HouseRule("minutes", 45, Message("Minutes"), Message("The team has this long before overtime."), least=1),
    HouseRule("overtime_minutes", 15, Message("Overtime minutes"), Message("Overtime lasts this long.")),
    HouseRule("ability_uses", 3, Message("Ability uses"), Message("Each ability can be used this often.")),
    HouseRule("extra_hp", 0, Message("Extra HP"), Message("The team can take this many more hurts.")),
    HouseRule(
        "capture_hurts",
        False,
        Message("Captures hurt"),
        Message("Being caught always costs an HP token."),
        since=2,
    ),
)
